import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { DefaultTheme } from "vitepress";
import puzzles from "../../../puzzles.json" with { type: "json" };

const MANUAL = {
  Start: { "getting-started": "Getting started", concepts: "Concepts" },
  Models: {
    rules: "From rule to builder",
    "named-models": "Models in your own words",
    counting: "Counting and sampling",
    optimizing: "Best answers",
    symmetry: "Symmetry",
    explaining: "Hints and explanations",
  },
  "Your own puzzle": {
    "writing-a-puzzle": "Write your own puzzle",
    drawing: "Drawing boards",
    generating: "Generating puzzles",
    "in-your-page": "A puzzle in your page",
    testing: "Testing",
  },
  "Command line": { "command-line": "Commands", input: "Input formats", "long-counts": "Long counts" },
  Puzzles: Object.fromEntries(
    puzzles.map(({ module, title }) => {
      const [, page, section] = module.split("/");
      return [section ? `${page}#${title.toLowerCase()}` : page, title];
    }),
  ),
  "The project": { performance: "Performance", limits: "Limits", architecture: "Architecture", internals: "Internals" },
};

/** The manual's sidebar, and one for each package. None folds: the stock folding groups nest one control in another. */
export function sidebars(docs: string): DefaultTheme.SidebarMulti {
  const packages: { text: string; link: string; items?: { text: string; items: DefaultTheme.SidebarItem[] }[] }[] =
    JSON.parse(readFileSync(join(docs, "api/typedoc-sidebar.json"), "utf8"));
  const all = { text: "Packages", items: packages.map(({ text, link }) => ({ text, link })) };
  return {
    ...Object.fromEntries(
      packages.map(({ link, items = [] }) => [link, [all, ...items.map(({ text, items }) => ({ text, items }))]]),
    ),
    "/api/": [all],
    "/": Object.entries(MANUAL).map(([text, pages]) => ({
      text,
      items: Object.entries(pages).map(([page, text]) => ({ text, link: `/${page}` })),
    })),
  };
}
