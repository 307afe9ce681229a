// One small drawing of each look, partly solved. They are pictures, and need not be sound puzzles.
const at = (row, column) => ({ row, column });
const board = (rows, cellOf) => ({
  height: rows.length,
  width: rows[0].length,
  cells: rows.flatMap((items, row) =>
    [...items].map((item, column) => ({ row, column, ...cellOf(item, row, column) })),
  ),
});
const clue = (item) => (/\d/.test(item) ? { text: item, given: true } : {});
const entry = (item) => (/\d/.test(item) ? { text: item } : {});
const range = (length) => [...Array(length).keys()];
const box = (side, across) => (row, column) => Math.floor(row / side) * across + Math.floor(column / side);
const line = (from, to, count, variable) => ({
  from: at(...from),
  to: at(...to),
  count,
  choices: [0, 1].map((count) => ({ choice: [variable, count], count })),
});
const cagesOf = (rows, labels) =>
  Object.entries(labels).map(([key, label]) => ({
    label,
    cells: board(rows, (item) => ({ item })).cells.filter(({ item }) => item === key),
  }));
const shade = (item) => ({
  ...clue(item),
  fill: { "#": "shaded", x: "clear" }[item],
  choices: [{ choice: [99, 1], text: "#", fill: "shaded" }],
});
const digits = (count) => range(count).map((digit) => ({ choice: [99, digit], text: `${digit + 1}` }));

const COUNTS = { "-": 1, x: 0 };
const sides = (rows, down, across, first) =>
  rows.flatMap((items, row) =>
    [...items].map((item, column) =>
      line([row, column], [row + down, column + across], COUNTS[item], first + row * 4 + column),
    ),
  );

const ROWS = [[2, 1], [1, 3], [10], [0], [1, 1, 1], [4]];
const COLUMNS = [[3], [1, 1], [1, 2], [2, 1], [2, 2], [2, 1], [1], [1], [1, 1], [1]];

export const LOOKS = {
  slitherlink: {
    ...board(["3.2", ".0.", "2.3"], clue),
    grid: "dots",
    edges: [...sides(["--x", "-x.", ".x.", "..-"], 0, 1, 0), ...sides(["-x-.", ".xx.", "...-"], 1, 0, 20)],
  },
  hashi: {
    ...board(["3.4.2", ".2.3.", "2....", "...21"], (item) => (item === "." ? {} : { ...clue(item), circled: true })),
    grid: "none",
    bridges: [
      line([0, 0], [0, 2], 1, 4),
      line([0, 2], [0, 4], 2, 1),
      line([0, 0], [2, 0], 2, 2),
      line([1, 1], [1, 3], 0, 3),
      line([1, 3], [3, 3], 1, 5),
      line([3, 3], [3, 4], 1, 6),
      line([0, 4], [3, 4], undefined, 0),
    ],
  },
  killer: {
    ...board(["1...", "..4.", "....", ".3.."], (item, row, column) => ({
      ...entry(item),
      region: box(2, 2)(row, column),
      ...(row === 2 && {
        choices: digits(9),
        pencilMarks: column ? ["2", "5", "7"] : digits(9).map(({ text }) => text),
      }),
    })),
    cages: cagesOf(["abbc", "aadc", "eddc", "effg"], { a: "8", b: "5", c: "17", d: "10", e: "6", f: "4", g: "2" }),
  },
  "jigsaw killer": {
    ...board(["0001", "2011", "2231", "2333"], (item) => ({ region: Number(item) })),
    cages: cagesOf(["abbc", "aadc", "eddc", "eff."], { a: "8", b: "5", c: "17", d: "10", e: "6", f: "4" }),
    diagonals: true,
  },
  kenken: {
    ...board(["0011", "2031", "2334", "5564"], (item, row, column) => ({
      region: Number(item),
      text: row + column === 2 ? "3" : undefined,
    })),
    regionNames: ["24×", "7+", "2÷", "12×", "1−", "3−", "2"],
  },
  kakuro: board(
    [
      ["\\", "16\\", "7\\", "\\"],
      ["\\13", "9", "4", "4\\"],
      ["\\10", "7", ".", "."],
      ["\\", "\\3", ".", "17\\23"],
    ],
    (item) =>
      item.includes("\\") ? { split: { down: item.split("\\")[0], across: item.split("\\")[1] } } : entry(item),
  ),
  nonogram: {
    ...board(
      ["##x..#....", "#x.###....", "##########", "xxxxxxxxxx", "..........", "..####...."],
      (item, row, column) => ({
        ...shade(item),
        region: box(5, 2)(row, column),
      }),
    ),
    marks: [
      ...ROWS.flatMap((runs, row) => runs.map((run) => ({ row, column: 0, side: "left", text: `${run}` }))),
      ...COLUMNS.flatMap((runs, column) => runs.map((run) => ({ row: 0, column, side: "top", text: `${run}` }))),
    ],
  },
  nurikabe: board(["2x#..", "###.3", "1#x..", "#..4."], shade),
  "sudoku x": {
    ...board(
      range(9).map((row) =>
        range(9).map((column) => ((row * 5 + column * 2) % 3 ? "." : `${((row * 3 + column) % 9) + 1}`)),
      ),
      (item, row, column) => ({
        ...clue(item),
        region: box(3, 3)(row, column),
      }),
    ),
    diagonals: true,
  },
  "25x25": board(
    range(25).map(() => range(25)),
    (_, row, column) => ({
      region: box(5, 5)(row, column),
      ...((row * 7 + column * 3) % 4
        ? { text: `${((row * 5 + column) % 25) + 1}`, given: (row + column) % 3 > 0 }
        : { pencilMarks: ["3", "12", "25"] }),
    }),
  ),
};
