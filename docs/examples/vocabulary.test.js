import {
  checkUniqueness,
  count,
  countClasses,
  findSolution,
  range,
  solutions,
  verifySymmetries,
} from "@puzzle-kit/core";
import { expect, test } from "vitest";
import { knightsTourModel } from "./knights-tour.js";
import { nonogramModel } from "./nonogram.js";
import { slitherlinkModel } from "./slitherlink.js";
import { staffRotaModel } from "./staff-rota.js";

const turned = (rows) => [...rows[0]].map((_, column) => rows.map((row) => row[column]).join(""));
const runsOf = (line) => (line.match(/#+/g) ?? []).map((run) => run.length);
const nonogramOf = (picture) => nonogramModel(picture.map(runsOf), turned(picture).map(runsOf));
const cellsOf = (picture) => [...picture.join("")].map((cell) => Number(cell === "#"));

test("a nonogram gives back the picture that its clues were read from", () => {
  const picture = [
    ".##...##..",
    "####.####.",
    "#########.",
    "##.###.##.",
    "#########.",
    ".##...##..",
    "..#####...",
    "...###....",
    "....#.....",
    "..........",
  ];
  expect(checkUniqueness(nonogramOf(picture))).toEqual({ verdict: "unique", solutions: [cellsOf(picture)] });
  expect([...solutions(nonogramModel([[2], [0], [1]], [[1, 1], [1]]))]).toEqual([cellsOf(["##", "..", "#."])]);
  expect(count(nonogramModel(Array(5).fill([1]), Array(5).fill([1])))).toBe(120n);
});

test("384 of the 3 x 3 pictures are their nonogram's only solution (OEIS A242876)", () => {
  const pictures = range(512).map((bits) =>
    range(9)
      .map((i) => ".#"[(bits >> i) & 1])
      .join("")
      .match(/.../g),
  );
  expect(pictures.filter((picture) => count(nonogramOf(picture)) === 1n)).toHaveLength(384);
});

test("a Slitherlink gives back the outline that its clues were read from", () => {
  const inside = ["###.##", "#.#.#.", "#.###.", "...#..", "##.###", ".###.#"];
  const differ = (r, c, s, d) => Number((inside[r]?.[c] === "#") !== (inside[s]?.[d] === "#"));
  const clue = (r, c) =>
    differ(r, c, r - 1, c) + differ(r, c, r + 1, c) + differ(r, c, r, c - 1) + differ(r, c, r, c + 1);
  const rows = range(6).map((r) =>
    range(6)
      .map((c) => ((r + 2 * c) % 5 ? clue(r, c) : "."))
      .join(""),
  );
  const across = range(7).flatMap((r) => range(6).map((c) => differ(r - 1, c, r, c)));
  const down = range(6).flatMap((r) => range(7).map((c) => differ(r, c - 1, r, c)));
  expect(checkUniqueness(slitherlinkModel(rows))).toEqual({ verdict: "unique", solutions: [[...across, ...down]] });
  expect([["4"], ["0"], ["33"], ["4.4"], ["...", "..."]].map((board) => count(slitherlinkModel(board)))).toEqual([
    1n,
    0n,
    1n,
    0n,
    40n,
  ]);
});

test("a 6 x 6 board has 9,862 closed knight's tours (OEIS A001230), 1,245 of them different; smaller ones have none", () => {
  expect([1, 2, 3, 4, 5].map((n) => count(knightsTourModel(n)))).toEqual([0n, 0n, 0n, 0n, 0n]);
  const model = knightsTourModel(6);
  expect([count(model), countClasses(model)]).toEqual([2n * 9862n, 1245n]);
});

test.each([8, 12])("a knight tours a board of side %i, whose symmetries are proved", (n) => {
  const model = knightsTourModel(n);
  expect(verifySymmetries(model)).toEqual(["proved", "proved", "proved"]);
  const next = findSolution(model, { maxNodes: 100_000 });
  const visited = new Set();
  for (let at = 0; !visited.has(at); at = next[at]) {
    visited.add(at);
    expect((Math.floor(at / n) - Math.floor(next[at] / n)) ** 2 + ((at % n) - (next[at] % n)) ** 2).toBe(5);
  }
  expect([visited.size, new Set(next).size]).toEqual([n * n, n * n]);
});

test("the rotas of three people over five days are those that keep the rules as written", () => {
  const isFair = (line) => !/[DN]{4}|ND|N.*N.*N/.test(line);
  const isCovered = (day) => /^[^N]*N[^N]*$/.test(day) && /^[^D]*D[^D]*D?[^D]*$/.test(day);
  const words = (length) =>
    range(length).reduce((all) => all.flatMap((word) => [..."-DN"].map((shift) => word + shift)), [""]);
  const days = words(3).filter(isCovered);
  const rotas = range(5).reduce(
    (all) =>
      all
        .flatMap((rota) => days.map((day) => rota.map((line, person) => line + day[person])))
        .filter((rota) => rota.every(isFair)),
    [["", "", ""]],
  );
  expect(rotas.length).toBeGreaterThan(100);
  const model = staffRotaModel(["Ann", "Bob", "Cy"], ["Mon", "Tue", "Wed", "Thu", "Fri"]);
  const letters = (week) => Object.values(week).map((shift) => ({ off: "-", day: "D", night: "N" })[shift]);
  const found = [...model.solutions()].map(({ shift }) => Object.values(shift).flatMap(letters).join(""));
  expect(found.sort()).toEqual(rotas.map((rota) => rota.join("")).sort());
  expect(countClasses(model)).toBe(BigInt(new Set(rotas.map((rota) => `${[...rota].sort()}`)).size));
});

test("a fortnight's nights need seven people, and exchanging them is proved", () => {
  const model = staffRotaModel(7, 14);
  expect(verifySymmetries(model)).toEqual(Array(6).fill("proved"));
  const { shift } = model.findSolution({ maxNodes: 100_000 });
  expect(shift.flat().filter((each) => each === "night")).toHaveLength(14);
});
