export { judge } from "./judge.js";
export type { Judgement } from "./types.js";
