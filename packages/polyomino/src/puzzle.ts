import { definePuzzle, type Puzzle } from "@puzzle-kit/core";
import { readAnswer, readMarks } from "./answers.js";
import { examples, namedExamples } from "./examples.js";
import { polyominoModel } from "./model.js";
import { readInstances } from "./parse.js";
import { view } from "./view.js";

/**
 * The polyomino plugin. It reads a size such as `6x10`, or a board drawn with `#` for a square and `.` for a hole. Its
 * options are `pieces` (`##/#.,####`; the twelve pentominoes by default), `flip` and `unlimited`.
 *
 * @example
 * ```ts
 * import { count, parseInstances } from "@puzzle-kit/core";
 * import polyomino from "@puzzle-kit/polyomino";
 *
 * const [{ spec }] = parseInstances(polyomino, "4x4", { pieces: "##", unlimited: true });
 * console.log(count(polyomino.model(spec))); // 36n
 * ```
 */
export const puzzle: Puzzle = /* @__PURE__ */ definePuzzle({
  apiVersion: 1,
  name: "polyomino",
  description: "Cover a board exactly with the twelve pentominoes, or with pieces of your own",
  examples,
  namedExamples,
  options: {
    pieces: { type: "string", description: "pieces in place of the pentominoes, with / between rows: ##/#.,####" },
    flip: { type: "boolean", default: true, description: "pieces may be turned over" },
    unlimited: { type: "boolean", default: false, description: "use each shape any number of times, or not at all" },
  },
  parse: readInstances,
  model: polyominoModel,
  view,
  readAnswer,
  readMarks,
});
