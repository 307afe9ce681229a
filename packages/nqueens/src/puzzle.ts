import { definePuzzle, type Puzzle } from "@puzzle-kit/core";
import { readAnswer, readMarks } from "./answers.js";
import { colourSplitCounter } from "./counter/colour-split.js";
import { examples, namedExamples } from "./examples.js";
import { nqueensModel, type Spec, VARIANTS } from "./model.js";
import { readInstances } from "./parse/instances.js";
import { view } from "./view.js";

/**
 * The N-Queens plugin. It reads a size, a drawn board with queens (`Q`) and blocked squares (`#` or `x`), or a CSPLib
 * `.param` file. Its options are `variant` (`queens`, `amazons` or `toroidal`) and `given` (`b4,d5`).
 *
 * @example
 * ```ts
 * import { count, parseInstances } from "@puzzle-kit/core";
 * import nqueens from "@puzzle-kit/nqueens";
 *
 * const [{ spec, givens }] = parseInstances(nqueens, "8", { given: "b4,d5" });
 * console.log(count(nqueens.model(spec), { givens })); // 2n
 * ```
 */
export const puzzle: Puzzle = /* @__PURE__ */ definePuzzle({
  apiVersion: 1,
  name: "nqueens",
  description: "Place n queens on an n x n chessboard so that none attacks another",
  examples,
  namedExamples,
  options: {
    variant: {
      type: "string",
      default: "queens",
      oneOf: VARIANTS,
      description: "amazons also move as knights; toroidal diagonals wrap around the edges",
    },
    given: { type: "string", description: "queens already placed, as on a chessboard: b4,d5" },
  },
  parse: (text, { variant, given }) => readInstances(text, variant as Spec["variant"], given),
  model: ({ n, variant }: Spec) => nqueensModel(n, { variant }),
  view,
  readAnswer,
  readMarks,
  counter({ spec, givens }, want) {
    const plain = spec.variant === "queens" && !givens?.required?.length && !givens?.forbidden?.length;
    return plain ? colourSplitCounter(spec.n, want) : undefined;
  },
});
