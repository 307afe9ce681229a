import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import type { Plugin } from "vitepress";

const ID = "virtual:sandbox-worker";
const ENTRY = fileURLToPath(new URL("../src/sandbox/worker.ts", import.meta.url));

/** Gives the sandbox's worker as text, in development too: a frame with no origin cannot fetch it from the site. */
export function sandboxWorker(): Plugin {
  return {
    name: "sandbox-worker",
    resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
    async load(id) {
      if (id !== `\0${ID}`) return undefined;
      const { outputFiles } = await build({
        entryPoints: [ENTRY],
        bundle: true,
        minify: true,
        target: "es2022",
        write: false,
        // A package with several entries imports its shared chunks for their order alone.
        logOverride: { "ignored-bare-import": "silent" },
      });
      return `export default ${JSON.stringify(outputFiles[0].text)};`;
    },
  };
}
