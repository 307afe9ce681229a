// Imports point one way: apps -> plugins and runners -> grid -> core.
const PLUGINS = [...new Set(require("./puzzles.json").map(({ module }) => module.split("/")[1]))].join("|");

/** Source in the packages `from` imports no other package of ours than `allowed`. */
const only = (from, allowed) => ({
  name: `${from} imports only ${allowed}`,
  severity: "error",
  from: { path: `^packages/(${from})/src` },
  to: { path: "^(packages|apps|@puzzle-kit)/", pathNot: `^(packages|@puzzle-kit)/($1|${allowed})(/|$)` },
});

// In core, each folder uses only those before it, types included, so there is no cycle between folders.
const LAYERS = "support model engine constraints network methods symmetry plan api explain plugin judge".split(" ");
const layered = LAYERS.map((layer, index) => ({
  name: `core's ${layer} uses only the folders before it`,
  severity: "error",
  from: { path: `^packages/core/src/${layer}/` },
  to: { path: "^packages/core/src/", pathNot: `^packages/core/src/(${LAYERS.slice(0, index + 1).join("|")})/` },
}));

module.exports = {
  forbidden: [
    only("core", "core"),
    only("grid|named|testing|parallel|web", "core"),
    only(PLUGINS, "core|grid"),
    only("cluster", "core|parallel"),
    {
      name: "plugins use only the public API",
      severity: "error",
      from: { path: `^packages/(named|${PLUGINS})/src` },
      to: { path: "core/(dist/|src/)?internal" },
    },
    {
      name: "core has no dependencies",
      severity: "error",
      from: { path: "^packages/core/src" },
      to: { pathNot: "^packages/core/src" },
    },
    {
      name: "only the runners use Node",
      severity: "error",
      from: { path: "^packages/[^/]+/src", pathNot: "^packages/(parallel|cluster)/" },
      to: { dependencyTypes: ["core"] },
    },
    ...layered,
    {
      name: "one method does not use another that uses it",
      severity: "error",
      scope: "folder",
      from: { path: "^packages/core/src/methods/" },
      to: { circular: true },
    },
    {
      name: "every folder of core has its place among the layers",
      severity: "error",
      from: { path: "^packages/core/src/[^/]+/", pathNot: `^packages/core/src/(${LAYERS.join("|")})/` },
      to: {},
    },
    {
      name: "the methods know primitives, and no kind of constraint",
      severity: "error",
      from: { path: "^packages/core/src/(methods|symmetry|plan)/" },
      to: { path: "^packages/core/src/constraints/" },
    },
    {
      name: "a package is used through its index",
      severity: "error",
      from: { path: "^((?:packages|apps)/[^/]+)/src" },
      to: { path: "^(packages|apps)/[^/]+/src", pathNot: "^$1/" },
    },
    {
      name: "no cycles at run time",
      severity: "error",
      from: { path: "/src/" },
      to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } },
    },
  ],
  options: {
    doNotFollow: { path: "node_modules|/dist/" },
    exclude: { path: "^(packages|apps)/[^/]+/(test|assembly)/|/\\.vitepress/cache/" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "default"] },
  },
};
