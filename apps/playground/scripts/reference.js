// Usage: reference.js [PACKAGES OUT]. Writes the API reference of every package, by default to docs/api. It fails on
// an export or member with no summary, a function with no @example or @throws, or a {@link} that leads nowhere.
import { readdirSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { Application, ReflectionKind } from "typedoc";

const root = fileURLToPath(new URL("../../..", import.meta.url));
const [packages = join(root, "packages"), out = join(root, "docs/api")] = process.argv
  .slice(2)
  .map((path) => resolve(path));

const validation = { notDocumented: true, invalidLink: true, notExported: false };
const app = await Application.bootstrapWithPlugins({
  name: "API reference",
  entryPointStrategy: "packages",
  entryPoints: readdirSync(packages).map((name) => join(packages, name).replaceAll("\\", "/")),
  packageOptions: {
    entryPoints: ["src/index.ts"],
    validation: { notExported: false },
    readme: "none",
    disableSources: true,
    excludeExternals: true,
    excludePrivate: true,
    groupOrder: ["Functions", "Variables", "Classes", "*"],
    // The `types` task has done so already.
    skipErrorChecking: true,
  },
  plugin: ["typedoc-plugin-markdown", "typedoc-vitepress-theme"].map((name) =>
    fileURLToPath(import.meta.resolve(name)),
  ),
  validation,
  requiredToBeDocumented: [
    "Module",
    "Variable",
    "Function",
    "Class",
    "Interface",
    "TypeAlias",
    "Enum",
    "Property",
    "Method",
    "Accessor",
  ],
  readme: "none",
  logLevel: "Warn",
  out,
  docsRoot: dirname(out),
  excludeScopesInPaths: true,
  useCodeBlocks: true,
  expandObjects: true,
  hidePageHeader: true,
  parametersFormat: "table",
  indexFormat: "table",
});

const project = await app.convert();
if (project) {
  app.validate(project);
  for (const { name, parent, signatures } of project.getReflectionsByKind(ReflectionKind.Function)) {
    for (const tag of ["@example", "@throws"]) {
      if (!signatures.some(({ comment }) => comment?.getTag(tag)))
        app.logger.error(`${parent.name}: ${name} has no ${tag}`);
    }
  }
  await app.generateOutputs(project);
}
if (!project || app.logger.hasErrors() || app.logger.hasWarnings()) process.exitCode = 1;
