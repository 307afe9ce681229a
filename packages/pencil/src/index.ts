/**
 * Six pencil puzzles, as puzzle-kit plugins. Each is also the default export of an entry of its own, such as
 * `@puzzle-kit/pencil/slitherlink`, which loads none of the others.
 *
 * @module
 */
export { default as hashi } from "./hashi/index.js";
export { kakuroModel } from "./kakuro/rules.js";
export { kenkenModel } from "./kenken/rules.js";
export { nonogramModel } from "./nonogram/rules.js";
export { default as nurikabe } from "./nurikabe/index.js";
export { default as slitherlink } from "./slitherlink/index.js";
