/**
 * The engine: describe a puzzle as a model, then list, count, check or explain its solutions. Symmetries are
 * found or declared, verified, used to skip work, and undone exactly. It has no dependencies, and runs on Node, Deno
 * and browsers.
 *
 * @module
 */
export { count, countClasses } from "./api/count.js";
export { fingerprint } from "./api/fingerprint.js";
export { optimize } from "./api/optimize.js";
export { sample } from "./api/sample.js";
export { solutions } from "./api/solutions.js";
export { findSymmetries, verifySymmetries } from "./api/symmetries.js";
export { checkUniqueness, findSolution } from "./api/uniqueness.js";
export { isSolution, violations } from "./api/validation.js";
export { acyclic } from "./constraints/acyclic.js";
export { circuit } from "./constraints/circuit.js";
export { allDifferent, claims } from "./constraints/claims.js";
export { connected } from "./constraints/connected.js";
export { howMany } from "./constraints/how-many.js";
export { loop } from "./constraints/loop.js";
export { named } from "./constraints/named.js";
export { pairwise } from "./constraints/pairwise.js";
export { regions } from "./constraints/regions.js";
export { sequence } from "./constraints/sequence.js";
export { sum } from "./constraints/sum.js";
export { table } from "./constraints/table.js";
export { when } from "./constraints/when.js";
export { findContradiction } from "./explain/contradiction.js";
export { grade, hints } from "./explain/hints.js";
export { trace } from "./explain/trace.js";
export type { Difficulty, Hint, TraceOptions, TraceStep } from "./explain/types.js";
export * from "./judge/index.js";
export { defineModel } from "./model/define.js";
export type { CountingOptions, SearchOptions, SolutionsOptions } from "./model/options.js";
export { range } from "./model/range.js";
export type {
  Choice,
  Condition,
  Constraint,
  Domains,
  Givens,
  Graph,
  Key,
  Model,
  ModelDefinition,
  PartialAssignment,
  Solution,
  Symmetry,
  Total,
  Wording,
} from "./model/types.js";
export type { Counter, Counts, GpuKernel, GpuReport } from "./plan/counter.js";
export { searchCounter } from "./plan/search-counter.js";
export type { GenerateProgress } from "./plugin/attempts.js";
export { definePuzzle } from "./plugin/define.js";
export { generate } from "./plugin/generate.js";
export { parseInstances } from "./plugin/parse.js";
export type { GenerateContext, Instance, OptionSpec, OptionSpecs, OptionValues, Puzzle } from "./plugin/puzzle.js";
export { thinClues } from "./plugin/thin-clues.js";
export type { Cell, Drawing, EdgeMark, Line, View } from "./plugin/view.js";
export { type ErrorCode, PuzzleKitError, SearchStoppedError } from "./support/errors.js";
export { LIMITS } from "./support/limits.js";
export type { Progress } from "./support/progress.js";
