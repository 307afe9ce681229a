import { readFileSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";

interface Manifest {
  readonly name?: string;
  readonly exports?: Readonly<Record<string, string | { readonly default?: string }>>;
}

/** Built-in plugins keep their units' meaning from release to release, though their files change. */
export function isBuiltIn(path: string, name: string): boolean {
  const owner = packageOf(path);
  if (owner?.name !== "puzzle-kit") return owner?.name === `@puzzle-kit/${name}`;
  // An install from git is one package, with an entry for each plugin.
  const entry = owner.exports?.[`./${name}`];
  return join(owner.folder, (typeof entry === "string" ? entry : entry?.default) ?? "") === path;
}

/** Whether a file is one of puzzle-kit's bundles, as opposed to a user's file that happens to lie in a clone. */
export function isOurBundle(path: string): boolean {
  const owner = packageOf(path);
  return /^(puzzle-kit$|@puzzle-kit\/)/.test(owner?.name ?? "") && path.startsWith(`${owner?.folder}${sep}dist${sep}`);
}

function packageOf(path: string): (Manifest & { readonly folder: string }) | undefined {
  for (let folder = dirname(path); basename(folder) !== ""; folder = dirname(folder)) {
    const manifest = readManifest(folder);
    if (manifest.name !== undefined) return { ...manifest, folder };
  }
  return undefined;
}

function readManifest(folder: string): Manifest {
  try {
    return JSON.parse(readFileSync(join(folder, "package.json"), "utf8")) ?? {};
  } catch {
    return {};
  }
}
