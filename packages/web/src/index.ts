/**
 * Runs a plugin in a Web Worker, so that no search holds up the page: {@link servePuzzle} in the worker, and
 * {@link connectPuzzle} in the page. It works in browsers and on Deno, and needs no special headers.
 *
 * @module
 */
export { connectMethods, type MethodWorker } from "./page/methods.js";
export { connectPuzzle } from "./page/puzzle.js";
export type { CallOptions, ConnectOptions, PuzzleWorker, WorkerLike, WorkerSearchOptions } from "./page/types.js";
export type { ConstraintInfo, Methods } from "./wire.js";
export { serveMethods } from "./worker/methods.js";
export { servePuzzle } from "./worker/puzzle.js";
