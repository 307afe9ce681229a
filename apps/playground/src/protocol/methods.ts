import type * as v from "valibot";
import { COUNT_REPLIES, type CountRequests } from "./count.js";
import { SETUP_REPLIES, type SetupRequests } from "./setup.js";
import { SOLVE_REPLIES, type SolveRequests } from "./solve.js";
import { WATCH_REPLIES, type WatchRequests } from "./watch.js";

/** What a worker can be asked. */
export interface Requests extends SetupRequests, SolveRequests, WatchRequests, CountRequests {}

export type Method = keyof Requests;

export const REPLIES = { ...SETUP_REPLIES, ...SOLVE_REPLIES, ...WATCH_REPLIES, ...COUNT_REPLIES } satisfies Record<
  Method,
  v.GenericSchema
>;

export type Reply<M extends Method> = v.InferOutput<(typeof REPLIES)[M]>;

/** What answers some of the requests, now or later. Until it has answered, `report` reaches the asker's `onProgress`. */
export type HandlersOf<Some> = {
  [M in keyof Some & Method]: (request: Requests[M], report: (data: unknown) => void) => Reply<M> | Promise<Reply<M>>;
};
