import type { Board, GridCell, GridLine } from "../protocol/board.js";

const shows = ({ text, fill }: GridCell): boolean => (fill ? fill === "shaded" : Boolean(text));

/** A solution laid over the player's board, and the places where it adds to their marks. */
export function overlay(own: Board, solution: Board): { board: Board; suggested: number[] } {
  if (own.kind !== "grid" || solution.kind !== "grid") return { board: solution, suggested: [] };
  const { height, width } = solution;
  const placeOf = ({ row, column }: GridCell): number => row * width + column;
  const ownCells = new Map(own.cells.map((cell) => [placeOf(cell), cell]));
  const suggested: number[] = [];
  const cells = solution.cells.map((cell) => {
    const mine = ownCells.get(placeOf(cell)) ?? cell;
    if (!shows(cell)) return { ...mine, region: cell.region };
    if (!shows(mine)) suggested.push(placeOf(cell));
    return cell;
  });
  const merged = (lines: readonly GridLine[], mine: readonly GridLine[], first: number): GridLine[] =>
    lines.map((line, index) => {
      if ((line.count ?? 0) <= (mine[index]?.count ?? 0)) return mine[index] ?? line;
      suggested.push(first + index);
      return line;
    });
  const edges = merged(solution.edges, own.edges, height * width);
  const bridges = merged(solution.bridges, own.bridges, height * width + edges.length);
  return { board: { ...solution, cells, edges, bridges }, suggested };
}
