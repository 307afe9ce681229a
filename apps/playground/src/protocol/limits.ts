/** What a reply may hold, so that none can swamp the page. Workers keep to these, and the page enforces them. */
export const MOST = {
  /** Rows or columns of a board that is drawn cell by cell. */
  side: 64,
  /** Marks on a larger board, which is drawn as dots. */
  dots: 20_000,
  /** Characters in a message, or in a row of text. */
  text: 2000,
  /** Characters in a cell. */
  label: 24,
  /** Pencil marks in a cell. */
  pencilMarks: 25,
  /** Instances read from one input. */
  instances: 1000,
  /** Images of one class. */
  images: 16,
  /** Levels of the search tree, nearest the current node. */
  levels: 64,
  /** Branches on one level, the latest. */
  branches: 24,
  /** Values of a solution. */
  values: 100_000,
  /** Rules named beside a hint. */
  rules: 8,
  /** Units of a count. */
  units: 1_000_000,
} as const;

export function clip(text: unknown, length: number = MOST.text): string {
  const whole = String(text);
  return whole.length > length ? `${whole.slice(0, length - 1)}…` : whole;
}
