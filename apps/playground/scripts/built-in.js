// Writes the root's puzzles.json as a module, since a bundler follows only imports that are spelled out.
import { readFileSync, writeFileSync } from "node:fs";

const puzzles = JSON.parse(readFileSync(new URL("../../../puzzles.json", import.meta.url), "utf8"));
const imports = puzzles.map(({ module }, index) => `import * as plugin${index} from "${module}";\n`);
const entries = puzzles.map(({ module }, index) => `"${module}": plugin${index}`);
writeFileSync(
  new URL("../src/engine/built-in.generated.ts", import.meta.url),
  `// Built from puzzles.json.\n${imports.join("")}\nexport const BUILT_IN = { ${entries.join(", ")} };\n`,
);
