import { isRemark, type Line, type Lines } from "./lines.js";

/** Fewer numbers than this may well count up by chance. */
const LEAST_ALONE = 5;
const LEAST_WITH_OTHERS = 3;

/** Whether tokens are 0, 1, 2 …, or 1, 2, 3 …, or A, B, C …. */
function countsUp(tokens: readonly string[]): boolean {
  const ranks = tokens.map((token) => {
    const [, digits, letter] = /^(?:(\d+)|([a-z]))[:.)]?$/i.exec(token) ?? [];
    return letter ? Number.parseInt(letter, 36) - 10 : Number(digits);
  });
  return ranks[0] <= 1 && ranks.every((rank, at) => rank === ranks[0] + at);
}

/**
 * Takes the line that labels the next table's columns, if there is one, and tells whether its rows start with labels.
 * Either would pass for clues. A header's `size` settles it; without one, a note says what was assumed.
 */
export function takeLabels(
  lines: Lines,
  split: (line: Line) => string[],
  max: number,
  size?: { readonly height: number; readonly width: number },
): boolean {
  const first = lines.peek();
  if (!first) return false;
  const top = split(first).filter(Boolean);
  const isTopRun = top.length >= LEAST_WITH_OTHERS && countsUp(top);
  const rowsFrom = (start: number): string[][] => {
    const rows: string[][] = [];
    for (let next = lines.peek(start); next && rows.length <= max; next = lines.peek(start + rows.length)) {
      const tokens = split(next);
      if (rows.length > 0 && (next.afterGap || tokens.length !== rows[0].length)) break;
      rows.push(tokens);
    }
    return rows;
  };
  const areLabelled = (rows: readonly string[][], least: number): boolean =>
    rows.length >= least && rows[0].length > 1 && countsUp(rows.map(([label]) => label));

  const below = isTopRun ? rowsFrom(1) : [];
  const hasBoth = areLabelled(below, LEAST_WITH_OTHERS) && below[0].length === top.length + 1;
  if (size) {
    const last = below.length === size.height ? lines.peek(size.height) : undefined;
    const isSpare = last !== undefined && below[0].length === size.width && !isRemark(last);
    if (top.length === size.width && (hasBoth || isSpare)) lines.take();
    const rows = rowsFrom(0);
    return rows[0]?.length === size.width + 1 && areLabelled(rows, LEAST_WITH_OTHERS);
  }
  // A line of letters was passed over as a title.
  const above = lines.last && !first.afterGap ? split(lines.last).filter(Boolean) : [];
  const isLettered = above.length >= LEAST_WITH_OTHERS && countsUp(above);
  const hasRows = hasBoth || areLabelled(rowsFrom(0), isLettered ? LEAST_WITH_OTHERS : LEAST_ALONE);
  const hasColumns = hasBoth || (!hasRows && isTopRun && top.length >= LEAST_ALONE && below[0]?.length === top.length);
  if (hasColumns) lines.take();
  const parts = [hasColumns && "row", hasRows && "column"].filter(Boolean).join(" and ");
  if (parts) {
    const advice = "if they are clues, put a line with the numbers of rows and columns first";
    lines.notes.push(`the first ${parts} from line ${first.line} counted up, and so held labels; ${advice}`);
  }
  return hasRows;
}
