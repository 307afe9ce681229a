import { range } from "@puzzle-kit/core";
import { sidesAround, sidesOf } from "./spec.js";

/**
 * For the loop that has these `lines`, a test of whether some cells' clues decide every side by counting alone: round
 * a clue, and at a dot. It costs far less than a grade. The loop is known, so it tracks only which sides are decided.
 */
export function countingTest(size: number, lines: readonly number[]): (hasClue: readonly boolean[]) => boolean {
  // The sides of each cell, and then those at each dot.
  const cells = size * size;
  const groups = [
    ...range(cells).map((cell) => sidesAround(size, size, cell)),
    ...range((size + 1) ** 2).map((): number[] => []),
  ];
  for (const [side, { row, column, down, across }] of sidesOf(size, size).entries()) {
    groups[cells + row * (size + 1) + column].push(side);
    groups[cells + (row + down) * (size + 1) + column + across].push(side);
  }
  const groupsOf = lines.map((): number[] => []);
  for (const [group, sides] of groups.entries()) for (const side of sides) groupsOf[side].push(group);

  const linesIn = groups.map((sides) => sides.filter((side) => lines[side]).length);

  return (hasClue) => {
    const isDecided = lines.map(() => false);
    // By group: its undecided sides, and how many of those are lines.
    const open = groups.map((sides) => sides.length);
    const openLines = linesIn.slice();
    const waiting = range(cells);
    for (let group = waiting.pop(); group !== undefined; group = waiting.pop()) {
      const follows =
        group < cells
          ? hasClue[group] && (openLines[group] === 0 || openLines[group] === open[group])
          : open[group] === 1 || linesIn[group] - openLines[group] === 2;
      if (!follows || open[group] === 0) continue;
      for (const side of groups[group]) {
        if (isDecided[side]) continue;
        isDecided[side] = true;
        for (const other of groupsOf[side]) {
          open[other]--;
          openLines[other] -= lines[side];
          waiting.push(other);
        }
      }
    }
    return !isDecided.includes(false);
  };
}
