import * as v from "valibot";
import { OUTPUT } from "./output.js";
import { label, natural } from "./shapes.js";

export const ERROR = v.object({ code: label, message: v.string(), line: v.optional(natural) });

/** What the sandbox adds to a handler's own reports: the console's output, or the line of the code that threw. */
export const REPORT = v.object({ sandbox: v.object({ output: v.optional(OUTPUT), codeLine: v.optional(natural) }) });

export const NO_SANDBOX = "The sandbox could not start, so the code has not run. Reload to try again.";

export type Report = v.InferOutput<typeof REPORT>;
export type Fault = { readonly message: string; readonly codeLine?: number | undefined };
