const BLOCKS = "p, div, li, pre, br, table, h1, h2, h3, h4, h5, h6";

/**
 * What was pasted. The plain text of a copied table lacks its leading empty cells, so a table is read from the HTML,
 * into the rows that a spreadsheet would give.
 */
export function pastedText(clipboard: DataTransfer): string {
  // A parsed document is inert: it runs no script, and fetches nothing.
  const { body } = new DOMParser().parseFromString(clipboard.getData("text/html"), "text/html");
  const tables = [...body.querySelectorAll("table")].filter(isGrid);
  // Tables side by side in another, such as a Sudoku's boxes, are no run of puzzles.
  const isTiled = tables.filter((table) => table.parentElement?.closest("table")).length > 1;
  if (tables.length === 0 || isTiled) return clipboard.getData("text/plain");

  for (const unseen of body.querySelectorAll("script, style, title")) unseen.remove();
  for (const field of body.querySelectorAll("input")) field.replaceWith(field.type === "hidden" ? "" : field.value);
  const grids = tables.map(textOf);
  // What stands around a table, such as "2 stars", may be part of the puzzle.
  for (const table of tables) table.replaceWith("\n\0\n");
  for (const block of body.querySelectorAll(BLOCKS)) block.after("\n");
  const around = body.textContent.split("\0").map((part) => part.replace(/\s*\n\s*/g, "\n").trim());
  return grids
    .map((grid, index) => (around[index] ? `${around[index]}\n${grid}` : grid))
    .concat(around.at(-1) || [])
    .join("\n\n");
}

function isGrid(table: HTMLTableElement): boolean {
  const isWide = [...table.rows].some(({ cells }) => cells.length > 1);
  return isWide && !table.querySelector("table, pre");
}

function textOf(table: HTMLTableElement): string {
  const rows = [...table.rows].map(({ cells }) =>
    [...cells].map((cell) => cell.textContent.replace(/\s+/g, " ").trim() + "\t".repeat(cell.colSpan - 1)).join("\t"),
  );
  return [...(table.caption ? [table.caption.textContent.trim()] : []), ...rows].join("\n");
}
