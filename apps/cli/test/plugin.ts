import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "./cli.js";

const CORE = pathToFileURL(join(ROOT, "packages/core/dist/index.js"));

/** The source of a bare plugin, whose solutions are the permutations of a size. `members` add to it or replace. */
export function pluginSource(members = "") {
  return `import { allDifferent, defineModel, definePuzzle, PuzzleKitError, range } from "${CORE}";
const orders = (n, ...more) =>
  defineModel({ domains: range(n).map(() => range(n)), constraints: [allDifferent(range(n)), ...more] });
export default definePuzzle({
  apiVersion: 1, name: "orders", description: "Permutations", examples: ["3"],
  parse: (text) => text.trim().split("\\n").map((line) => ({ spec: Number(line) })),
  model: (n) => orders(n),
  view: (instance, values) => ({ rows: [values.map((value) => value ?? "_").join(" ")] }),
  ${members}
});
`;
}
