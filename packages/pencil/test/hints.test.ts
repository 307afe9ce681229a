import { findSolution, hints } from "@puzzle-kit/core";
import { expect, test } from "vitest";
import { hashi, kakuro, kenken, nonogram, nurikabe, slitherlink } from "../src/index.js";

const clues = (picture: string) => ({
  grid: picture.split("/").map((row) => [...row].map((mark) => (mark === "." ? null : Number(mark)))),
});
const cages = [
  { cells: [0, 1], target: 3, operator: "+" },
  { cells: [0, 3], target: 3, operator: "*" },
  { cells: [4, 5], target: 3, operator: "+" },
];

test.each(
  Object.entries({
    Hashi: hashi.model(clues("3.3/.../1.1")),
    Kakuro: kakuro.model({
      grid: [
        [{}, { down: 4 }, { down: 6 }],
        [{ across: 3 }, null, null],
        [{ across: 7 }, null, null],
      ],
    }),
    KenKen: kenken.model({ size: 3, cages }),
    nonogram: nonogram.model({ rows: [[3], [1], [1, 1]], columns: [[1, 1], [2], [1, 1]] }),
    Nurikabe: nurikabe.model(clues("2../..1")),
    Slitherlink: slitherlink.model(clues("33")),
  }),
)("%s is finished by hints that name its rules and places", (_genre, model) => {
  const path = [...hints(model)];
  for (const { reason, constraints } of path) {
    if (!constraints[0].sentence) expect(reason).toContain(constraints[0].name);
    expect(reason).not.toMatch(/(variable|constraint) \d/);
  }
  const placed = new Map(path.filter(({ action }) => action === "place").map(({ choice }) => choice));
  const visible = findSolution(model).slice(0, model.hidden?.[0]);
  expect(visible.map((_, at) => placed.get(at) ?? (model.domains[at].length === 1 && model.domains[at][0]))).toEqual(
    visible,
  );
});
