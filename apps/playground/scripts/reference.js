// Usage: reference.js [PACKAGES OUT]. Writes the API reference of every package, by default to docs/api. It fails on
// an export or member with no summary, a function with no @example or @throws, or a {@link} that leads nowhere.
import { readdirSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { Application, CommentTag, ReflectionGroup, ReflectionKind } from "typedoc";
import { GROUPS } from "./reference-groups.js";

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

/** Lists a package's exports by task, in place of by kind. */
function regroup(module, groups) {
  const unplaced = new Map(module.children.map((child) => [child.name, child]));
  module.groups = Object.entries(groups).map(([title, names]) => {
    const group = new ReflectionGroup(title, module);
    for (const name of names.split(" ")) {
      if (unplaced.has(name)) group.children.push(unplaced.get(name));
      else app.logger.error(`reference-groups.js: ${module.name} has no ${name}, or it is listed twice`);
      unplaced.delete(name);
    }
    return group;
  });
  for (const name of unplaced.keys()) app.logger.error(`${module.name}: add ${name} to reference-groups.js`);
}

/** Each tag would get a heading of its own. */
function joinThrows(comment) {
  const tags = comment?.getTags("@throws") ?? [];
  if (tags.length < 2) return;
  const content = tags.flatMap((tag) => [...tag.content, { kind: "text", text: "\n\n" }]).slice(0, -1);
  comment.blockTags[comment.blockTags.indexOf(tags[0])] = new CommentTag("@throws", content);
  comment.blockTags = comment.blockTags.filter((tag) => !tags.includes(tag));
}

const project = await app.convert();
if (project) {
  app.validate(project);
  for (const { name, parent, signatures } of project.getReflectionsByKind(ReflectionKind.Function)) {
    for (const tag of ["@example", "@throws"]) {
      if (!signatures.some(({ comment }) => comment?.getTag(tag)))
        app.logger.error(`${parent.name}: ${name} has no ${tag}`);
    }
  }
  for (const module of project.getReflectionsByKind(ReflectionKind.Module)) {
    if (module.name in GROUPS) regroup(module, GROUPS[module.name]);
  }
  for (const { comment } of Object.values(project.reflections)) joinThrows(comment);
  await app.generateOutputs(project);
}
if (!project || app.logger.hasErrors() || app.logger.hasWarnings()) process.exitCode = 1;
