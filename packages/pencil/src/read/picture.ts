import { fault } from "./lines.js";

// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colours
export const COLOUR = /\x1b\[[\d;]{0,40}m/g;
/** Above the largest board, as a terminal draws it. */
const LARGEST = 1_000_000;

/** A text in which places matter, since lines are drawn in it. Titles and comments are left as empty rows. */
export function rowsOfPicture(text: string): string[] {
  if (text.length > LARGEST) throw fault(`a drawn board may have ${LARGEST} characters, but this has ${text.length}`);
  return text
    .replace(COLOUR, "")
    .replaceAll("\ufeff", "")
    .replaceAll("\u00a0", " ")
    .split(/\r{0,2}\n|\r/)
    .map((row) => (/^\s*(#|\/\/|```)|[a-gi-wyz]{2}/i.test(row) ? "" : row.trimEnd()));
}

/** An answer's rows as one text. On one line, "/" parts them. */
export function textOfAnswer(rows: readonly string[]): string {
  return rows.length === 1 ? rows[0].replaceAll("/", "\n") : rows.join("\n");
}
