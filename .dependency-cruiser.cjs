// Imports point one way: apps -> plugins and runners -> grid -> core.
const PLUGINS = "nqueens|sudoku|star-battle|polyomino";

/** Source in the packages `from` imports no other package of ours than `allowed`. */
const only = (from, allowed) => ({
  name: `${from} imports only ${allowed}`,
  severity: "error",
  from: { path: `^packages/(${from})/src` },
  to: { path: "^(packages|apps|@puzzle-kit)/", pathNot: `^(packages|@puzzle-kit)/($1|${allowed})(/|$)` },
});

module.exports = {
  forbidden: [
    only("core", "core"),
    only("grid|testing|parallel", "core"),
    only(PLUGINS, "core|grid"),
    only("cluster", "core|parallel"),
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
    {
      name: "the searches know nothing of symmetry",
      severity: "error",
      from: { path: "^packages/core/src/methods/" },
      to: { path: "^packages/core/src/(symmetry|plan)/" },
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
