/**
 * Six pencil puzzles, as puzzle-kit plugins. Each is also the default export of an entry of its own, such as
 * `@puzzle-kit/pencil/slitherlink`, which loads none of the others.
 *
 * @module
 */
export { default as hashi } from "./hashi/index.js";
export { default as kakuro } from "./kakuro/index.js";
export { default as kenken } from "./kenken/index.js";
export { default as nonogram } from "./nonogram/index.js";
export { default as nurikabe } from "./nurikabe/index.js";
export { default as slitherlink } from "./slitherlink/index.js";
