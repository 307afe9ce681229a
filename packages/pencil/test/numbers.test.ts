// KenKen, Kakuro and nonograms as plugins: solving, playing and generating. Their files are in numbers-read.test.ts.
import { generate, hints, judge, parseInstances, range, solutions } from "@puzzle-kit/core";
import { drawText } from "@puzzle-kit/grid";
import { assertPuzzle } from "@puzzle-kit/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { kakuro, kenken, nonogram } from "../src/index.js";
import { isKakuro, isKenken, isNonogram } from "./numbers-validators.js";

const read = (puzzle, text) => [...parseInstances(puzzle, text)][0];
const boards = (puzzle, text) => {
  const instance = read(puzzle, text);
  return Array.from(solutions(puzzle.model(instance.spec)), (values) => puzzle.view(instance, values).rows).sort();
};
const tuples = <T>(length: number, items: T[]): T[][] =>
  range(length).reduce<T[][]>((all) => all.flatMap((some) => items.map((item) => [...some, item])), [[]]);

describe("against brute force", () => {
  test("KenKen, with cages of any size and hidden operators", () => {
    const rows = tuples(4, [1, 2, 3, 4]).filter((row) => new Set(row).size === 4);
    const squares = range(4).reduce(
      (all) =>
        all.flatMap((some) =>
          rows
            .filter((row) => some.every((above) => above.every((n, at) => n !== row[at])))
            .map((row) => [...some, row]),
        ),
      [[]],
    );
    expect(squares).toHaveLength(576);
    const all = squares.map((square) => square.map((row) => row.join(" ")));
    const clue = fc.tuple(fc.constantFrom(0, 1, 2, 3, 4, 6, 8, 9, 12, 24), fc.constantFrom("+", "-", "*", "/", "", ""));
    let solvable = 0;
    fc.assert(
      fc.property(
        clue,
        fc.constantFrom("ABBB BBBB", "AABB BBBB", "AABB ABBB", "AABB BAAB", "AAAB AABB"),
        ([target, sign], shape) => {
          const labels = [...shape.split(" "), "BBBB", "BBBB"].map((row) => [...row].join(" "));
          const text = ["4 4", `${target}${sign} . . .`, ". . . .", ". . . .", ". . . .", ...labels].join("\n");
          const cells = range(16).filter((cell) => labels.join(" ").split(" ")[cell] === "A");
          const model = kenken.model({ size: 4, cages: [{ cells, target, operator: sign || undefined }] });
          const found = Array.from(solutions(model), (values) => values.join(" "));
          expect(found.sort()).toEqual(
            all
              .filter((rows) => isKenken(text, rows))
              .map((rows) => rows.join(" "))
              .sort(),
          );
          solvable += Number(found.length > 0);
        },
      ),
      { numRuns: 30, seed: 1 },
    );
    expect(solvable).toBeGreaterThan(5);
  });

  test("Kakuro, with a run of one cell", () => {
    const all = tuples(3, range(1, 10)).map(([a, b, c]) => ["- - -", `- ${a} ${b}`, `- ${c} -`]);
    const pair = fc.constantFrom("", ...range(3, 18));
    fc.assert(
      fc.property(pair, pair, fc.integer({ min: 1, max: 9 }), (down, across, lone) => {
        const text = `3 3\n- ${down}, -\n,${across} 0 0\n,${lone} 0 -`;
        expect(boards(kakuro, text)).toEqual(all.filter((rows) => isKakuro(text, rows)).sort());
      }),
      { numRuns: 30 },
    );
  });

  test("nonograms, whose clues may not agree", () => {
    const all = tuples(
      2,
      tuples(3, ["#", "."]).map((row) => row.join("")),
    );
    const clues = (length, ...some) => fc.array(fc.constantFrom(...some), { minLength: length, maxLength: length });
    fc.assert(
      fc.property(clues(3, "0", "1", "1", "2"), clues(2, "0", "1", "2", "1 1"), (columns, rows) => {
        const text = ["2 3", ...columns, ...rows].join("\n");
        expect(boards(nonogram, text)).toEqual(all.filter((board) => isNonogram(text, board)).sort());
      }),
    );
  });
});

