// Workers have no import maps, so the code is edited, within each line, to reach the packages through a global.
import type { Identifier, Node, StringLiteral } from "@babel/types";
import { CodeError, noteThrow } from "./errors.js";
import { packageNamed } from "./packages.js";
import { lineAt, nodesOf } from "./syntax.js";

/** The global that linked code calls, and what it must hold. */
export const HOOKS = "puzzleKitSandbox";
export const hooks = {
  packageNamed,
  noteThrow,
  importAt: (line: number) => async (specifier: unknown) => packageNamed(String(specifier), line),
};

type Edit = readonly [start: number, end: number, text: string];

export function link(code: string): string {
  const edits = nodesOf(code).flatMap(editsFor);
  return edits
    .sort(([a], [b]) => b - a)
    .reduce((linked, [start, end, text]) => linked.slice(0, start) + text + linked.slice(end), code);
}

export function moduleUrl(source: string): string {
  return `data:text/javascript;charset=utf-8,${encodeURIComponent(source)}`;
}

function editsFor(node: Node): Edit[] {
  const spanOf = ({ start, end }: Node) => [start as number, end as number] as const;
  if (node.type === "ImportExpression") {
    const [start] = spanOf(node);
    return [[start, start + "import".length, `${HOOKS}.importAt(${lineAt(node)})`]];
  }
  if (node.type === "ThrowStatement") {
    const [[start], [, end]] = [spanOf(node), spanOf(node.argument)];
    // Any brackets of the argument's own close after `end`, which comes to the same.
    return [
      [start, start + "throw".length, `throw ${HOOKS}.noteThrow(${lineAt(node)}, (`],
      [end, end, "))"],
    ];
  }
  const isStatic =
    node.type === "ImportDeclaration" || node.type === "ExportNamedDeclaration" || node.type === "ExportAllDeclaration";
  if (!isStatic || !node.source) return [];
  return [[...spanOf(node.source), `"${standIn(node.source, "specifiers" in node ? node.specifiers : [])}"`]];
}

/** The address of a module with the same exports as the package. */
function standIn(source: StringLiteral, specifiers: readonly Node[]): string {
  const names = Object.keys(packageNamed(source.value, lineAt(source)));
  for (const specifier of specifiers) {
    const name = nameTaken(specifier);
    if (name === undefined || names.includes(name)) continue;
    throw new CodeError(`"${source.value}" has no export named ${name}`, lineAt(specifier));
  }
  const exports = names.map((name) => `const _${name} = all.${name}; export { _${name} as ${name} };`);
  return moduleUrl(`const all = ${HOOKS}.packageNamed(${JSON.stringify(source.value)}); ${exports.join("")}`);
}

function nameTaken(specifier: Node): string | undefined {
  const textOf = (name: Identifier | StringLiteral) => (name.type === "Identifier" ? name.name : name.value);
  if (specifier.type === "ImportSpecifier") return textOf(specifier.imported);
  if (specifier.type === "ExportSpecifier") return textOf(specifier.local);
  return specifier.type === "ImportDefaultSpecifier" ? "default" : undefined;
}
