// The rules of KenKen, Kakuro and nonograms, stated on the data set's text and a finished board, with none of our code.
const wordsOf = (text: string) =>
  text
    .trim()
    .split("\n")
    .map((line) => line.trim().split(/\s+/));
const transposed = <T>(rows: T[][]) => rows[0].map((_, column) => rows.map((row) => row[column]));

export function isKenken(problem: string, board: readonly string[]): boolean {
  const [[side], ...rest] = wordsOf(problem);
  const size = Number(side);
  const grid = board.map((row) => row.trim().split(/\s+/).map(Number));
  const isFull = (line: number[]) => line.length === size && line.every((_, at) => line.includes(at + 1));
  if (![...grid, ...transposed(grid)].every(isFull)) return false;
  const [clues, labels, numbers] = [rest.slice(0, size).flat(), rest.slice(size).flat(), grid.flat()];
  return clues.every((clue, at) => {
    if (!/\d/.test(clue)) return true;
    const values = numbers.filter((_, cell) => labels[cell] === labels[at]).sort((a, b) => b - a);
    const target = Number.parseInt(clue, 10);
    const holds = {
      "+": values.reduce((a, b) => a + b) === target,
      "-": values.reduce((a, b) => a - b) === target,
      "*": values.reduce((a, b) => a * b) === target,
      "/": values.reduce((a, b) => a / b) === target,
    };
    return holds[clue.replace(/\d/g, "").replace("x", "*")] ?? Object.values(holds).includes(true);
  });
}

export function isKakuro(problem: string, board: readonly string[]): boolean {
  const digits = board.map((row) => row.trim().split(/\s+/));
  const cells = wordsOf(problem)
    .slice(1)
    .map((row, y) => row.map((word, x) => (word === "0" ? Number(digits[y][x]) : word)));
  const holds = (line: (string | number)[], side: number) =>
    line.every((cell, at) => {
      if (typeof cell === "number") return cell >= 1 && cell <= 9;
      const run: number[] = [];
      while (typeof line[at + 1 + run.length] === "number") run.push(line[at + 1 + run.length] as number);
      const sum = Number(cell.split(",")[side]);
      return new Set(run).size === run.length && (!sum || run.reduce((a, b) => a + b, 0) === sum);
    });
  return cells.every((row) => holds(row, 1)) && transposed(cells).every((column) => holds(column, 0));
}

export function isNonogram(problem: string, board: readonly string[]): boolean {
  const grid = board.map((row) => [...row]);
  const clueOf = (line: string[]) => (line.join("").match(/#+/g) ?? [""]).map((run) => run.length);
  return wordsOf(problem).slice(1).join(";") === [...transposed(grid), ...grid].map(clueOf).join(";");
}
