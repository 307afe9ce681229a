import { invalidInput, PuzzleKitError, show } from "../support/errors.js";
import { LIMITS } from "../support/limits.js";
import { resolveOptions } from "./options.js";
import type { Instance, OptionSpecs, OptionValues, Puzzle } from "./puzzle.js";

/**
 * How programs call a plugin's parser. Checks the options and fills in their defaults, and hands a range such as
 * `1..18` over one size at a time. Instances come lazily, so those before a bad one are not lost.
 *
 * @throws {@link PuzzleKitError} `INVALID_INPUT` for a bad option, a text past {@link LIMITS}, a text with no
 * instance, or whatever the plugin refuses.
 * @example
 * ```ts
 * import { parseInstances } from "@puzzle-kit/core";
 * import nqueens from "@puzzle-kit/nqueens";
 *
 * console.log([...parseInstances(nqueens, "4..8", { variant: "amazons" })].length); // 5
 * ```
 */
export function parseInstances<Spec, O extends OptionSpecs>(
  puzzle: Puzzle<Spec, O>,
  text: string,
  options?: { readonly [K in keyof O]?: OptionValues<O>[K] | undefined } | undefined,
): Iterable<Instance<Spec>> {
  const values = resolveOptions(puzzle, options);
  requireWithinLimits(text);
  const texts = expandRange(text.replace(/^\uFEFF/, ""));
  const parse = (part: string): Iterable<Instance<Spec>> => {
    const instances = puzzle.parse(part, values);
    if (typeof instances?.[Symbol.iterator] === "function") return instances;
    throw new PuzzleKitError(
      "PLUGIN",
      `the parse of ${puzzle.name} must yield its instances, or return an array of them`,
    );
  };
  return {
    *[Symbol.iterator]() {
      // A range that ends past the plugin's limit is refused before any work is spent on its start.
      if (texts.length > 1)
        parse(texts[texts.length - 1])
          [Symbol.iterator]()
          .next();
      let isEmpty = true;
      for (const each of texts) {
        for (const instance of parse(each)) {
          isEmpty = false;
          yield instance;
        }
      }
      if (isEmpty) throw invalidInput(`the input holds no ${puzzle.name} instance`);
    },
  };
}

function requireWithinLimits(text: string): void {
  if (typeof text !== "string") throw invalidInput(`the input must be a string, but is ${show(text)}`);
  if (text.length > LIMITS.inputLength)
    throw invalidInput(`the input is past the limit of ${LIMITS.inputLength} characters`);
  if (text.length <= LIMITS.lineLength) return;
  let start = 0;
  let line = 1;
  for (const { index, 0: lineBreak } of text.matchAll(/\r\n?|\n|$/g)) {
    if (index - start > LIMITS.lineLength) {
      throw invalidInput(`this line is past the limit of ${LIMITS.lineLength} characters`, line);
    }
    start = index + lineBreak.length;
    line++;
  }
}

function expandRange(text: string): string[] {
  const match = text.length < 100 && /^(\d{1,10})\.\.(\d{1,10})$/.exec(text.trim());
  if (!match) return [text];
  const [from, to] = [Number(match[1]), Number(match[2])];
  if (from > to) throw invalidInput(`the range ${match[0]} runs backwards`);
  if (to - from >= LIMITS.rangeLength) {
    throw invalidInput(`the range ${match[0]} is past the limit of ${LIMITS.rangeLength} sizes`);
  }
  return Array.from({ length: to - from + 1 }, (_, index) => String(from + index));
}
