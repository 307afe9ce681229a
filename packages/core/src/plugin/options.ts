import { invalidInput, show } from "../support/errors.js";
import { isRecord } from "../support/fields.js";
import type { OptionSpec, OptionSpecs, OptionValues, Puzzle } from "./puzzle.js";

/** What is wrong with a value for an option, if anything. */
export function faultOf(spec: OptionSpec, value: unknown): string | undefined {
  let expected: string | undefined;
  if (spec.type === "boolean") {
    if (typeof value !== "boolean") expected = "true or false";
  } else if (spec.type === "integer") {
    const { min = -Infinity, max = Infinity } = spec;
    if (!Number.isSafeInteger(value) || (value as number) < min || (value as number) > max) {
      expected = `an integer${min > -Infinity ? ` from ${min}` : ""}${max < Infinity ? ` up to ${max}` : ""}`;
    }
  } else if (typeof value !== "string" || spec.oneOf?.includes(value) === false) {
    expected = spec.oneOf ? `one of ${spec.oneOf.join(", ")}` : "a string";
  }
  return expected && `must be ${expected}, but is ${show(value)}`;
}

export function resolveOptions<O extends OptionSpecs>(
  puzzle: Pick<Puzzle<unknown, O>, "name" | "options">,
  given: Readonly<Record<string, unknown>> = {},
): OptionValues<O> {
  if (!isRecord(given)) throw invalidInput(`the options of ${puzzle.name} must be an object, but are ${show(given)}`);
  const specs: OptionSpecs = puzzle.options ?? {};
  for (const [name, value] of Object.entries(given)) {
    if (value === undefined) continue;
    if (!Object.hasOwn(specs, name)) throw invalidInput(`${puzzle.name} has no option ${show(name)}`);
    const fault = faultOf(specs[name], value);
    if (fault) throw invalidInput(`${name} ${fault}`);
  }
  const entries = Object.entries(specs).map(([name, spec]) => [name, given[name] ?? spec.default]);
  return Object.fromEntries(entries);
}
