/**
 * A test kit for puzzles and for the engine: a brute-force oracle, fast-check arbitraries for models and givens, and
 * one call that holds a plugin to its contract. It works with any test runner.
 *
 * @module
 */
export { givensArbitrary } from "./arbitraries/givens.js";
export { modelArbitrary } from "./arbitraries/model.js";
export { symmetricModelArbitrary } from "./arbitraries/symmetric-model.js";
export { bruteForce } from "./brute-force.js";
export { assertPuzzle } from "./contract/assert-puzzle.js";
