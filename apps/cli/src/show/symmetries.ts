import type { Choice, Model, Symmetry } from "@puzzle-kit/core";
import { describeChoice, describeVariable } from "@puzzle-kit/core/internal";
import { plural } from "../io/text.js";

/** About the characters of cycles in one description. */
const ROOM = 70;

/** The orbits of the choices that move. Under one symmetry they are its cycles, in order. */
export function orbitsOf(model: Model, symmetries: readonly Symmetry[]): Choice[][] {
  const seen = model.domains.map(() => new Set<number>());
  const orbits: Choice[][] = [];
  for (const [variable, domain] of model.domains.entries()) {
    for (const value of domain) {
      const orbit: Choice[] = [];
      const meet = (choice: Choice): void => {
        if (seen[choice[0]].has(choice[1])) return;
        seen[choice[0]].add(choice[1]);
        orbit.push(choice);
      };
      meet([variable, value]);
      for (const choice of orbit) for (const symmetry of symmetries) meet(symmetry(...choice));
      if (orbit.length > 1) orbits.push(orbit);
    }
  }
  return orbits;
}

/** What a symmetry does: to whole variables and to values, where it treats them all alike, and otherwise to choices. */
export function describeSymmetry(model: Model, symmetry: Symmetry): string {
  const cycles = orbitsOf(model, [symmetry]);
  const [variables, values] = [0, 1].map((side) => cyclesOn(cycles, side));
  const changed = new Set(cycles.flat().map(([variable]) => variable));
  const moved = cycles.flat().length;
  const isWhole = [...changed].reduce((all, variable) => all + model.domains[variable].length, 0) === moved;
  // Part of a variable may stay behind only where the variable itself does.
  const areNamed = new Set([...changed].map((variable) => describeVariable(model, variable))).size === changed.size;
  if (!variables || !values || !areNamed || (variables.length > 0 && values.length === 0 && !isWhole)) {
    return `moves ${plural(moved, "choice")}: ${showCycles(cycles, (choice) => describeChoice(model, ...choice))}`;
  }
  const ofValues = `values ${showCycles(values, String)}`;
  if (variables.length === 0) {
    const [first] = changed;
    const where = changed.size === 1 ? describeVariable(model, first) : plural(changed.size, "variable");
    return `${ofValues} in ${changed.size === model.domains.length && changed.size > 1 ? "every variable" : where}`;
  }
  const ofVariables = showCycles(variables, (variable) => describeVariable(model, variable));
  return `moves ${plural(variables.flat().length, "variable")}: ${ofVariables}${values.length > 0 ? `; and ${ofValues}` : ""}`;
}

/** The cycles of the variables, or of the values, of choices; undefined if one of them has two images or sources. */
function cyclesOn(cycles: readonly Choice[][], side: number): number[][] | undefined {
  const images = new Map<number, number>();
  for (const cycle of cycles) {
    for (const [at, choice] of cycle.entries()) {
      const image = cycle[(at + 1) % cycle.length][side];
      if ((images.get(choice[side]) ?? image) !== image) return undefined;
      images.set(choice[side], image);
    }
  }
  const found: number[][] = [];
  for (const start of [...images.keys()].sort((a, b) => a - b)) {
    const cycle: number[] = [];
    for (let item = start; images.has(item); ) {
      const image = images.get(item) as number;
      images.delete(item);
      cycle.push(item);
      item = image;
    }
    if (cycle.length > 1) found.push(cycle);
  }
  return found;
}

function showCycles<T>(cycles: readonly (readonly T[])[], name: (item: T) => string): string {
  let text = "";
  for (const cycle of cycles) {
    if (text.length > ROOM / 2) return `${text}; …`;
    if (text) text += "; ";
    for (const [at, item] of cycle.entries()) {
      if (at > 1 && text.length > ROOM) return `${text} → …`;
      text += (at === 0 ? "" : cycle.length === 2 ? " ↔ " : " → ") + name(item);
    }
  }
  return text;
}
