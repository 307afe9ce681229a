// The domino baseline as a process of its own, to stand beside the command.
import { dominoes } from "./peers/profiles/dense.js";

console.log(String(dominoes(Number(process.argv[2]))));
