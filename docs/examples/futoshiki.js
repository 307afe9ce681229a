import { allDifferent, defineModel, definePuzzle, named, PuzzleKitError, range, thinClues } from "@puzzle-kit/core";

// A variable is a cell, counted row by row. A sign is a pair of neighbouring cells, the lesser first.
const nameOf = (n, cell) => `row ${Math.floor(cell / n) + 1}, column ${(cell % n) + 1}`;
const neighbours = (n) =>
  range(n * n).flatMap((a) => [a + n, a + 1].filter((b) => b < n * n && (b > a + 1 || b % n > 0)).map((b) => [a, b]));
const lessThan = ([a, b]) => a < b;
const signRule = (n, [low, high]) => ({
  name: `the sign between ${nameOf(n, Math.min(low, high))} and ${nameOf(n, Math.max(low, high))}`,
  variables: [low, high],
  check: lessThan,
});

function model({ n, signs }) {
  const lines = range(n).flatMap((i) => [
    named(`row ${i + 1}`, allDifferent(range(n).map((j) => i * n + j))),
    named(`column ${i + 1}`, allDifferent(range(n).map((j) => j * n + i))),
  ]);
  return defineModel({
    domains: range(n * n).map(() => range(1, n + 1)),
    constraints: [...lines, ...signs.map((sign) => signRule(n, sign))],
    names: range(n * n).map((cell) => nameOf(n, cell)),
    wording: {
      choice: (cell, digit) => `a ${digit} in ${nameOf(n, cell)}`,
      place: (cell) => nameOf(n, cell),
      value: (_cell, digit) => `a ${digit}`,
      key: (digit, line) => `the ${digit} in ${line.name}`,
    },
  });
}

// A row ends at "/" or a line break. A cell is a digit or ".", then any sign below it, then any sign to its right.
const CELL = /([1-9.])([v^]?)([<>]?)/g;

function refuse(fault, line) {
  throw new PuzzleKitError("INVALID_INPUT", fault, { line });
}

function* parse(text) {
  const rows = text.split(/\r\n?|\n/).flatMap((whole, index) => {
    const parts = whole.replace(/\s/g, "").split("/").filter(Boolean);
    return parts.map((part) => ({ line: index + 1, cells: [...part.matchAll(CELL)], stray: part.replace(CELL, "") }));
  });
  const odd = rows.find(({ stray }) => stray);
  if (odd) refuse(`a cell is such as "3", ".", ".<" or ".v>", but this has a stray "${odd.stray[0]}"`, odd.line);
  while (rows.length > 0) {
    const [{ cells, line }] = rows;
    const n = cells.length;
    if (n < 2 || n > 9) refuse(`a row needs 2 to 9 cells, but this one has ${n}`, line);
    if (rows.length < n) refuse(`a board of width ${n} needs ${n} rows, but this one has ${rows.length}`, line);
    yield read(n, rows.splice(0, n));
  }
}

function read(n, rows) {
  const [signs, required] = [[], []];
  for (const [row, { cells, line }] of rows.entries()) {
    if (cells.length !== n) refuse(`row ${row + 1} needs ${n} cells, but has ${cells.length}`, line);
    for (const [column, [, digit, below, right]] of cells.entries()) {
      const cell = row * n + column;
      if (Number(digit) > n) refuse(`the ${digit} in ${nameOf(n, cell)} is more than ${n}`, line);
      if ((below && row === n - 1) || (right && column === n - 1)) refuse(`row ${row + 1} has a sign on the rim`, line);
      if (digit !== ".") required.push([cell, Number(digit)]);
      if (below) signs.push(below === "^" ? [cell, cell + n] : [cell + n, cell]);
      if (right) signs.push(right === "<" ? [cell, cell + 1] : [cell + 1, cell]);
    }
  }
  return { spec: { n, signs }, givens: { required } };
}

/** Where a sign is drawn, and as what. */
function markOf(n, [low, high]) {
  const cell = Math.min(low, high);
  const [side, texts] = Math.abs(low - high) === 1 ? ["right", "<>"] : ["bottom", "^v"];
  return { row: Math.floor(cell / n), column: cell % n, side, text: texts[low < high ? 0 : 1] };
}

function write({ n, signs }, digits) {
  const rows = range(n).map(() => range(n).map(() => ({ digit: ".", bottom: "", right: "" })));
  for (const [cell, digit] of digits) rows[Math.floor(cell / n)][cell % n].digit = digit;
  for (const { row, column, side, text } of signs.map((sign) => markOf(n, sign))) rows[row][column][side] = text;
  return rows.map((row) => row.map(({ digit, bottom, right }) => digit + bottom + right).join("")).join("/");
}

export default definePuzzle({
  apiVersion: 1,
  name: "futoshiki",
  description: "Each digit once in every row and column, so that every sign between two cells is true",
  examples: [".>2>.../..^5.v./.<..../5v>.<3.v./.5..<.", ".v.>.^./..>.v.^/..v2^./...."],
  parse,
  model,

  view({ spec: { n, signs }, givens }, values) {
    const rows = range(n).map((row) => range(n).reduce((text, column) => text + (values[row * n + column] ?? "."), ""));
    const cellAt = (cell) => ({
      row: Math.floor(cell / n),
      column: cell % n,
      text: values[cell]?.toString(),
      given: givens?.required?.some(([given]) => given === cell),
      choices: range(1, n + 1).map((digit) => ({ choice: [cell, digit], text: `${digit}` })),
    });
    const printed = (mark) => ({ ...mark, text: { "^": "∧", v: "∨" }[mark.text] ?? mark.text });
    const marks = () => signs.map((sign) => printed(markOf(n, sign)));
    const draw = () => ({ height: n, width: n, cells: range(n * n).map(cellAt), marks: marks() });
    return { rows, line: rows.join("/"), draw };
  },

  generate(context) {
    const { size: n, solve, shuffle } = context;
    if (n < 2 || n > 9) refuse(`a Futoshiki has a size from 2 to 9, not ${n}`);
    const blank = model({ n, signs: [] });
    const [solution] = solve(blank, 1);
    const digits = solution.map((digit, cell) => ({ digit: [cell, digit] }));
    const signs = neighbours(n).map(([a, b]) => ({ sign: solution[a] < solution[b] ? [a, b] : [b, a] }));
    // The digits come first, so one stays only where signs cannot do its work.
    const clues = [...shuffle(digits), ...shuffle(signs)];
    const kept = thinClues(context, blank, solution, clues, ({ digit, sign }) => digit ?? signRule(n, sign));
    const spec = { n, signs: signs.filter((clue) => kept.includes(clue)).map(({ sign }) => sign) };
    const required = digits.filter((clue) => kept.includes(clue)).map(({ digit }) => digit);
    return { instance: { spec, givens: { required } }, text: write(spec, required) };
  },
});
