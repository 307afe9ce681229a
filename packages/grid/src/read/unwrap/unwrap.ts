import type { Cursor } from "../cursor.js";
import type { GridFormat } from "../types.js";
import { foldColumn } from "./column.js";
import { dropLabels } from "./labels.js";
import { dropRemarks } from "./remarks.js";
import { fillSpaces } from "./spaces.js";

/** Rewrites the board that starts at the cursor, if one does, as plain rows on the lines that it had. */
export function unwrap(cursor: Cursor, format: GridFormat): void {
  // Most lines of a long file are a whole puzzle in one word, or a bare row.
  if (/[^\s,;|]{36}|^(?=.*[.0].*[.0])[.\d]{4,}$/.test(cursor.peek()?.text ?? "")) return;
  dropLabels(cursor, format);
  if (!format.square) return;
  dropRemarks(cursor, format);
  foldColumn(cursor, format);
  if (format.blank?.test(".")) fillSpaces(cursor, format);
}
