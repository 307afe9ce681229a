// Sketches of the builders that read values.

import type { Choice, Key, Total } from "@puzzle-kit/core";
import * as core from "@puzzle-kit/core";
import { type Cut, literal, mapped, type Sketch, shorter } from "./sketch.js";

type Variables = readonly number[];
/** Something for each choice, by variable and then by value. */
type PerChoice<T> = Readonly<Record<number, Readonly<Record<number, T>>>>;

function scoped<T>(table: PerChoice<T>, variables: Variables): PerChoice<T> {
  return Object.fromEntries(variables.map((variable) => [variable, table[variable]]));
}

function cutTable<T>(table: PerChoice<T>, variables: Variables, cut: Cut): PerChoice<T> {
  const row = (variable: number) =>
    Object.fromEntries(Object.entries(table[variable]).filter(([value]) => cut.allows(variable, Number(value))));
  return Object.fromEntries(cut.along(variables, variables).map((variable) => [cut.index(variable), row(variable)]));
}

export function lowered(total: Total, by: number): Total {
  if (typeof total === "number") return total - by;
  return Object.fromEntries(Object.entries(total).map(([bound, value]) => [bound, (value as number) - by]));
}

// A witness is tested while a model is drawn. Where a domain is empty, it has a value with no keys.

export function allDifferent(variables: Variables, keys?: PerChoice<Key>): Sketch {
  return {
    kind: "allDifferent",
    constraint: core.allDifferent(variables, keys && ((variable, value) => keys[variable][value] ?? value)),
    source: () =>
      `allDifferent(${literal(variables)}${keys ? `, (variable, value) => (${literal(scoped(keys, variables))})[variable][value]` : ""})`,
    cut: (cut) => allDifferent(cut.scope(variables), keys && cutTable(keys, variables, cut)),
    simpler: () => (keys ? [allDifferent(variables)] : []),
  };
}

export function claims(
  variables: Variables,
  keys: PerChoice<readonly Key[]>,
  quotas?: readonly { readonly key: Key; readonly min: number; readonly max: number }[],
): Sketch {
  return {
    kind: "claims",
    constraint: core.claims(variables, (variable, value) => keys[variable][value] ?? [], quotas && { quotas }),
    source: () =>
      `claims(${literal(variables)}, (variable, value) => (${literal(scoped(keys, variables))})[variable][value]${quotas ? `, ${literal({ quotas })}` : ""})`,
    cut(cut) {
      const claimed = variables.flatMap((each) => (cut.keeps(each) ? [] : (keys[each][cut.held(each)] ?? [])));
      const rest = quotas?.map(({ key, min, max }) => {
        const used = claimed.filter((each) => each === key).length;
        return { key, min: Math.max(0, min - used), max: Math.max(0, max - used) };
      });
      return claims(cut.scope(variables), cutTable(keys, variables, cut), rest);
    },
    *simpler() {
      const all = new Set(variables.flatMap((variable) => Object.values(keys[variable]).flat()));
      for (const kept of shorter([...all])) {
        const row = (variable: number) =>
          Object.entries(keys[variable]).map(([value, own]) => [value, own.filter((key) => kept.includes(key))]);
        const fewer = Object.fromEntries(variables.map((variable) => [variable, Object.fromEntries(row(variable))]));
        yield claims(
          variables,
          fewer,
          quotas?.filter(({ key }) => kept.includes(key)),
        );
      }
      for (const fewer of shorter(quotas ?? [])) yield claims(variables, keys, fewer.length > 0 ? fewer : undefined);
    },
  };
}

/** Lopsided, so that a search which swaps the two choices is caught. `weights` go by variable. */
export function lopsided(
  variables: Variables,
  weights: Readonly<Record<number, number>>,
  [modulus, factor, offset]: readonly number[],
): Sketch {
  return {
    kind: "pairwise",
    constraint: core.pairwise(
      variables,
      ([a, x], [b, y]) => (weights[a] + 2 * weights[b] + x * factor - y + offset) % modulus !== 0,
    ),
    source: () =>
      `pairwise(${literal(variables)}, ([a, x], [b, y]) => { const weights = ${literal(weights)}; return (weights[a] + 2 * weights[b] + x * ${factor} - y + ${offset}) % ${modulus} !== 0; })`,
    cut(cut) {
      const kept = cut.along(variables, variables).map((variable) => [cut.index(variable), weights[variable]]);
      return lopsided(cut.scope(variables), Object.fromEntries(kept), [modulus, factor, offset]);
    },
  };
}

