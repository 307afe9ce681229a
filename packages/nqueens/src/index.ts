/**
 * N-Queens: every board, fast counts, the amazons and toroidal variants, and boards with queens already placed. The
 * default export is the plugin.
 *
 * @module
 */
export { formatBoard } from "./board.js";
export { nqueensModel } from "./model.js";
export { puzzle as default } from "./puzzle.js";
export { countNQueens, solveNQueens } from "./solve.js";
