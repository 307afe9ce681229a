// Node prints some values by looking inside its engine, which a browser's code cannot do.
import { PuzzleKitError, SearchStoppedError } from "@puzzle-kit/core";
import { inspect } from "node-inspect-extracted";
import { FILE, framesOf } from "../code/errors.js";

const MOST_FRAMES = 10;

/** The editor's own frames, as Node lays them out. They have no columns, which compiling has moved. */
export function traceOf(error: Error): string {
  return framesOf(error)
    .slice(0, MOST_FRAMES)
    .map(({ name, line }) => `\n    at ${name ? `${name} (${FILE}:${line})` : `${FILE}:${line}`}`)
    .join("");
}

export function describeBuiltIns(): void {
  const describe = (prototype: object, value: () => unknown) =>
    Object.defineProperty(prototype, inspect.custom, { value, writable: true, configurable: true });

  // Firefox leaves the message out of a stack.
  describe(Error.prototype, function (this: Error) {
    const value = Error.prototype.toString.call(this) + traceOf(this);
    Reflect.defineProperty(this, "stack", { value, writable: true, configurable: true });
    return this;
  });
  // The bundler has shortened their names.
  for (const [value, kind] of Object.entries({ PuzzleKitError, SearchStoppedError })) {
    Object.defineProperty(kind, "name", { value });
  }
  // These would otherwise always look pending, or empty.
  describe(Promise.prototype, () => "Promise { <unknown> }");
  describe(Object.getPrototypeOf(new Map().keys()), () => "[Map Iterator] { <items unknown> }");
  describe(Object.getPrototypeOf(new Set().keys()), () => "[Set Iterator] { <items unknown> }");
}
