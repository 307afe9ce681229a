import { type Drawing, type Instance, type PartialAssignment, range, type View } from "@puzzle-kit/core";
import { type KenkenSpec, labelOf } from "./spec.js";

export function view({ spec: { size, cages } }: Instance<KenkenSpec>, values: PartialAssignment): View {
  const texts = range(size * size).map((cell) => String(values[cell] ?? "."));
  const draw = (): Drawing => {
    const cageOf = new Map(cages.flatMap(({ cells }, cage) => cells.map((cell) => [cell, cage])));
    return {
      height: size,
      width: size,
      regionNames: cages.map(labelOf),
      cells: texts.map((text, cell) => ({
        row: Math.floor(cell / size),
        column: cell % size,
        region: cageOf.get(cell),
        ...(values[cell] != null && { text }),
        choices: range(1, size + 1).map((value) => ({ choice: [cell, value], text: String(value) })),
      })),
    };
  };
  return { rows: range(size).map((row) => texts.slice(row * size, (row + 1) * size).join(" ")), draw };
}
