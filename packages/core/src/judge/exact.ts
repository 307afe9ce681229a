import { plainLines } from "./scan.js";

function parsed(text: string): unknown[] {
  try {
    const value: unknown = JSON.parse(text);
    return Array.isArray(value) ? [value, ...value] : [];
  } catch {
    return [];
  }
}

/** Tells whether a text holds a board's very rows: as a JSON list of strings, or as lines between blank ones. */
export function exactBoards(raw: string): (rows: readonly string[]) => boolean {
  const text = plainLines(raw);
  const blocks = (lines: string): string[] => lines.split(/\n\n+/).map((block) => block.replace(/^\n|\n$/g, ""));
  const lists = new Set([text, ...text.split("\n")].flatMap(parsed).map((value) => JSON.stringify(value)));
  const drawn = new Set(["", ...blocks(text)]);
  return (rows) => lists.has(JSON.stringify(rows)) || blocks(rows.join("\n")).every((block) => drawn.has(block));
}
