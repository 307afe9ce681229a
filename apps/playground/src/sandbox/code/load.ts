// Turns the editor's text into a module, inside the sandbox's worker.
import * as core from "@puzzle-kit/core";
import { FILE } from "./errors.js";
import { HOOKS, hooks, link, moduleUrl } from "./link.js";
import { toJavaScript } from "./typescript.js";

const BARE_MODEL =
  "the default export is a model, and the other views need a whole puzzle. Return it from the model function of " +
  "definePuzzle, as the template does, or drop the export and print its answers with console.log";

/** The code's default export, as a list that is empty for a plain script. */
export async function load(code: string): Promise<core.Puzzle[]> {
  Object.assign(globalThis, core, { [HOOKS]: hooks });
  const module = await import(/* @vite-ignore */ moduleUrl(`${link(toJavaScript(code))}\n//# sourceURL=${FILE}`));
  if (module.default === undefined) return [];
  if (Array.isArray(module.default?.domains)) throw new core.PuzzleKitError("PLUGIN", BARE_MODEL);
  return [core.definePuzzle(module.default)];
}
