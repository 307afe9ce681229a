import { readFileSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";

interface Manifest {
  readonly name?: string;
  readonly exports?: Readonly<Record<string, string | { readonly default?: string }>>;
}

const OURS = /^(puzzle-kit$|@puzzle-kit\/)/;

/** Built-in plugins keep their units' meaning from release to release, though their files change. */
export function isBuiltIn(path: string, name: string): boolean {
  const owner = packageOf(path);
  if (owner?.name === `@puzzle-kit/${name}`) return true;
  if (!owner || !OURS.test(owner.name ?? "")) return false;
  // A package that holds several plugins, as an install from git does, has an entry for each.
  return Object.entries(owner.exports ?? {}).some(
    ([key, entry]) =>
      key.endsWith(`/${name}`) &&
      join(owner.folder, (typeof entry === "string" ? entry : entry?.default) ?? "") === path,
  );
}

/** Whether a file is one of puzzle-kit's bundles, as opposed to a user's file that happens to lie in a clone. */
export function isOurBundle(path: string): boolean {
  const owner = packageOf(path);
  return OURS.test(owner?.name ?? "") && path.startsWith(`${owner?.folder}${sep}dist${sep}`);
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
