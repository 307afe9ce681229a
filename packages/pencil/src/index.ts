/**
 * The rules of six pencil puzzles, as models. Each function takes a puzzle as plain JSON.
 *
 * @module
 */
export { hashiModel } from "./hashi/rules.js";
export { kakuroModel } from "./kakuro/rules.js";
export { kenkenModel } from "./kenken/rules.js";
export { nonogramModel } from "./nonogram/rules.js";
export { nurikabeModel } from "./nurikabe/rules.js";
export { slitherlinkModel } from "./slitherlink/rules.js";
