/**
 * Sudoku of sides 4 to 25, with jigsaw, Killer, diagonal and anti-knight variants, as a puzzle-kit plugin.
 * The default export is the puzzle.
 *
 * @module
 */
export { sudokuModel } from "./model.js";
export { default } from "./puzzle.js";
