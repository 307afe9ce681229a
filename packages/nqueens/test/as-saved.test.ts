import { count, parseInstances, range } from "@puzzle-kit/core";
import nqueens from "@puzzle-kit/nqueens";
import fc from "fast-check";
import { expect, test } from "vitest";

const read = (text) => [...parseInstances(nqueens, text)];
const rows = [".Q...", "....#", ".....", "Q....", "....."];
const spaced = rows.map((row) => [...row].join(" "));

test.each([
  `5\n${rows.join("\n")}`,
  `5 5\n12/25/2026\n${spaced.join("\n")}`,
  `${spaced.map((row, at) => `${5 - at} ${row}`).join("\n")}\n  a b c d e`,
  `  a b c d e\n${spaced.map((row, at) => `${5 - at} ${row} ${5 - at}`).join("\n")}\n  a b c d e`,
  `board = ${JSON.stringify(rows)}`,
  JSON.stringify(rows.map((row) => [...row])),
  [...rows.join("")].join("\n"),
  rows.join("\n").replaceAll(".", "□"),
  rows.join("\n").replaceAll(".", "⬜").replaceAll("#", "⬛").replaceAll("Q", "👑"),
  rows.join("\n").replace(/\./g, (_, at) => ((at + Math.floor(at / 6)) % 2 ? "⬛" : "⬜")),
  spaced.map((row) => `| ${row.replaceAll(".", " ")} |`).join("\n"),
])("reads %j", (text) => {
  expect(read(text)).toEqual(read(rows.join("\n")));
});

test("diffdiags and sumdiags exclude column - row and column + row", () => {
  const n = 6;
  const boards = (placed) =>
    placed.length === n
      ? [placed]
      : range(n)
          .filter((column) =>
            placed.every((other, row) => ![0, placed.length - row].includes(Math.abs(other - column))),
          )
          .flatMap((column) => boards([...placed, column]));
  const some = (from) => fc.subarray(range(from, from + 2 * n - 1), { maxLength: 2 });
  fc.assert(
    fc.property(some(1 - n), some(0), (differences, sums) => {
      const text = `language ESSENCE' 1.0\nletting n = ${n}\nletting numdiff = ${differences.length}\nletting numsum = ${sums.length}\nletting diffdiags = [${differences}]\nletting sumdiags be [${sums}; int(1..${sums.length})]`;
      const [{ spec, givens }] = read(text);
      const isExcluded = (column, row) => differences.includes(column - row) || sums.includes(column + row);
      const squares = range(n).flatMap((row) =>
        range(n).flatMap((column) => (isExcluded(column, row) ? `${row},${column}` : [])),
      );
      expect(new Set(givens?.forbidden.map(String))).toEqual(new Set(squares));
      expect(count(nqueens.model(spec), { givens })).toBe(
        BigInt(boards([]).filter((board) => !board.some(isExcluded)).length),
      );
    }),
    { numRuns: 30 },
  );
  expect(() => read("n = 6\ndiffdiags = [6]")).toThrow("runs from -5 to 5");
  expect(() => read("n = 6\nnumsum = 2\nsumdiags = [6]")).toThrow("numsum must be the length");
});
