// Turns the editor's text into a module, inside the sandbox's worker.
import * as core from "@puzzle-kit/core";
import { FILE } from "./errors.js";
import { HOOKS, hooks, link, moduleUrl } from "./link.js";
import { toJavaScript } from "./typescript.js";

/** The code's default export, as a list that is empty for a plain script. */
export async function load(code: string): Promise<core.Puzzle[]> {
  Object.assign(globalThis, core, { [HOOKS]: hooks });
  const module = await import(/* @vite-ignore */ moduleUrl(`${link(toJavaScript(code))}\n//# sourceURL=${FILE}`));
  if (module.default === undefined) return [];
  return [core.definePuzzle(module.default)];
}
