import { cpSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitepress";
import { consoleCopy } from "./console-copy.js";
import { deadLinks } from "./links.js";
import { sandboxWorker } from "./sandbox-worker.js";
import { sidebars } from "./sidebar.js";

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const docs = here("../../../docs");
const base = `/${process.env.DOCS_BASE ?? ""}/`.replace(/\/+/g, "/");
/** For work on the playground: the other pages take most of a build. */
const isQuick = Boolean(process.env.DOCS_QUICK);

export default defineConfig({
  title: "puzzle-kit",
  description: "A constraint-backtracking engine with exact symmetry reduction",
  lang: "en",
  base,
  srcDir: docs,
  outDir: "dist",
  srcExclude: isQuick ? ["*/**", "!(playground|limits).md"] : [],
  ignoreDeadLinks: isQuick,
  // One script for the list of pages and the sidebars, in place of a copy in every page.
  metaChunk: true,
  head: [["link", { rel: "icon", type: "image/svg+xml", href: `${base}logo.svg` }]],
  markdown: {
    theme: { light: "github-light-high-contrast", dark: "github-dark-default" },
    codeTransformers: [consoleCopy],
  },
  themeConfig: {
    logo: { src: "/logo.svg", alt: "" },
    search: { provider: "local" },
    outline: [2, 3],
    nav: [
      { text: "Manual", link: "/getting-started", activeMatch: "^/(?!api/|playground|$)" },
      { text: "API", link: "/api/", activeMatch: "^/api/" },
      { text: "Playground", link: "/playground" },
    ],
    sidebar: isQuick ? {} : sidebars(docs),
  },
  vite: {
    plugins: [
      sandboxWorker(),
      {
        // The pages lie outside this package, so they cannot find Vue or VitePress for themselves.
        name: "vue-for-pages",
        enforce: "post",
        config({ optimizeDeps = {} }) {
          optimizeDeps.include = (optimizeDeps.include ?? []).filter((id) => !id.startsWith("vitepress >"));
        },
        resolveId(id) {
          return /^vue(\/|$)/.test(id) ? this.resolve(id, here("../package.json")) : undefined;
        },
      },
    ],
    worker: { format: "es" },
    build: { target: "es2022", chunkSizeWarningLimit: 1600 },
  },
  buildEnd({ outDir }) {
    cpSync(join(docs, "examples"), join(outDir, "examples"), { recursive: true });
    const dead = isQuick ? [] : deadLinks(outDir, base);
    if (dead.length > 0) throw new Error(`Dead links:\n${dead.join("\n")}`);
  },
});
