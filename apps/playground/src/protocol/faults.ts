import * as v from "valibot";
import { MOST } from "./limits.js";
import { label, list, natural, text } from "./shapes.js";

export const ERROR = v.object({ code: label, message: v.string(), line: v.optional(natural) });

/** What the sandbox reports before each reply: the console's lines, and the line of the editor's code that threw. */
export const REPORT = v.object({ output: list(text, MOST.output), codeLine: v.optional(natural) });

export type Report = v.InferOutput<typeof REPORT>;
export type Fault = { readonly message: string; readonly codeLine?: number | undefined };
