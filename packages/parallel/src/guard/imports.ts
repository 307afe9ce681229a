import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { createRequire, isBuiltin } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { digest } from "../digest.js";
import { isOurBundle } from "../manifest.js";
import { quietly } from "../quietly.js";
import { type Mention, MODULE_FILE, mentions } from "./mentions.js";

interface Source {
  readonly hash: string;
  readonly mentions: readonly Mention[];
}

/** A module is imported once in a thread, so it is read once too: a later edit is not in the running code. */
const sources = new Map<string, Source>();

/**
 * "HASH SPECIFIER" for each file that the module at `entry` imports, however deep, except Node's and puzzle-kit's own.
 * Nothing in it depends on where the files lie.
 */
export async function hashImports(entry: string): Promise<string[]> {
  const hashes: string[] = [];
  const files = new Set([realpathSync(entry)]);
  for (const importer of files) {
    for (const { kind, parts } of read(importer).mentions) {
      for (const specifier of parts.length === 1 ? parts : matching(importer, ...parts)) {
        const file = await locate(specifier, kind, importer);
        if (file === undefined || files.has(file) || isOurBundle(file) || file.endsWith(".node")) continue;
        files.add(file);
        hashes.push(`${read(file).hash} ${specifier}`);
      }
    }
  }
  return hashes;
}

function read(file: string): Source {
  let source = sources.get(file);
  if (!source) {
    // Git and editors may change line ends, or add a byte order mark, between one machine and the next.
    const text = readFileSync(file, "utf8")
      .replace(/^\uFEFF/, "")
      .replaceAll("\r\n", "\n");
    source = { hash: digest(text).slice(0, 16), mentions: file.endsWith(".json") ? [] : [...mentions(text)] };
    sources.set(file, source);
  }
  return source;
}

/** The specifiers that `prefix + name + suffix` can stand for. */
function matching(importer: string, prefix: string, suffix: string): string[] {
  const folder = prefix.slice(0, prefix.lastIndexOf("/") + 1);
  const names = quietly(() => readdirSync(join(dirname(importer), folder))) ?? [];
  return names
    .sort()
    .map((name) => folder + name + (suffix.startsWith("/") ? suffix : ""))
    .filter((name) => name.startsWith(prefix) && name.endsWith(suffix))
    .filter((name) => MODULE_FILE.test(name) || (folder !== "./" && name.endsWith(".json")));
}

/** The file that a specifier stands for, if there is one. An import that is never reached need not resolve. */
async function locate(specifier: string, kind: Mention["kind"], importer: string): Promise<string | undefined> {
  if (isBuiltin(specifier) || /^@?puzzle-kit\//.test(specifier)) return undefined;
  const base = pathToFileURL(importer);
  const asRequired = (): string | undefined => existing(() => createRequire(base).resolve(specifier));
  if (kind === "path" || /^(\.{0,2}\/|file:)/.test(specifier)) {
    const beside = (name: string): string | undefined => existing(() => fileURLToPath(new URL(name, base)));
    if (kind === "path") return beside(specifier);
    // TypeScript's loaders let an import leave out ".ts", or write it as ".js".
    return beside(specifier) ?? asRequired() ?? beside(specifier.replace(/(?:\.([cm]?)js)?$/, ".$1ts"));
  }
  if (kind === "require") return asRequired();
  const { resolve } = await import("import-meta-resolve");
  return existing(() => fileURLToPath(resolve(specifier, base.href)));
}

function existing(path: () => string): string | undefined {
  return quietly(() => {
    const file = realpathSync(path());
    return statSync(file).isFile() ? file : undefined;
  });
}
