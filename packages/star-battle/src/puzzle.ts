import { definePuzzle, type Puzzle } from "@puzzle-kit/core";
import { readAnswer, readMarks } from "./answer.js";
import { paint, view } from "./board.js";
import { examples, namedExamples } from "./examples.js";
import { generate } from "./generate.js";
import { modelOf } from "./model.js";
import { parse } from "./parse.js";
import { MAX_STARS } from "./spec.js";
import { writeInstance } from "./write.js";

/**
 * The Star Battle plugin. It reads grids of region labels, and comma lists. With one star, a variable is a row and its
 * value is the star's column; with more, a variable is a cell, in reading order, and is 1 where it holds a star.
 *
 * @example
 * ```ts
 * import { checkUniqueness, parseInstances } from "@puzzle-kit/core";
 * import starBattle from "@puzzle-kit/star-battle";
 *
 * const [instance] = parseInstances(starBattle, "BABB/BBBB/CCDD/CCDD");
 * const { verdict, solutions } = checkUniqueness(starBattle.model(instance.spec));
 * console.log(verdict, starBattle.view(instance, solutions[0]).line); // unique 1 3 0 2
 * ```
 */
const starBattle: Puzzle<
  {
    readonly size: number;
    readonly stars: number;
    readonly regions: readonly number[];
    readonly labels: readonly string[];
  },
  {
    readonly stars: {
      readonly type: "integer";
      readonly min: number;
      readonly max: number;
      readonly description: string;
    };
  }
> = /* @__PURE__ */ definePuzzle({
  apiVersion: 1,
  name: "star-battle",
  description: "Star Battle; its one-star form is the popular Queens game with coloured regions",
  examples,
  namedExamples,
  options: {
    stars: {
      type: "integer",
      min: 1,
      max: MAX_STARS,
      description: "stars in each row, column and region (else as the board's header says, or 1)",
    },
  },
  parse,
  model: modelOf,
  view,
  generate,
  readAnswer,
  readMarks,
  paint,
  writeInstance,
});

export default starBattle;
