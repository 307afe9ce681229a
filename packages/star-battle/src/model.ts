import { defineModel, type Model, type ModelDefinition, range, type Wording } from "@puzzle-kit/core";
import { COLUMNS, NO_TOUCHING, REGIONS, starBattleConstraints } from "./constraints.js";
import { cellOf, type StarBattleSpec } from "./spec.js";
import { starBattleSymmetries } from "./symmetries.js";

export function modelOf(spec: StarBattleSpec): Model {
  const { size, stars } = spec;
  const names =
    stars === 1
      ? range(size).map((row) => `the star in row ${row + 1}`)
      : range(size * size).map((cell) => nameCell(size, cell));
  return defineModel({ ...rulesOf(spec), symmetries: starBattleSymmetries(spec), names, wording: wordingOf(spec) });
}

/** For the generator's drafts, which are solved once and never shown. */
export function draftModel(spec: StarBattleSpec): Model {
  return defineModel(rulesOf(spec));
}

function rulesOf(spec: StarBattleSpec): ModelDefinition {
  const { size, stars } = spec;
  const domain = range(stars === 1 ? size : 2);
  return {
    domains: range(stars === 1 ? size : size * size).map(() => domain),
    constraints: starBattleConstraints(spec),
  };
}

function nameCell(size: number, cell: number): string {
  return `row ${Math.floor(cell / size) + 1}, column ${(cell % size) + 1}`;
}

function wordingOf(spec: StarBattleSpec): Wording {
  const { size, stars, labels } = spec;
  const place = (variable: number, value: number) => nameCell(size, cellOf(spec, variable, value));
  const content = (value: number) => (stars === 1 || value === 1 ? "a star" : "no star");
  return {
    choice: (variable, value) => `${content(value)} in ${place(variable, value)}`,
    place,
    isBlank: (_, value) => stars > 1 && value === 0,
    value: (_, value) => (stars === 1 ? `column ${value + 1}` : content(value)),
    key: (key, { name }) => {
      if (name === NO_TOUCHING) return `the 2x2 block at ${nameCell(size, Number(key))}`;
      if (name === COLUMNS) return `the star in column ${Number(key) + 1}`;
      return name === REGIONS ? `the star in region ${labels[Number(key)]}` : `the remaining stars in ${name}`;
    },
  };
}
