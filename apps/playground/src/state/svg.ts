import type { Drawing } from "@puzzle-kit/core";
import { drawSvg } from "@puzzle-kit/grid";
import type { Board, Dots } from "../protocol/board.js";
import { drawingOf } from "./squares.js";

/** Round caps make each stroke of no length a dot. */
export const dotPath = ({ dots }: Dots): string =>
  dots.map(([row, column]) => `M${column + 0.5} ${row + 0.5}h0`).join("");

export const dotSize = ({ height, width }: Dots): number => Math.max(0.9, Math.max(height, width) / 130);

function drawingOfRows(board: Extract<Board, { kind: "rows" }>): Drawing {
  const rows = board.rows.map((row) => [...row]);
  const cells = rows.flatMap((texts, row) => texts.map((text, column) => ({ row, column, text })));
  return { height: rows.length, width: Math.max(0, ...rows.map((row) => row.length)), cells };
}

/** The file is drawn here from checked data, never by a worker, so that no plugin can put markup in it. */
export function saveSvg(board: Board): void {
  const svg =
    board.kind === "dots"
      ? `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${board.width} ${board.height}">` +
        '<rect width="100%" height="100%" fill="#fff"/>' +
        `<path d="${dotPath(board)}" stroke="#222" stroke-linecap="round" stroke-width="${dotSize(board)}"/></svg>\n`
      : drawSvg(board.kind === "grid" ? drawingOf(board) : drawingOfRows(board));
  const href = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  Object.assign(document.createElement("a"), { href, download: "board.svg" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
