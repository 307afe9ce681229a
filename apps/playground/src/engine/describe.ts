import type { Puzzle } from "@puzzle-kit/core";
import { clip } from "../protocol/limits.js";
import type { PuzzleInfo } from "../protocol/setup.js";
import { withoutFlags } from "./flags.js";

export function describe(puzzle: Puzzle): PuzzleInfo {
  return {
    name: puzzle.name,
    description: clip(withoutFlags(puzzle, puzzle.description)),
    examples: puzzle.examples.slice(0, 100),
    named: examplesOf(puzzle).slice(0, 100),
    options: Object.entries(puzzle.options ?? {}).map(([name, option]) => ({
      name,
      description: clip(withoutFlags(puzzle, option.description)),
      type: option.type,
      default: option.default?.toString(),
      oneOf: option.type === "string" ? option.oneOf?.slice(0, 100) : undefined,
    })),
    generates: Boolean(puzzle.generate),
    paints: Boolean(puzzle.paint),
    writes: Boolean(puzzle.writeInstance),
  };
}

function examplesOf({ examples, namedExamples = [], options: specs }: Puzzle): PuzzleInfo["named"] {
  const named = namedExamples.map(({ name, input, options = {} }) => ({
    name: clip(name, 60),
    input,
    options: Object.entries(options)
      .filter(([option, value]) => value !== undefined && value !== specs?.[option]?.default)
      .map(([option, value]): [string, string] => [option, String(value)]),
  }));
  const isNamed = (input: string) => named.some((one) => one.input === input && one.options.length === 0);
  const others = examples.flatMap((input, index) =>
    isNamed(input) ? [] : { name: plainName(input, index), input, options: [] },
  );
  return [...named, ...others];
}

function plainName(input: string, index: number): string {
  const [, size, last] = /^\s*(\d{1,4}(?:x\d{1,4})?)(?:\.\.(\d{1,4}))?\s*$/.exec(input) ?? [];
  if (last) return `Sizes ${size} to ${last}`;
  return size ? `Size ${size}` : `Example ${index + 1}`;
}
