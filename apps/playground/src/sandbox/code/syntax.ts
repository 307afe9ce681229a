import { type ParserPlugin, parse } from "@babel/parser";
import type { Node } from "@babel/types";
import { CodeError } from "./errors.js";

export const lineAt = (node: Node): number | undefined => node.loc?.start.line;

/** Every node of a module. Browsers give no line for a syntax error in what they import, so it is found here. */
export function nodesOf(code: string, plugins: ParserPlugin[] = []): Node[] {
  const options = { sourceType: "module", createImportExpressions: true, attachComment: false, plugins } as const;
  const nodes: Node[] = [withLine(() => parse(code, options)).program];
  for (const node of nodes) {
    for (const child of Object.values(node).flat()) if (typeof child?.type === "string") nodes.push(child);
    // The parser does not look inside a pattern.
    if (node.type === "RegExpLiteral") withLine(() => new RegExp(node.pattern, node.flags), lineAt(node));
  }
  return nodes;
}

export function withLine<Result>(read: () => Result, line?: number): Result {
  try {
    return read();
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number } };
    throw new CodeError(message.replace(/ \(\d+:\d+\)$/, ""), loc?.line ?? line);
  }
}
