import type { Instance } from "@puzzle-kit/core";
import type { GridLine } from "@puzzle-kit/grid";
import { invalid, type SudokuSpec } from "./spec.js";

const VARIANTS = ["jigsaw", "killer", "diagonal", "anti-knight"] as const;
export type Variants = ReadonlySet<(typeof VARIANTS)[number]>;

/** Optional, so that a program may still call the plugin's hooks with no options. */
export type SudokuOptions = {
  readonly variant?: { readonly type: "string"; readonly default: string; readonly description: string };
};

export function readVariants(options: { readonly variant?: unknown } | undefined): Variants {
  const words = String(options?.variant ?? "").split(/[\s,]+/);
  return new Set(
    words
      .filter((word) => word && word !== "classic")
      .map((word) => {
        const variant = VARIANTS.find((name) => name.replace("-", "") === word.toLowerCase().replace("-", ""));
        if (variant) return variant;
        throw invalid(`variant must be some of ${VARIANTS.join(", ")}, with commas, but has ${JSON.stringify(word)}`);
      }),
  );
}

/** Adds the rules that need nothing from the input, and refuses a puzzle that lacks what the others need. */
export function withVariants(spec: SudokuSpec, variants: Variants, line?: number): SudokuSpec {
  if (variants.size === 0) return spec;
  if (variants.has("jigsaw") && !spec.regions) {
    throw invalid("a jigsaw needs a grid of regions below its clues, but this puzzle has none", line);
  }
  if (variants.has("killer") && !spec.cages) {
    throw invalid("a Killer needs a grid of sums and then a grid of cages, but this puzzle has no cages", line);
  }
  return {
    ...spec,
    ...(variants.has("diagonal") && { diagonal: true }),
    ...(variants.has("anti-knight") && { antiKnight: true }),
  };
}

const DECLARED = /^\W*variants? *[:=]((?:[ ,]*(?:classic|jigsaw|killer|diagonal|anti-?knight)\b)+)[\s,;"]*$/i;

/** The line that records the rules which no grid shows, or nothing. */
export function declaration({ diagonal, antiKnight }: SudokuSpec): string {
  const names = [diagonal && "diagonal", antiKnight && "anti-knight"].filter(Boolean);
  return names.length > 0 ? `# variant: ${names.join(",")}\n` : "";
}

/** The variants, and those that a line above this puzzle declares. Its grids alone make it a jigsaw or a Killer. */
export function withDeclared(variants: Variants, heading: readonly { readonly text: string }[]): Variants {
  const declared = heading.flatMap(({ text }) => [
    ...readVariants({ variant: DECLARED.exec(text)?.[1].toLowerCase() }),
  ]);
  const added = declared.filter((name) => name === "diagonal" || name === "anti-knight");
  return added.length > 0 ? new Set([...variants, ...added]) : variants;
}

/** A declaration holds for one puzzle, though its writer may have meant the whole file. */
export function* withScopeCaveats(instances: Iterable<Instance<SudokuSpec>>): Generator<Instance<SudokuSpec>> {
  let earlier = "";
  for (const instance of instances) {
    const own = declaration(instance.spec);
    earlier = own || earlier;
    if (own || !earlier) yield instance;
    else {
      const caveat = `"${earlier.trim()}" holds for an earlier puzzle, but not for this one; --variant holds for all`;
      yield { ...instance, caveats: [...(instance.caveats ?? []), caveat] };
    }
  }
}

const TITLED = /\b(killer|jigsaw|windoku|hyper|thermo|anti-?k(?:ing|night)|diagonal|sudoku[- ]x|x-sudoku)\b/gi;

/** Any other title changes no rule, so it gets a note for each variant that it names and the spec lacks. */
export function titleNotes(heading: readonly GridLine[], spec: SudokuSpec): string[] {
  return heading.flatMap(({ text, line }) =>
    (text.match(TITLED) ?? []).flatMap((word) => {
      const ways: [RegExp, unknown, string][] = [
        [/killer/i, spec.cages, "the puzzle has no cages"],
        [/jigsaw/i, spec.regions, "the puzzle has no regions"],
        [/knight/i, spec.antiKnight, "its rule needs --variant anti-knight"],
        [/diagonal|x/i, spec.diagonal, "its rule needs --variant diagonal"],
      ];
      const [, isApplied, why = "its rule is not applied"] = ways.find(([name]) => name.test(word)) ?? [];
      return isApplied ? [] : `line ${line} names a variant, ${word}, but ${why}`;
    }),
  );
}
