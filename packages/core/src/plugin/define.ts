import { PuzzleKitError, show } from "../support/errors.js";
import { faultOf } from "./options.js";
import type { OptionSpecs, Puzzle } from "./puzzle.js";

/**
 * Checks a plugin's shape and gives its hooks their types. Make the result the module's default export, and the
 * command line, the playground, threads and the test kit all work with it.
 *
 * @throws {@link PuzzleKitError} `PLUGIN`, naming what is missing or malformed.
 * @example
 * A whole plugin: rooks that attack neither each other nor stand on a long diagonal.
 * ```ts
 * import { allDifferent, count, defineModel, definePuzzle, parseInstances, PuzzleKitError, range } from "@puzzle-kit/core";
 *
 * const puzzle = definePuzzle({
 *   apiVersion: 1,
 *   name: "rooks",
 *   description: "n rooks at peace, none on a long diagonal",
 *   examples: ["6"],
 *   *parse(text) {
 *     const n = Number(text);
 *     if (!Number.isInteger(n) || n < 1 || n > 100) {
 *       throw new PuzzleKitError("INVALID_INPUT", "expected a size from 1 to 100", { line: 1 });
 *     }
 *     yield { spec: { n } };
 *   },
 *   model: ({ n }) =>
 *     defineModel({
 *       domains: range(n).map((row) => range(n).filter((column) => column !== row && column !== n - 1 - row)),
 *       constraints: [allDifferent(range(n))],
 *       symmetries: [(row, column) => [row, n - 1 - column], (row, column) => [column, row]],
 *     }),
 *   view: ({ spec: { n } }, columns) => ({
 *     rows: columns.map((rook) => range(n).map((column) => (column === rook ? "R" : ".")).join("")),
 *   }),
 * });
 * export default puzzle;
 *
 * const [instance] = parseInstances(puzzle, "6");
 * console.log(count(puzzle.model(instance.spec))); // 80n
 * ```
 */
export function definePuzzle<Spec, const O extends OptionSpecs = Record<never, never>>(
  puzzle: Puzzle<Spec, O>,
): Puzzle<Spec, O> {
  const refuse = (fault: string): never => {
    throw new PuzzleKitError(
      "PLUGIN",
      `${typeof puzzle?.name === "string" ? `plugin ${puzzle.name}` : "a plugin"} ${fault}`,
    );
  };
  if (![1, 2].includes(puzzle?.apiVersion)) refuse(`needs apiVersion 1 or 2, but has ${show(puzzle?.apiVersion)}`);
  if (typeof puzzle.name !== "string" || puzzle.name === "") refuse("needs a name");
  if (typeof puzzle.description !== "string") refuse("needs a description");
  if (!Array.isArray(puzzle.examples) || puzzle.examples.some((example) => typeof example !== "string")) {
    refuse("needs examples: an array of strings");
  }
  for (const hook of ["parse", "model", "view"] as const) {
    if (typeof puzzle[hook] !== "function") refuse(`needs a ${hook} function`);
  }
  for (const hook of ["counter", "generate", "readAnswer", "readMarks", "paint", "writeInstance"] as const) {
    if (!["function", "undefined"].includes(typeof puzzle[hook])) refuse(`has a ${hook} that is not a function`);
  }
  for (const [name, spec] of Object.entries(puzzle.options ?? {})) {
    if (!["boolean", "integer", "string"].includes(spec?.type))
      refuse(`gives option ${name} the type ${show(spec?.type)}`);
    const fault = (spec.type === "boolean" || spec.default !== undefined) && faultOf(spec, spec.default);
    if (fault) refuse(`has a bad default: option ${name} ${fault}`);
  }
  // Their options are not checked here: a plugin that spreads a built-in one may have changed the options it takes.
  const { namedExamples = [] } = puzzle;
  if (!Array.isArray(namedExamples)) refuse("has namedExamples that are not an array");
  for (const [index, example] of namedExamples.entries()) {
    if (typeof example?.name !== "string" || example.name === "" || typeof example.input !== "string") {
      refuse(`needs a name and an input, both strings, in namedExamples[${index}]`);
    }
  }
  return puzzle;
}
