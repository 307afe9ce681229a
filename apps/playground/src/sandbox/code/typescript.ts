import type { Node } from "@babel/types";
import { transform } from "sucrase";
import { CodeError } from "./errors.js";
import { lineAt, nodesOf, withLine } from "./syntax.js";

/** The code without its types, with each line where it was. */
export function toJavaScript(code: string): string {
  // TypeScript reads a little JavaScript in another way: in `f(a < b, c > (d))` it sees type arguments.
  if (isJavaScript(code)) return code;
  // Sucrase trusts its input: it misplaces an error within an arrow function, and drops a namespace whole.
  const namespace = nodesOf(code, ["typescript"]).find(holdsValues);
  if (namespace) throw new CodeError("a namespace can hold only types here: use an object", lineAt(namespace));
  return withLine(() => transform(code, { transforms: ["typescript"], disableESTransforms: true })).code;
}

function isJavaScript(code: string): boolean {
  try {
    return !nodesOf(code).some(isGenericCall);
  } catch {
    return false;
  }
}

/** To JavaScript, `new Set<number>(items)` is two comparisons, but nobody means that. */
function isGenericCall(node: Node): boolean {
  if (node.type !== "BinaryExpression") return false;
  const opens = (part: Node): boolean =>
    part.type === "BinaryExpression" && !part.extra?.parenthesized && (part.operator === "<" || opens(part.left));
  const closesTwo = node.right.type === "BinaryExpression" && /^>>+$/.test(node.right.operator);
  return node.operator === ">" ? opens(node.left) : closesTwo && opens(node) && opens(node.left);
}

function holdsValues(node: Node): boolean {
  if (node.type !== "TSModuleDeclaration" || node.declare || !node.body) return false;
  if (node.body.type !== "TSModuleBlock") return holdsValues(node.body);
  return node.body.body.some((statement) => {
    const { type } = (statement.type === "ExportNamedDeclaration" && statement.declaration) || statement;
    return !["TSInterfaceDeclaration", "TSTypeAliasDeclaration", "TSModuleDeclaration"].includes(type);
  });
}
