import { range, type Total } from "@puzzle-kit/core";
import { GRAPH_KINDS, type GraphSketch, graphRule, howMany, isTrue, type Part, when } from "../sketch/compounds.js";
import type { Sketch } from "../sketch/sketch.js";
import type { Dice } from "./dice.js";
import { RULES, type Rule, type Setting } from "./rules.js";

const DEPTH = 3;

/** A rule that gets its conditions from `draw`. */
type NestingRule = (dice: Dice, setting: Setting, draw: () => Part) => Sketch;

const counting: NestingRule = (dice, { witness }, draw) => {
  const conditions = dice.list(dice.oneIn(8) ? 0 : 1, 4, draw);
  const exact = conditions.filter((condition) => isTrue(condition, witness)).length;
  const [min, max] = [exact - dice.between(-1, 1), exact + dice.between(0, 1)];
  const total = dice.pick([exact, exact, 0, { min: 1 }, { min }, { max }, { min, max }]);
  return howMany(conditions, total);
};

const implication: NestingRule = (_dice, _setting, draw) => when(draw(), draw());

/** Often a ring with chords, since edges drawn at random seldom make one piece or one cycle. */
function drawGraph(dice: Dice, draw: () => Part): GraphSketch {
  const size = dice.pick([0, 1, 2, 3, 3, 4, 4, 5]);
  const nodes = dice.oneIn(2) ? size : range(size).map(() => dice.oneIn(3) || draw());
  const ring = dice.oneIn(3) ? [] : range(size).map((node) => [node, (node + 1) % size]);
  const chords = dice.list(0, size > 0 ? 3 : 0, () => [dice.between(0, size - 1), dice.between(0, size - 1)]);
  const edges = dice.sample([...ring, ...chords]).map(([from, to]): GraphSketch["edges"][number] => {
    if (!dice.oneIn(typeof nodes === "number" ? 5 : 2)) return [from, to, draw()];
    return dice.oneIn(2) ? [from, to] : [from, to, true];
  });
  return { nodes, edges };
}

const graphRules = GRAPH_KINDS.map(
  (kind): NestingRule =>
    (dice, _setting, draw) =>
      graphRule(kind, drawGraph(dice, draw)),
);

const islands: NestingRule = (dice, _setting, draw) => {
  const graph = drawGraph(dice, draw);
  const seeds = dice.sample(
    range(typeof graph.nodes === "number" ? graph.nodes : graph.nodes.length),
    dice.between(1, 2),
  );
  const sizes = seeds.map((node): [number, Total] => {
    const size = dice.between(1, 4);
    return [node, dice.pick([size, { min: 1 }, { min: size }, { max: size }])];
  });
  return graphRule("regions", graph, sizes);
};

const NESTING: readonly NestingRule[] = [counting, implication, ...graphRules, islands];

/** Draws choices, now and then of a value outside the domain; constraints; and conditions that it has drawn before. */
function conditionSource(dice: Dice, setting: Setting, depth: number, drawn: Part[]): () => Part {
  const { domains, witness } = setting;
  const fresh = (): Part => {
    if (depth > 1 && dice.oneIn(6)) {
      return dice.pick(NESTING)(dice, setting, conditionSource(dice, setting, depth - 1, drawn));
    }
    if (domains.length === 0 || dice.oneIn(5)) return dice.pick(RULES)(dice, setting);
    const variable = dice.between(0, domains.length - 1);
    if (domains[variable].length === 0 || dice.oneIn(15)) return [variable, dice.between(-9, 9)];
    return [variable, dice.oneIn(3) ? witness[variable] : dice.pick(domains[variable])];
  };
  return () => {
    const condition = drawn.length > 0 && dice.oneIn(8) ? dice.pick(drawn) : fresh();
    drawn.push(condition);
    return condition;
  };
}

/** Rules that are made of conditions. */
export const NESTING_RULES: readonly Rule[] = NESTING.map(
  (rule) => (dice, setting) => rule(dice, setting, conditionSource(dice, setting, DEPTH, [])),
);