export function bannedPairs(variables: Variables, pairs: readonly (readonly Choice[])[]): Sketch {
  const banned = new Set(pairs.map(String));
  return {
    kind: "pairwise",
    constraint: core.pairwise(variables, (a, b) => !banned.has(`${a},${b}`)),
    source: () => `pairwise(${literal(variables)}, (a, b) => !${literal([...banned])}.includes([a, b].join()))`,
    cut: (cut) =>
      bannedPairs(
        cut.scope(variables),
        pairs
          .filter((pair) => pair.every((choice) => cut.keeps(choice[0]) && cut.allows(...choice)))
          .map((pair) => pair.map(([variable, value]) => [cut.index(variable), value])),
      ),
    simpler: () => mapped(shorter(pairs), (fewer) => bannedPairs(variables, fewer)),
  };
}

export function sum(variables: Variables, total: Total, coefficients?: readonly number[]): Sketch {
  return {
    kind: "sum",
    constraint: core.sum(variables, total, { coefficients }),
    source: () =>
      `sum(${literal(variables)}, ${literal(total)}${coefficients ? `, ${literal({ coefficients })}` : ""})`,
    cut(cut) {
      const held = variables.reduce(
        (all, variable, i) => (cut.keeps(variable) ? all : all + (coefficients?.[i] ?? 1) * cut.held(variable)),
        0,
      );
      return sum(cut.scope(variables), lowered(total, held), coefficients && cut.along(variables, coefficients));
    },
    simpler: () => (coefficients ? [sum(variables, total)] : []),
  };
}

export function table(variables: Variables, rows: readonly (readonly number[])[]): Sketch {
  return {
    kind: "table",
    constraint: core.table(variables, rows),
    source: () => `table(${literal(variables)}, ${literal(rows)})`,
    cut: (cut) => table(cut.scope(variables), cut.rows(variables, rows)),
    simpler: () => mapped(shorter(rows), (fewer) => table(variables, fewer)),
  };
}

/** `moves` go by position, then by the state's place in `states`, then by value. The first state is the start. */
export function sequence(
  variables: Variables,
  states: readonly Key[],
  moves: readonly (readonly Readonly<Record<number, Key | undefined>>[])[],
  last?: readonly Key[],
): Sketch {
  return {
    kind: "sequence",
    constraint: core.sequence<Key>(variables, {
      start: states[0],
      next: (state, value, index) => moves[index][states.indexOf(state)][value],
      ...(last && { accepts: (state: Key) => last.includes(state) }),
    }),
    source: () =>
      `sequence(${literal(variables)}, { start: ${literal(states[0])}, next: (state, value, index) => ${literal(moves)}[index][${literal(states)}.indexOf(state)][value]${last ? `, accepts: (state) => ${literal(last)}.includes(state)` : ""} })`,
    cut(cut) {
      const possible = moves.map((byState, position) =>
        byState.map((byValue) =>
          Object.fromEntries(Object.entries(byValue).filter(([x]) => cut.allows(variables[position], Number(x)))),
        ),
      );
      return sequence(cut.scope(variables), states, cut.along(variables, possible), last);
    },
    *simpler() {
      if (last) yield sequence(variables, states, moves);
      for (const gone of states.length > 1 ? states : []) {
        const rest = states.filter((state) => state !== gone);
        const rerouted = (byValue: Readonly<Record<number, Key | undefined>>) =>
          Object.fromEntries(Object.entries(byValue).map(([value, to]) => [value, to === gone ? rest[0] : to]));
        const fewer = moves.map((byState) => byState.filter((_, i) => states[i] !== gone).map(rerouted));
        yield sequence(variables, rest, fewer, last);
      }
    },
  };
}

export function circuit(variables: Variables): Sketch {
  return {
    kind: "circuit",
    constraint: core.circuit(variables),
    source: () => `circuit(${literal(variables)})`,
    cut: (cut) => circuit(cut.scope(variables)),
  };
}
