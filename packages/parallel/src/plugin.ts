import { readFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { definePuzzle, type Puzzle, PuzzleKitError } from "@puzzle-kit/core";
import { invalidInput } from "@puzzle-kit/core/internal";
import { importWithOurPackages } from "./either-name/import.js";
import type { probe } from "./guard/probe.js";
import { isBuiltIn } from "./manifest.js";
import type { CountIdentity } from "./runner.js";

export interface Plugin {
  readonly url: string;
  readonly puzzle: Puzzle;
  readonly identity: CountIdentity["plugin"];
  readonly imports: CountIdentity["imports"];
  /** Absent for a built-in plugin, whose models never change. */
  readonly probe: typeof probe | undefined;
}

const loaded = new Map<string, Promise<Plugin>>();

export function moduleUrl(plugin: string | URL): string {
  if (typeof plugin !== "string" && !(plugin instanceof URL)) {
    throw invalidInput("threads load a plugin themselves, so give its module's URL or path");
  }
  // A scheme has two letters or more; one is a Windows drive.
  return /^[a-z]{2,}:/i.test(String(plugin)) ? String(plugin) : pathToFileURL(String(plugin)).href;
}

/** A module is imported once in a thread, so its hash is taken once too: a later edit is not in the running code. */
export function loadPlugin(plugin: string | URL): Promise<Plugin> {
  const url = moduleUrl(plugin);
  const loading = loaded.get(url) ?? importPlugin(url);
  loaded.set(url, loading);
  loading.catch(() => loaded.delete(url));
  return loading;
}

async function importPlugin(url: string): Promise<Plugin> {
  try {
    const path = url.startsWith("file:") ? fileURLToPath(url) : undefined;
    const source = path === undefined ? url : readFileSync(path, "utf8");
    const module = await import(url).catch((failure: unknown) => importWithOurPackages(url, failure));
    const puzzle: Puzzle = definePuzzle(module.default);
    const isOurs = path !== undefined && isBuiltIn(path, puzzle.name);
    // Git may change line ends between one machine and the next.
    const moduleHash = isOurs ? null : (await import("./digest.js")).digest(source.replaceAll("\r\n", "\n"));
    const imports = isOurs || path === undefined ? [] : await (await import("./guard/imports.js")).hashImports(path);
    return {
      url,
      puzzle,
      identity: { name: puzzle.name, moduleHash },
      imports: imports.length > 0 ? imports : undefined,
      probe: isOurs ? undefined : (await import("./guard/probe.js")).probe,
    };
  } catch (cause) {
    const advice = /Unknown file extension "\.[cm]?ts"/.test(messageOf(cause))
      ? "; this Node cannot run TypeScript, so compile it to JavaScript, or use Node 22.18 or later"
      : "";
    throw new PuzzleKitError("PLUGIN", `cannot load the plugin at ${url}: ${messageOf(cause)}${advice}`, { cause });
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

const CORE_CODES = ["INVALID_MODEL", "INVALID_INPUT", "FALSE_SYMMETRY", "UNSUPPORTED", "STOPPED", "IO"];

/** The error to report for one that came out of a plugin's code. */
export function blame(name: string, error: unknown): PuzzleKitError {
  const { code } = (error ?? {}) as { code?: string };
  const prefix = `the plugin "${name}" failed: `;
  if (error instanceof Error && (CORE_CODES.includes(code ?? "") || error.message.startsWith(prefix))) {
    return error as PuzzleKitError;
  }
  return new PuzzleKitError("PLUGIN", prefix + messageOf(error).split("\n")[0], { cause: error });
}

export function blaming<Result>({ puzzle }: Plugin, call: () => Result): Result {
  try {
    return call();
  } catch (error) {
    throw blame(puzzle.name, error);
  }
}
