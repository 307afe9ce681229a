// Turns the editor's text into a module, inside the sandbox's worker.
import * as core from "@puzzle-kit/core";
import * as grid from "@puzzle-kit/grid";
import * as named from "@puzzle-kit/named";
import { getLineInfo, type ImportDeclaration, type Program, parse } from "acorn";
import { BUILT_IN } from "../engine/built-in.generated.js";

const PACKAGES = new Map<unknown, object>([
  ["@puzzle-kit/core", core],
  ["@puzzle-kit/grid", grid],
  ["@puzzle-kit/named", named],
  ...Object.entries(BUILT_IN),
]);

/** The name that the code has in stack traces. */
const FILE = "editor-code.js";

class CodeError extends SyntaxError {
  constructor(
    message: string,
    readonly codeLine: number,
  ) {
    super(message);
  }
}

/** The code's default export, as a list that is empty for a plain script. */
export async function load(code: string): Promise<core.Puzzle[]> {
  Object.assign(globalThis, core, { puzzleKitPackages: PACKAGES });
  const module = await import(/* @vite-ignore */ moduleUrl(`${link(code)}\n//# sourceURL=${FILE}`));
  if (module.default === undefined) return [];
  return [core.definePuzzle(module.default)];
}

/** The line of the editor's code that an error, or the error behind it, came from. */
export function lineOf(error: unknown, depth = 0): number | undefined {
  if (error instanceof CodeError) return error.codeLine;
  if (!(error instanceof Error) || depth > 8) return undefined;
  const line = new RegExp(`${FILE}:(\\d+)`).exec(error.stack ?? "")?.[1];
  return lineOf(error.cause, depth + 1) ?? (line ? Number(line) : undefined);
}

function moduleUrl(source: string): string {
  return `data:text/javascript;charset=utf-8,${encodeURIComponent(source).replaceAll("'", "%27")}`;
}

/** Workers have no import maps, so each package's name is replaced, within its line, by a module that stands for it. */
function link(code: string): string {
  let linked = code;
  for (const statement of parsed(code).body.toReversed()) {
    if (statement.type !== "ImportDeclaration") continue;
    const { start, end } = statement.source;
    linked = `${linked.slice(0, start)}"${standIn(statement, code)}"${linked.slice(end)}`;
  }
  return linked;
}

/** Browsers give no line for a syntax error in an imported module, so the code is parsed here first. */
function parsed(code: string): Program {
  try {
    return parse(code, { ecmaVersion: "latest", sourceType: "module" });
  } catch (error) {
    const { message, pos } = error as SyntaxError & { pos: number };
    throw new CodeError(message.replace(/ \(\d+:\d+\)$/, ""), getLineInfo(code, pos).line);
  }
}

function standIn({ source, specifiers }: ImportDeclaration, code: string): string {
  const exported = PACKAGES.get(source.value);
  if (!exported) {
    const message = `${source.raw} cannot be imported here; these can: ${[...PACKAGES.keys()].join(", ")}`;
    throw new CodeError(message, getLineInfo(code, source.start).line);
  }
  const names = Object.keys(exported);
  for (const specifier of specifiers) {
    if (specifier.type === "ImportNamespaceSpecifier") continue;
    const imported = specifier.type === "ImportSpecifier" ? specifier.imported : { name: "default" };
    const name = String("name" in imported ? imported.name : imported.value);
    if (!names.includes(name)) {
      throw new CodeError(`${source.raw} has no export named ${name}`, getLineInfo(code, specifier.start).line);
    }
  }
  const exports = names.map((name) => `const _${name} = all.${name}; export { _${name} as ${name} };`);
  return moduleUrl(`const all = puzzleKitPackages.get(${JSON.stringify(source.value)}); ${exports.join("")}`);
}
