/**
 * A test kit for puzzles, solvers and the engine: a brute-force oracle, fast-check arbitraries, one call that checks a
 * solver, and one that holds a plugin to its contract. It works with any test runner.
 *
 * @module
 */
export { givensArbitrary } from "./arbitraries/givens.js";
export { modelArbitrary } from "./arbitraries/model.js";
export { nearMissArbitrary } from "./arbitraries/near-misses.js";
export { solutionArbitrary } from "./arbitraries/solutions.js";
export { symmetricModelArbitrary } from "./arbitraries/symmetric-model.js";
export { bruteForce } from "./brute-force.js";
export { assertPuzzle } from "./contract/assert-puzzle.js";
export { assertSolver } from "./solver/assert-solver.js";
export type { SolverOptions } from "./solver/options.js";
