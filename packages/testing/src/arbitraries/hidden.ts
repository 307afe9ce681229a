import { type Choice, PuzzleKitError, range } from "@puzzle-kit/core";
import type { Permutation } from "../group.js";
import { table } from "../sketch/builders.js";
import { listed } from "../sketch/checks.js";
import { howMany, when } from "../sketch/compounds.js";
import type { Sketch } from "../sketch/sketch.js";
import type { Dice } from "./dice.js";
import { made, type SymmetricSetting, withoutRepeats } from "./invariant-rules.js";
import { combinations, type Setting } from "./rules.js";

export type Hiding = "none" | "determined" | "any";

const MOST_HELPERS = 5;
/** Helpers multiply the assignments that an oracle may try; this keeps them within a Latin square's with one more bit. */
const MOST_ASSIGNMENTS = 40_000;

export function readHiding(options: { readonly hidden?: Hiding | undefined } | undefined): Hiding {
  const hiding = typeof options === "string" ? undefined : (options?.hidden ?? "none");
  if (hiding === "none" || hiding === "determined" || hiding === "any") return hiding;
  throw new PuzzleKitError(
    "INVALID_INPUT",
    `write { hidden: "none" }, "determined" or "any", not ${JSON.stringify(options)}`,
  );
}

/** A rule that makes a variable a function of up to two earlier ones, and keeps the witness. */
function drawDefinition(dice: Dice, { domains, witness }: Setting, helper: number): Sketch {
  const inputs = dice.sample(range(helper), dice.between(1, 2));
  const variables = [...inputs, helper];
  const rows = combinations(domains, inputs).map((row) => [
    ...row,
    row.every((value, i) => value === witness[inputs[i]]) ? witness[helper] : dice.pick(domains[helper]),
  ]);
  const kind = dice.pick(["table", "check", "howMany"]);
  if (kind === "table") return table(variables, rows);
  if (kind === "check") return listed(variables, rows, true);
  const cases = rows.map((row) =>
    howMany(
      variables.map((variable, i): Choice => [variable, row[i]]),
      variables.length,
    ),
  );
  return howMany(cases, { min: 1 });
}

/** Which variables of a model with no symmetries are hidden, and the rules that determine them, if any must. */
export function drawHidden(dice: Dice, setting: Setting, hiding: Hiding): { hidden: number[]; definitions: Sketch[] } {
  const size = setting.domains.length;
  if (hiding === "any") {
    return {
      hidden: dice.sample(range(size), dice.oneIn(10) ? size : dice.between(1, Math.ceil(size / 2))),
      definitions: [],
    };
  }
  const helped =
    hiding === "determined" && size > 1 && setting.domains.every(({ length }) => length > 0) && dice.oneIn(4);
  const hidden = helped ? range(size - dice.between(1, Math.min(2, size - 1)), size) : [];
  return { hidden, definitions: hidden.map((helper) => drawDefinition(dice, setting, helper)) };
}

/** A setting with more variables, the rules that tie them to the others, and how the group's elements move them. */
interface Helpers {
  readonly setting: SymmetricSetting;
  readonly definitions: readonly Sketch[];
  extend(element: Permutation): Permutation;
}

/**
 * Adds a bit for each image of a set of choices, which says whether any of them is made. A `loose` bit may also be set
 * where none is. `undefined` where no set has few enough images.
 */
export function drawOrbitHelpers(dice: Dice, setting: SymmetricSetting, loose: boolean): Helpers | undefined {
  const { domains, choices, witness, group } = setting;
  const imageOf = (set: readonly number[], element: Permutation): number[] =>
    set.map((choice) => element[choice]).sort((a, b) => a - b);
  const assignments = domains.reduce((all, { length }) => all * length, 1);
  const most = Math.min(MOST_HELPERS, Math.log2(MOST_ASSIGNMENTS / assignments));
  for (let attempt = 0; attempt < 8; attempt++) {
    // Later attempts close the set under an element, which leaves it fewer images.
    const seed = new Set(dice.sample(range(choices.length), dice.between(1, 2)));
    const elements = dice.list(attempt >> 1, attempt >> 1, () => dice.pick(group));
    for (const choice of seed) for (const element of elements) seed.add(element[choice]);
    const sets = withoutRepeats(group.map((element) => imageOf([...seed], element)));
    if (sets.length > most) continue;

    const members = sets.map((set) => set.map((choice) => choices[choice]));
    const bit = (i: number, value: number): Choice => [domains.length + i, value];
    const extend = (element: Permutation): Permutation => [
      ...element,
      ...sets.flatMap((set) => {
        const target = sets.map(String).indexOf(`${imageOf(set, element)}`);
        return [0, 1].map((value) => choices.length + 2 * target + value);
      }),
    ];
    const definitions = members.map((set, i) => {
      const any = howMany(set, { min: 1 });
      return loose ? when(any, bit(i, 1)) : howMany([bit(i, 0), any], 1);
    });
    const larger = {
      domains: [...domains, ...sets.map(() => [0, 1])],
      choices: [...choices, ...sets.flatMap((_, i) => [bit(i, 0), bit(i, 1)])],
      witness: [...witness, ...members.map((set) => Math.min(1, made(set, witness)))],
      group: group.map(extend),
    };
    return { setting: larger, definitions, extend };
  }
  return undefined;
}

/** Some variables, with all that the group moves their choices to: seldom every one. */
export function drawOrbitsOfVariables(dice: Dice, { domains, choices, group }: SymmetricSetting): number[] {
  const orbits: Set<number>[] = [];
  for (const start of range(domains.length)) {
    if (orbits.some((orbit) => orbit.has(start))) continue;
    const orbit = new Set([start]);
    for (const variable of orbit) {
      for (const choice of range(choices.length).filter((i) => choices[i][0] === variable)) {
        for (const element of group) orbit.add(choices[element[choice]][0]);
      }
    }
    orbits.push(orbit);
  }
  const count = dice.oneIn(10) ? orbits.length : orbits.length > 1 ? dice.between(1, orbits.length - 1) : 0;
  return dice.sample(orbits, count).flatMap((orbit) => [...orbit]);
}
