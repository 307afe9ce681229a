/**
 * What puzzles on a square grid share: reading pasted boards and sizes, the rectangle's symmetries, and drawing for
 * terminals and as SVG.
 *
 * @module
 */
export { decodeText } from "./decode.js";
export { drawSvg } from "./draw/svg/document.js";
export { drawText } from "./draw/text/picture.js";
export { splitFields } from "./read/fields.js";
export { readGrids } from "./read/grids.js";
export { type PuzzleLink, readLink } from "./read/link.js";
export { readSize } from "./read/size.js";
export type { Grid, GridFormat, GridLine } from "./read/types.js";
export { type CellMap, gridSymmetries } from "./symmetries.js";
