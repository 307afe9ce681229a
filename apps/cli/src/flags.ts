import { LIMITS } from "@puzzle-kit/core";
import { InvalidArgumentError, Option } from "commander";

/** A reader for a flag whose value is a whole number from `min` to `max`. */
export function integer(min?: number, max?: number): (text: string) => number {
  return (text) => {
    const value = /^[+-]?\d+$/.test(text) ? Number(text) : Number.NaN;
    if (Number.isSafeInteger(value) && value >= (min ?? value) && value <= (max ?? value)) return value;
    throw new InvalidArgumentError(`It must be a whole number${describeBounds(min, max)}.`);
  };
}

function describeBounds(min: number | undefined, max: number | undefined): string {
  if (min === undefined) return max === undefined ? "" : `, at most ${max}`;
  return max === undefined ? `, at least ${min}` : ` from ${min} to ${max}`;
}

export function provedOnlyOption(): Option {
  return new Option("--proved-only", "rely on no symmetry that is only sampled");
}

export function maxMemoryOption(what: string): Option {
  const description = `megabytes for ${what}; past that, slower (default: ${LIMITS.memoryMb})`;
  return new Option("--max-memory <mb>", description).argParser((text) => amount(text, "megabytes"));
}

/** The seed that `--seed` gives, or a random one. `--seed 42` is the library's seed 42, and not its "42". */
export function seedOf(text: string | undefined): number | string {
  if (text === undefined) return Math.floor(Math.random() * 1e9);
  return Number.isSafeInteger(Number(text)) && String(Number(text)) === text ? Number(text) : text;
}

/** Reads a duration. */
export function seconds(text: string): number {
  return amount(text, "seconds");
}

function amount(text: string, unit: string): number {
  const value = Number(text);
  if (Number.isFinite(value) && value > 0) return value;
  throw new InvalidArgumentError(`It must be a number of ${unit} above 0.`);
}
