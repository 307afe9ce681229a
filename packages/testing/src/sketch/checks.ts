// Sketches of rules that are written by hand, as a `check` and perhaps a `propagate`.
import type { Choice, Domains } from "@puzzle-kit/core";
import { literal, mapped, type Sketch, shorter } from "./sketch.js";

type Variables = readonly number[];
type Rows = readonly (readonly number[])[];

/** A `check` that the values are one of the rows, or that they are none. */
export function listed(variables: Variables, rows: Rows, isAllowed: boolean): Sketch {
  return {
    kind: "check",
    constraint: {
      variables,
      check: (values) => rows.some((row) => row.every((value, i) => value === values[i])) === isAllowed,
    },
    source: () => `{ variables: ${literal(variables)}, check: (values) => ${isAllowed ? "" : "!"}${among(rows)} }`,
    cut: (cut) => listed(cut.scope(variables), cut.rows(variables, rows), isAllowed),
    simpler: () => mapped(shorter(rows), (fewer) => listed(variables, fewer, isAllowed)),
  };
}

function among(rows: Rows): string {
  return `${literal(rows.map(String))}.includes(values.join())`;
}

/** Forbids some rows by `check`, with a propagator that rules out the last value of each. */
export function forbidding(variables: Variables, banned: Rows): Sketch {
  const propagate = (domains: Domains): void => {
    for (const row of banned) {
      if (!variables.every((variable, i) => domains.has(variable, row[i]))) continue;
      const open = [...variables.keys()].filter((i) => domains.size(variables[i]) > 1);
      if (open.length === 0) domains.fail();
      if (open.length === 1) domains.remove(variables[open[0]], row[open[0]]);
    }
  };
  return {
    kind: "propagator",
    constraint: { ...listed(variables, banned, false).constraint, propagate },
    source: () => `{
      variables: ${literal(variables)},
      check: (values) => !${among(banned)},
      propagate(domains) {
        const variables = ${literal(variables)};
        for (const row of ${literal(banned)}) {
          if (!variables.every((variable, i) => domains.has(variable, row[i]))) continue;
          const open = [...variables.keys()].filter((i) => domains.size(variables[i]) > 1);
          if (open.length === 0) domains.fail();
          if (open.length === 1) domains.remove(variables[open[0]], row[open[0]]);
        }
      },
    }`,
    cut: (cut) => forbidding(cut.scope(variables), cut.rows(variables, banned)),
    *simpler() {
      yield listed(variables, banned, false);
      for (const fewer of shorter(banned)) yield forbidding(variables, fewer);
    },
  };
}

/** A rising chain, with a propagator that works on bounds. */
export function rising(variables: Variables, gap: number): Sketch {
  const links = variables.slice(1).map((high, i) => [variables[i], high]);
  return {
    kind: "propagator",
    constraint: {
      variables,
      check: (values) => values.every((value, i) => i === 0 || values[i - 1] + gap <= value),
      propagate(domains) {
        for (const [low, high] of links) {
          const [least, greatest] = [domains.min(low), domains.max(high)];
          for (let x = domains.max(low); x + gap > greatest; x--) domains.remove(low, x);
          for (let y = domains.min(high); least + gap > y; y++) domains.remove(high, y);
        }
      },
    },
    source: () => `{
      variables: ${literal(variables)},
      check: (values) => values.every((value, i) => i === 0 || values[i - 1] + ${gap} <= value),
      propagate(domains) {
        for (const [low, high] of ${literal(links)}) {
          const [least, greatest] = [domains.min(low), domains.max(high)];
          for (let x = domains.max(low); x + ${gap} > greatest; x--) domains.remove(low, x);
          for (let y = domains.min(high); least + ${gap} > y; y++) domains.remove(high, y);
        }
      },
    }`,
    cut: (cut) => rising(cut.scope(variables), gap),
  };
}

/** A `check` with no structure to find. `weights` go by position. */
export function polynomial(variables: Variables, weights: readonly number[], start: number, modulus: number): Sketch {
  const total = (values: readonly number[]): number => values.reduce((all, x, i) => all + x * (x + weights[i]), start);
  return {
    kind: "check",
    constraint: { variables, check: (values) => total(values) % modulus !== 0 },
    source: () =>
      `{ variables: ${literal(variables)}, check: (values) => values.reduce((all, x, i) => all + x * (x + ${literal(weights)}[i]), ${start}) % ${modulus} !== 0 }`,
    cut(cut) {
      const held = total(variables.map((variable) => (cut.keeps(variable) ? 0 : cut.held(variable))));
      return polynomial(cut.scope(variables), cut.along(variables, weights), held, modulus);
    },
  };
}

/** A `check` on how many of some sets of choices are made in full. A choice names its variable by position. */
export function parity(
  variables: Variables,
  sets: readonly (readonly Choice[])[],
  modulus: number,
  wanted: number,
): Sketch {
  return {
    kind: "check",
    constraint: {
      variables,
      check: (values) => sets.filter((set) => set.every(([i, x]) => values[i] === x)).length % modulus === wanted,
    },
    source: () =>
      `{ variables: ${literal(variables)}, check: (values) => ${literal(sets)}.filter((set) => set.every(([i, x]) => values[i] === x)).length % ${modulus} === ${wanted} }`,
    cut(cut) {
      const kept = cut.along(variables, [...variables.keys()]);
      const possible = sets
        .filter((set) => set.every(([i, value]) => cut.allows(variables[i], value)))
        .map((set) => set.flatMap(([i, value]): Choice[] => (kept.includes(i) ? [[kept.indexOf(i), value]] : [])));
      return parity(cut.scope(variables), possible, modulus, wanted);
    },
    simpler: () => mapped(shorter(sets), (fewer) => parity(variables, fewer, modulus, wanted)),
  };
}
