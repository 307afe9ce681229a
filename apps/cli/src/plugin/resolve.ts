import { existsSync, readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve as resolvePath } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { invalidInput } from "@puzzle-kit/core/internal";
import { quote } from "../io/text.js";
import { BUILT_IN_NAMES } from "./built-in.js";

/** The URL of the module that a path, or the name of a package installed for the current folder, stands for. */
export async function resolvePlugin(name: string): Promise<string> {
  const isPath = /^(\.{0,2}[\\/]|\.{1,2}$|[a-z]:[\\/]|file:)/i.test(name);
  const path = name.startsWith("file:") ? fileURLToPath(name) : resolvePath(name);
  const url = (!isPath && (await fromPackage(name, "."))) || (await fromPath(path));
  if (url) return url;
  if (isPath) throw invalidInput(`there is no plugin at ${quote(name)}`);
  throw invalidInput(
    `unknown puzzle ${quote(name)}: not built in (${BUILT_IN_NAMES}), a file, or a package installed here`,
  );
}

async function fromPackage(name: string, folder: string): Promise<string | undefined> {
  const { resolve: resolveImport } = await import("import-meta-resolve");
  try {
    const url = resolveImport(name, pathToFileURL(resolvePath(folder, "package.json")).href);
    return url.startsWith("file:") && statSync(fileURLToPath(url)).isFile() ? url : undefined;
  } catch {
    return undefined;
  }
}

/** A file, or the entry point of the package in a folder. */
async function fromPath(path: string): Promise<string | undefined> {
  try {
    const manifest = join(path, "package.json");
    const exported = existsSync(manifest) && (await fromPackage(JSON.parse(readFileSync(manifest, "utf8")).name, path));
    return exported || pathToFileURL(createRequire(import.meta.url).resolve(path)).href;
  } catch {
    return undefined;
  }
}
