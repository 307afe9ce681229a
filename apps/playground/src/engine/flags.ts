// Plugins word their advice for the command line, where an option is a flag. On the page it is a control.
import type { Puzzle } from "@puzzle-kit/core";

const plain = (name: string): string => name.replace(/[^\p{L}\d]/gu, "").toLowerCase();

/** "give --stars 2" becomes "give the option Stars = 2". What names none of the puzzle's options is left alone. */
export function withoutFlags(puzzle: Puzzle, text: string): string {
  const options = Object.entries(puzzle.options ?? {});
  const find = (flag: string) => options.find(([name]) => plain(name) === plain(flag));
  return String(text).replace(
    /(?<![\w-])--([a-z][\w-]*)(?: (?!-)([\w-]+))?/gi,
    (whole, flag: string, next?: string) => {
      const found = find(flag) ?? find(flag.replace(/^no-/, ""));
      if (!found) return whole;
      const [name, spec] = found;
      const option = `the option ${name[0].toUpperCase()}${name.slice(1)}${find(flag) ? "" : " = off"}`;
      if (next === undefined) return option;
      const isListed = spec.type === "string" && (spec.oneOf ?? spec.description.split(/[,;:] | or /)).includes(next);
      return `${option}${isListed || (spec.type === "integer" && /^\d+$/.test(next)) ? " =" : ""} ${next}`;
    },
  );
}

/** The same error, so that it keeps its code, its line and its stack. */
export function reworded(puzzle: Puzzle, error: unknown): unknown {
  if (error instanceof Error) Reflect.set(error, "message", withoutFlags(puzzle, error.message));
  return error;
}
