// Finds where in the editor's code an error came from.
import { inspect } from "node-inspect-extracted";

/** The name that the code has in stack traces. */
export const FILE = "editor-code";

/** A frame of that code, as V8 or SpiderMonkey writes it. */
const FRAME = new RegExp(`^(?: +at (?:async )?(?:(.+) \\()?|(.*)@)${FILE}:(\\d+)`, "gm");

/** A fault that is found before the code runs. */
export class CodeError extends SyntaxError {
  constructor(
    message: string,
    readonly codeLine: number | undefined,
  ) {
    super(message);
  }
}

let lastThrow: { readonly value: unknown; readonly line: number } | undefined;

/** The code's `throw` statements pass through here, since a thrown string or object has no stack. */
export function noteThrow(line: number, value: unknown): unknown {
  if (!lastThrow || lastThrow.value !== value) lastThrow = { value, line };
  return value;
}

/** The calls within the editor's code, innermost first. */
export function framesOf(error: Error): { readonly name: string | undefined; readonly line: number }[] {
  // Firefox counts the error's own constructors among them.
  const constructors = new Set<string | undefined>();
  for (let kind = error.constructor; kind?.name; kind = Object.getPrototypeOf(kind)) constructors.add(kind.name);
  return [...String(error.stack).matchAll(FRAME)]
    .map((match) => ({ name: match[1] ?? match[2], line: Number(match[3]) }))
    .filter(({ name }) => !constructors.has(name));
}

/** The line that an error, or the error behind it, came from. */
export function lineOf(thrown: unknown, depth = 0): number | undefined {
  if (thrown instanceof CodeError) return thrown.codeLine;
  const noted = lastThrow && lastThrow.value === thrown ? lastThrow.line : undefined;
  if (!(thrown instanceof Error) || depth > 8) return noted;
  const behind = thrown.cause === undefined ? undefined : lineOf(thrown.cause, depth + 1);
  const own = framesOf(thrown)[0]?.line ?? noted;
  // The engine wraps what a hook throws, and then the hook's line is the one to mend.
  return thrown.name === "PuzzleKitError" ? (behind ?? own) : (own ?? behind);
}

export function asError(thrown: unknown): Error {
  return thrown instanceof Error ? thrown : Object.assign(new Error(inspect(thrown)), { name: "Uncaught" });
}
