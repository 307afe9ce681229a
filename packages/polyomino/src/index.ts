/**
 * Polyomino packing: cover a board exactly with pentominoes, dominoes or pieces of your own. The default export is the
 * plugin.
 *
 * @module
 */
export { puzzle as default } from "./puzzle.js";