describe.each([kenken, kakuro, nonogram])("$name", (puzzle) => {
  const instance = read(puzzle, puzzle.examples[0]);
  const model = puzzle.model(instance.spec);
  const [solution] = solutions(model);
  const open = range(solution.length).filter((cell) => model.domains[cell].length > 1);
  const printed = (values) => {
    const { rows, draw } = puzzle.view(instance, values);
    const highlight = open.filter((cell) => cell % 3 === 0).map((cell) => [cell, solution[cell]]);
    const looks = [{}, { colour: true }, { columns: 10 }, { highlight }, { highlight, columns: 10, colour: true }];
    return [rows.join("\n"), ...looks.map((options) => drawText(draw(), options))];
  };

  test("keeps the plugin contract", () => assertPuzzle(puzzle));

  test("is finished by hints in its own words", () => {
    const path = [...hints(model)];
    for (const { reason } of path) expect(reason).not.toMatch(/variable|constraint| = /);
    const placed = new Map(path.filter(({ action }) => action === "place").map(({ choice }) => choice));
    expect(open.map((cell) => placed.get(cell))).toEqual(open.map((cell) => solution[cell]));
  });

  test("reads marks from every way in which it prints a board", () => {
    fc.assert(
      fc.property(fc.subarray(open, { maxLength: open.length - 1 }), (cells) => {
        for (const text of printed(solution.map((value, cell) => (cells.includes(cell) ? value : null)))) {
          expect(puzzle.readMarks(instance, text).required, text).toEqual(cells.map((cell) => [cell, solution[cell]]));
        }
      }),
      { numRuns: 8 },
    );
  });

  test("judges every way in which it prints a board", () => {
    const { rows, draw } = puzzle.view(instance, solution);
    expect(judge(puzzle, instance, [`${draw().height} ${draw().width}`, ...rows].join("\n")).isRight).toBe(true);
    const [cell] = open;
    const wrong = solution.with(
      cell,
      model.domains[cell].find((value) => value !== solution[cell]),
    );
    for (const text of printed(solution).slice(0, 4)) expect(judge(puzzle, instance, text).isRight, text).toBe(true);
    for (const text of printed(wrong).slice(0, 4)) expect(judge(puzzle, instance, text).summary).toMatch(/row|column/);
  });
});

test.each([kenken, kakuro])(
  "$name: hints advance when each is written down, with candidates for what is ruled out",
  (puzzle) => {
    const instance = read(puzzle, puzzle.examples[1]);
    const model = puzzle.model(instance.spec);
    const width = Math.sqrt(model.domains.length);
    const cells = model.domains.map((domain) => (domain.length > 1 ? `{${domain.join("")}}` : "-"));
    const rows = () => range(width).map((row) => cells.slice(row * width, (row + 1) * width).join(" "));
    for (let steps = 0; steps < 100; steps++) {
      const [hint] = hints(model, { marks: puzzle.readMarks(instance, rows().join("\n")) });
      if (!hint) break;
      const [cell, value] = hint.choice;
      cells[cell] = hint.action === "place" ? `${value}` : cells[cell].replace(`${value}`, "");
    }
    expect([rows()]).toEqual(boards(puzzle, puzzle.examples[1]));
  },
);

test("a Kakuro's hint lists the combinations of its sum", () => {
  const model = kakuro.model(read(kakuro, "- - - -\n,8 0 0 0").spec);
  const [hint] = hints(model, { marks: { required: [[5, 7]] } });
  expect(hint.reason).toBe("the sum of 8 across from row 2, column 1 can only be 1+2+5 or 1+3+4");
});

test.each([
  [kenken, "1 2\n2 5", 'row 2, column 2 must be a number from 1 to 2, a dot, or candidates such as 1/3, but is "5"'],
  [kakuro, "- - -\n1 2 .\n- . .", 'row 2, column 1 must be a block, but is "1"'],
])("$name refuses marks that are out of place", (puzzle, marks, message) => {
  const instance = read(puzzle, puzzle === kenken ? "4* .\n. 1\nA A\nA B" : puzzle.examples[1]);
  expect(() => puzzle.readMarks(instance, marks)).toThrow(message);
});

test.each([
  [kenken, isKenken, 3, undefined],
  [kenken, isKenken, 10, "easy"],
  [kenken, isKenken, 6, "medium"],
  [kenken, isKenken, 5, "hard"],
  [kakuro, isKakuro, 4, undefined],
  [kakuro, isKakuro, 9, "medium"],
  [kakuro, isKakuro, 7, "hard"],
  [nonogram, isNonogram, 10, "easy"],
  [nonogram, isNonogram, 6, "hard"],
])("generate makes a puzzle with one solution: %#", (puzzle, isValid, size, difficulty) => {
  const [made] = generate(puzzle, size, { seed: 1, difficulty });
  const found = boards(puzzle, made.text);
  expect(found).toHaveLength(1);
  expect(found[0]).toHaveLength(size);
  expect(isValid(made.text, found[0])).toBe(true);
});

test("a generated Kakuro has no run of one cell, and an easy one has given digits", () => {
  const [{ instance, text }] = generate(kakuro, 6, { seed: 1, difficulty: "easy" });
  const rows = instance.spec.grid.map((row) => row.map((block) => (block ? "#" : ".")));
  const lines = [...rows, ...range(6).map((column) => rows.map((row) => row[column]))];
  expect(lines.map((line) => `${line.join("")}#`).join("")).not.toContain("#.#");
  expect(read(kakuro, text).givens.required.length).toBeGreaterThan(0);
});

test("generate refuses at once what it cannot make", () => {
  expect(() => generate(kakuro, 13).next()).toThrow("side 4 to 12");
  expect(() => generate(kenken, 13).next()).toThrow("a side of 3 to 12");
  expect(() => generate(nonogram, 41).next()).toThrow("a side of 3 to 40");
  expect(() => generate(nonogram, 10, { difficulty: "medium" }).next()).toThrow("no nonogram is medium");
});
