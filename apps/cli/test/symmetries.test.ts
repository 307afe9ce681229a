import { expect, test } from "vitest";
import { cli, items, lines } from "./cli.js";

test("it says whether the group is larger than the declared one", async () => {
  const [plain, torus] = await Promise.all([
    cli("symmetries nqueens 5..6"),
    cli("symmetries nqueens 7 --variant toroidal"),
  ]);
  expect(lines(plain.stdout)).toEqual(
    [5, 6].map((size) => `size ${size}: a group of order 8, no larger than the declared one`),
  );
  // 49 shifts, 6 scalings, and the 8 maps that keep the four directions, up to scale.
  expect(lines(torus.stdout)[0]).toBe(`a group of order ${49 * 6 * 8}, larger than the declared one, of order 8`);
});

test("an item has the cycles of each generator, and the orbits", async () => {
  const [item] = items((await cli("symmetries sudoku 4 --format jsonl")).stdout);
  expect(item).toMatchObject({ instance: "4", groupOrder: "3072", declaredOrder: "3072", isLarger: false });
  expect(item.orbits.map((orbit) => orbit.length)).toEqual([64]);
  for (const { description, cycles } of item.generators) {
    expect(description).toMatch(/[↔→]/);
    expect(cycles[0].length).toBeGreaterThan(1);
  }
});

test("clues narrow the group, and what a clue settles does not widen it", async () => {
  const [corners, lopsided] = await Promise.all([
    cli("symmetries nurikabe 3...3/...../..1../...../3...3"),
    cli("symmetries slitherlink ...2.../..22.3./...1.2./223.31./.230.../..2..1./..2232."),
  ]);
  expect(lines(corners.stdout)[0]).toBe("a group of order 8, larger than the declared one, of order 1");
  expect(lines(lopsided.stdout)).toEqual(["a group of order 1, no larger than the declared one"]);
});
