import { type Drawing, type Instance, type PartialAssignment, range, type View } from "@puzzle-kit/core";
import { cellOf, invalid, labelOf, MAX_SIZE, type StarBattleSpec, starIn, starredCells } from "./spec.js";

export function view({ spec, givens }: Instance<StarBattleSpec>, values: PartialAssignment): View {
  const { size, stars, regions } = spec;
  const cellsOf = (choices: readonly (readonly [number, number])[] = []) =>
    new Set(choices.filter(([, value]) => stars === 1 || value === 1).map((choice) => cellOf(spec, ...choice)));
  const given = cellsOf(givens?.required);
  const starred = new Set([...starredCells(spec, values), ...given].sort((a, b) => a - b));
  const draw = (): Drawing => {
    const blocked = cellsOf(givens?.forbidden);
    const cells = regions.map((region, cell) => ({
      row: Math.floor(cell / size),
      column: cell % size,
      region,
      ...(starred.has(cell) && { text: "*", glyph: "★", given: given.has(cell) }),
      ...(blocked.has(cell) && { blocked: true }),
      choices: [{ choice: starIn(spec, cell), text: "*" }],
    }));
    return { height: size, width: size, shading: "regions", regionNames: spec.labels, cells };
  };
  const lines = range(size);
  return {
    rows: lines.map((row) => lines.map((column) => (starred.has(row * size + column) ? "*" : ".")).join("")),
    line: [...starred].map((cell) => cell % size).join(" "),
    draw,
  };
}

/** While it is being painted, a board may have too few regions or too many, and then has no solution. */
export function paint(
  instance: Instance<StarBattleSpec>,
  row: number,
  column: number,
  region: number,
): Instance<StarBattleSpec> {
  const { size, regions } = instance.spec;
  const within = (value: number, end: number) => Number.isInteger(value) && value >= 0 && value < end;
  if (!within(row, size) || !within(column, size) || !within(region, MAX_SIZE)) {
    throw invalid(`cannot paint row ${row}, column ${column} with region ${region} on a board of size ${size}`);
  }
  const labels = [...instance.spec.labels];
  for (let spare = 0; labels.length <= region; spare++)
    if (!labels.includes(labelOf(spare))) labels.push(labelOf(spare));
  const { notes: _, ...rest } = instance;
  return { ...rest, spec: { ...instance.spec, regions: regions.with(row * size + column, region), labels } };
}
