import { allDifferent, type Constraint, defineModel, type Model, named, range, sequence, sum } from "@puzzle-kit/core";
import { nameCell } from "../board.js";
import { digitWording } from "../digits.js";
import { type Cage, checkSpec, type KenkenSpec, labelOf } from "./spec.js";

export function kenkenModel(spec: KenkenSpec): Model {
  checkSpec(spec);
  const { size, cages } = spec;
  const side = range(size);
  const names = range(size * size).map((cell) => nameCell(size, cell));
  const wording = digitWording(names);
  const constraints = [
    ...side.map((row) => named(`row ${row + 1}`, allDifferent(side.map((column) => row * size + column)))),
    ...side.map((column) => named(`column ${column + 1}`, allDifferent(side.map((row) => row * size + column)))),
    ...cages.map((cage) => {
      const name = `the ${labelOf(cage)} cage at ${names[cage.cells[0]]}`;
      return named(name, makes(cage, size), ({ action, choice }) =>
        action === "remove" ? `no way that is left to make ${name} has ${wording.choice(...choice)}` : undefined,
      );
    }),
  ];
  const numbers = range(1, size + 1);
  return defineModel({ domains: names.map(() => numbers), constraints, names, wording });
}

function makes({ cells, target, operator }: Cage, size: number): Constraint {
  if (operator === "+" || cells.length === 1) return sum(cells, target);
  if (operator === "*") {
    const next = (left: number, value: number) => (left % value === 0 ? left / value : undefined);
    return sequence(cells, { start: target, next, accepts: (left) => left === 1 });
  }
  const fits = (total: number, product: number, largest: number): boolean =>
    (!operator && (total === target || product === target)) ||
    (operator !== "/" && 2 * largest - total === target) ||
    (operator !== "-" && largest * largest === target * product);
  if (cells.length === 2) return { variables: cells, check: ([a, b]) => fits(a + b, a * b, Math.max(a, b)) };
  // The state is what `fits` takes. A total or a product that can no longer matter is infinite, so that states merge.
  const totalsIn = (state: string) => state.split(" ").map(Number) as Parameters<typeof fits>;
  return sequence(cells, {
    start: "0 1 0" as string,
    next(state, value) {
      const [before, factor, largest] = totalsIn(state);
      const [total, product] = [before + value, factor * value];
      const adds = total <= Math.max(target, 2 * size);
      const multiplies = product <= size ** 2 || (product <= target && target % product === 0);
      if (!adds && !multiplies) return undefined;
      return `${adds ? total : Infinity} ${multiplies ? product : Infinity} ${Math.max(largest, value)}`;
    },
    accepts: (state) => fits(...totalsIn(state)),
  });
}
