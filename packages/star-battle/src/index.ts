/**
 * Star Battle, whose one-star form is the Queens game with coloured regions, as a puzzle-kit plugin. The default
 * export is the puzzle.
 *
 * @module
 */
export { default } from "./puzzle.js";
