import { connectMethods, type Methods, type MethodWorker, type WorkerLike } from "@puzzle-kit/web";
import { type GenericSchema, safeParse } from "valibot";
import { ERROR, type Fault, NO_SANDBOX, REPORT } from "../protocol/faults.js";
import { clip } from "../protocol/limits.js";
import type { Method, Requests } from "../protocol/methods.js";
import { REPLIES, type Reply } from "../protocol/methods.js";
import type { Output } from "../protocol/output.js";

/** What a request is rejected with when its worker is ended on purpose. Any other rejection is a {@link Fault}. */
export const STOPPED = Symbol("stopped");

const GARBLED: Fault = { message: "The puzzle sent back something that the playground cannot show." };
const BROKEN: Fault = { message: "The worker failed, so the playground cannot show this. Reload to try again." };

/** One worker, all of whose replies are checked. Stopping ends it, so no search can refuse to stop. */
export class WorkerClient {
  private readonly worker: MethodWorker<Methods>;
  private readonly pending = new Set<symbol>();

  constructor(
    connect: () => WorkerLike,
    private readonly onOutput: (output: Output) => void = () => {},
  ) {
    this.worker = connectMethods(connect);
  }

  /** `onProgress` gets what the handler reports, unchecked. If it throws, the request fails. */
  ask<M extends Method>(method: M, request: Requests[M], onProgress?: (data: unknown) => void): Promise<Reply<M>> {
    return this.call(method, request, REPLIES[method] as GenericSchema, onProgress) as Promise<Reply<M>>;
  }

  /** Like `ask`, for a method that only the sandbox has. */
  async call<Answer>(
    method: string,
    request: unknown,
    schema: GenericSchema<unknown, Answer>,
    onProgress?: (data: unknown) => void,
  ): Promise<Answer> {
    const ticket = Symbol(method);
    let codeLine: number | undefined;
    const onReport = (data: unknown) => {
      if (!Object.hasOwn(Object(data), "sandbox")) return onProgress?.(data);
      const { sandbox } = checked(REPORT, data);
      codeLine ??= sandbox.codeLine;
      if (sandbox.output) this.onOutput(sandbox.output);
    };
    this.pending.add(ticket);
    try {
      const reply = await this.worker.call(method, request as never, { onProgress: onReport });
      if (!this.pending.has(ticket)) throw STOPPED;
      return checked(schema, reply);
    } catch (error) {
      if (!this.pending.has(ticket)) throw STOPPED;
      const fault = faultOf(error, codeLine);
      if (fault === GARBLED) this.close();
      throw fault;
    } finally {
      this.pending.delete(ticket);
    }
  }

  /** Ends the worker if it is at work. An idle one is kept, with the model that it has compiled. */
  interrupt(): void {
    if (this.pending.size > 0) this.close();
  }

  close(): void {
    this.pending.clear();
    this.worker.close();
  }
}

export function checked<Data>(schema: GenericSchema<unknown, Data>, data: unknown): Data {
  const result = safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  throw GARBLED;
}

function faultOf(error: unknown, codeLine: number | undefined): Fault {
  const result = safeParse(ERROR, error, { abortEarly: true });
  if (!result.success) return GARBLED;
  const { code, message, line } = result.output;
  if (code === "IO" && codeLine === undefined) return message.endsWith(NO_SANDBOX) ? { message: NO_SANDBOX } : BROKEN;
  const text = clip(message);
  const said = line === undefined ? text.charAt(0).toUpperCase() + text.slice(1) : `Line ${line} of the input: ${text}`;
  return { message: said, codeLine };
}
