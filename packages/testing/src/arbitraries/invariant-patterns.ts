import type { Choice, Total } from "@puzzle-kit/core";
import { sequence, table } from "../sketch/builders.js";
import { forbidding, listed } from "../sketch/checks.js";
import { GRAPH_KINDS, graphRule, howMany, isTrue, type Part, when } from "../sketch/compounds.js";
import type { Sketch } from "../sketch/sketch.js";
import type { Dice } from "./dice.js";
import { type InvariantRule, type SymmetricSetting, withoutRepeats } from "./invariant-rules.js";

const MOST_IMAGES = 40;
const KINDS_WITH_EDGES = [...GRAPH_KINDS, "regions"] as const;
const REGIONS: readonly (readonly [number, Total])[] = [
  [0, { min: 1 }],
  [1, { max: 2 }],
];

/** A condition that reads nothing but choices, by their numbers, so that it has an image under any permutation. */
type Pattern = number | Compound;

type Compound =
  | { readonly kind: "howMany"; readonly parts: Pattern[]; readonly min: number; readonly max: number }
  | { readonly kind: "when"; readonly parts: Pattern[] }
  | { readonly kind: "sequence" | "table" | "check" | "propagator"; readonly parts: number[] }
  | { readonly kind: (typeof KINDS_WITH_EDGES)[number]; readonly parts: Pattern[]; readonly ends: number[][] };

function drawCompound(dice: Dice, setting: SymmetricSetting, depth: number): Compound {
  const choice = (): number => dice.between(0, setting.choices.length - 1);
  const part = (): Pattern => (depth > 1 && dice.oneIn(3) ? drawCompound(dice, setting, depth - 1) : choice());
  const kind = dice.pick(["howMany", "howMany", "when", "when", "sequence", "graph", "nogood"] as const);
  if (kind === "when") return { kind, parts: [part(), part()] };
  if (kind === "sequence") return { kind, parts: dice.list(2, 4, choice) };
  if (kind === "nogood")
    return { kind: dice.pick(["table", "check", "propagator"] as const), parts: dice.list(1, 2, choice) };
  const parts = dice.list(2, 4, part);
  if (kind === "howMany") return { kind, parts, min: dice.between(0, 1), max: dice.between(1, 3) };
  return { kind: dice.pick(KINDS_WITH_EDGES), parts, ends: parts.map(() => [dice.between(0, 2), dice.between(0, 2)]) };
}

function moved(pattern: Pattern, element: readonly number[]): Pattern {
  if (typeof pattern === "number") return element[pattern];
  return { ...pattern, parts: pattern.parts.map((part) => moved(part, element)) } as Compound;
}

function build(pattern: Pattern, setting: SymmetricSetting): Part {
  return typeof pattern === "number" ? setting.choices[pattern] : buildCompound(pattern, setting);
}

function buildCompound(pattern: Compound, setting: SymmetricSetting): Sketch {
  const parts = pattern.parts.map((part) => build(part, setting));
  if (pattern.kind === "howMany") return howMany(parts, { min: pattern.min, max: pattern.max });
  if (pattern.kind === "when") return when(parts[0], parts[1]);
  if ("ends" in pattern) {
    const edges = pattern.ends.map(([from, to], i) => [from, to, parts[i]] as const);
    return graphRule(pattern.kind, { nodes: 3, edges }, pattern.kind === "regions" ? REGIONS : []);
  }
  const [variables, values] = [0, 1].map((i) => parts.map((choice) => (choice as Choice)[i]));
  // A table says that all the choices are made; a check, that not all are; a sequence, that no two neighbours are.
  if (pattern.kind === "table") return table(variables, [values]);
  if (pattern.kind === "check") return listed(variables, [values], false);
  if (pattern.kind === "propagator") return forbidding(variables, [values]);
  const moves = variables.map((variable, i) =>
    [1, undefined].map((next) =>
      Object.fromEntries(setting.domains[variable].map((x) => [x, x === values[i] ? next : 0])),
    ),
  );
  return sequence(variables, [0, 1], moves);
}

function imagesOf(pattern: Pattern, { group }: SymmetricSetting): Pattern[] {
  return withoutRepeats(group.map((element) => moved(pattern, element)));
}

/** One `howMany` of every image of a condition. */
const tally: InvariantRule = (dice, setting) => {
  const compound = imagesOf(drawCompound(dice, setting, 2), setting);
  const parts =
    compound.length <= MOST_IMAGES ? compound : imagesOf(dice.between(0, setting.choices.length - 1), setting);
  const exact = parts.filter((part) => isTrue(build(part, setting), setting.witness)).length;
  const pattern: Compound = {
    kind: "howMany",
    parts,
    min: exact - dice.between(0, 1),
    max: exact + dice.between(0, 1),
  };
  return [buildCompound(pattern, setting)];
};

/** One graph that the group maps onto itself: its nodes are the images of two choices, and its edges of a few. */
const graph: InvariantRule = (dice, setting) => {
  const { choices, group } = setting;
  const starts = dice.list(1, 2, () => dice.between(0, choices.length - 1));
  const points = [...new Set(starts.flatMap((start) => group.map((element) => element[start])))];
  const byNodes = !dice.oneIn(3);
  const edges = dice
    .list(1, 2, () => {
      const ends = [dice.pick(points), dice.pick(points)];
      const label = byNodes && !dice.oneIn(4) ? undefined : dice.between(0, choices.length - 1);
      const images = group.map((element) => {
        const [from, to] = ends.map((end) => points.indexOf(element[end])).sort((a, b) => a - b);
        return [from, to, label === undefined || choices[element[label]]] as const;
      });
      return withoutRepeats(images);
    })
    .flat();
  if (edges.length > MOST_IMAGES) return tally(dice, setting);
  // The group would move the nodes that regions start from.
  const kind = dice.pick(GRAPH_KINDS);
  const shape = { nodes: byNodes ? points.map((point) => choices[point]) : points.length, edges };
  return [graphRule(kind, shape)];
};

/** A constraint for each image of a pattern. */
const copies: InvariantRule = (dice, setting) => {
  const images = imagesOf(drawCompound(dice, setting, 3), setting) as Compound[];
  if (images.length > MOST_IMAGES) return graph(dice, setting);
  return images.map((image) => buildCompound(image, setting));
};

/** Invariant rules that are made of conditions. */
export const INVARIANT_PATTERNS: readonly InvariantRule[] = [copies, copies, copies, tally, graph, graph];
