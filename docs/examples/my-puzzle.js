import { allDifferent, defineModel, definePuzzle, named, PuzzleKitError, range } from "@puzzle-kit/core";

export default definePuzzle({
  apiVersion: 1,
  name: "costas",
  description: "One dot in each row and column, with no two pairs of dots the same step apart",
  examples: ["6", "1..5"],

  // Text in, instances out. An instance's spec is plain JSON.
  *parse(text) {
    const n = Number(text);
    if (!range(1, 31).includes(n)) throw new PuzzleKitError("INVALID_INPUT", "expected a size from 1 to 30");
    yield { spec: { n } };
  },

  // A variable is a row, and its value is the column of that row's dot.
  model({ n }) {
    const constraints = [named("the column rule", allDifferent(range(n)))];
    const check = ([a, b, c, d]) => b - a !== d - c;
    for (const gap of range(1, n)) {
      for (const j of range(n - gap)) {
        for (const i of range(j))
          constraints.push({ name: "the step rule", variables: [i, i + gap, j, j + gap], check });
      }
    }
    const mirror = (row, column) => [row, n - 1 - column];
    const quarterTurn = (row, column) => [column, n - 1 - row];
    const domains = range(n).map(() => range(n));
    const names = range(n).map((row) => `row ${row + 1}`);
    const wording = {
      choice: (row, column) => `a dot in row ${row + 1}, column ${column + 1}`,
      value: (_row, column) => `a dot in column ${column + 1}`,
    };
    return defineModel({ domains, constraints, symmetries: [mirror, quarterTurn], names, wording });
  },

  // A value is null while its row is open. `draw` is optional: it gives pictures and a board to click on.
  view({ spec: { n } }, values) {
    const rows = values.map((dot) => range(n).reduce((row, column) => row + (column === dot ? "O" : "."), ""));
    const cell = (row, column) => {
      const text = values[row] === column ? "O" : undefined;
      return { row, column, text, choices: [{ choice: [row, column], text: "O" }] };
    };
    const cells = () => range(n).flatMap((row) => range(n).map((column) => cell(row, column)));
    return { rows, line: values.join(" "), draw: () => ({ height: n, width: n, cells: cells() }) };
  },
});
