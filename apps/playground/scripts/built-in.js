// Writes the root's puzzles.json as modules, since a bundler follows only imports that are spelled out.
import { readFileSync, writeFileSync } from "node:fs";

const puzzles = JSON.parse(readFileSync(new URL("../../../puzzles.json", import.meta.url), "utf8"));
const write = (name, source) =>
  writeFileSync(
    new URL(`../src/engine/${name}.generated.ts`, import.meta.url),
    `// Built from puzzles.json.\n${source}\n`,
  );

const imports = puzzles.map(({ module }, index) => `import * as plugin${index} from "${module}";\n`);
const entries = puzzles.map(({ module }, index) => `"${module}": plugin${index}`);
write("built-in", `${imports.join("")}\nexport const BUILT_IN = { ${entries.join(", ")} };`);

const genres = puzzles.map(
  ({ name, title, module }) => `{ name: "${name}", title: ${JSON.stringify(title)}, load: () => import("${module}") }`,
);
write("genres", `export const GENRES = [${genres.join(", ")}];`);
