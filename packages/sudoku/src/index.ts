/**
 * Sudoku of sides 4, 6, 9 and 16, as a puzzle-kit plugin. The default export is the puzzle.
 *
 * @module
 */
export { killerModel } from "./killer.js";
export { sudokuModel } from "./model.js";
export { default } from "./puzzle.js";
