import { ascending, type Shape } from "../engine/primitive.js";
import { tourPrimitives } from "../engine/primitives/tour.js";
import { requireArray } from "../model/rule.js";
import type { Constraint } from "../model/types.js";
import { requireNoMore } from "./arguments.js";
import { lowerUnary } from "./check.js";
import { build, type Kind } from "./kind.js";

/**
 * One tour through all the variables. Each value says which comes next, by its position in `variables`, counted
 * from 0. A value that is no position breaks the rule. A lone variable must take 0, and with none the rule holds.
 *
 * @throws {@link PuzzleKitError} `INVALID_MODEL` if `variables` is not an array.
 * @example
 * ```ts
 * import { circuit, count, defineModel, range } from "@puzzle-kit/core";
 *
 * const roundTrips = defineModel({ domains: range(5).map(() => range(5)), constraints: [circuit(range(5))] });
 * console.log(count(roundTrips)); // 24n
 * ```
 */
export function circuit(variables: readonly number[]): Constraint;
export function circuit(variables: readonly number[], ...rest: unknown[]): Constraint {
  requireNoMore(rest, "circuit([variables])");
  return build(requireArray(variables, "the variables of circuit"), CIRCUIT, (next) => {
    let steps = 1;
    for (let at = next[0]; at !== 0 && steps <= next.length; at = next[at]) steps++;
    return next.length === 0 || steps === next.length;
  });
}

const CIRCUIT: Kind = {
  name: "circuit",
  digest() {},
  lower({ variables }, to) {
    if (variables.length < 2) return lowerUnary(to, variables[0], ([value = 0]) => value === 0);
    const [tails, heads, choices]: number[][] = [[], [], []];
    const [leaving, entering] = [0, 1].map(() => variables.map((): number[] => []));
    variables.forEach((variable, tail) => {
      for (const [index, head] of to.choices.values[variable].entries()) {
        const choice = to.firstOf(variable) + index;
        to.budget.tick();
        if (head === tail || !entering[head]) {
          to.exclude(choice);
          continue;
        }
        tails.push(tail);
        heads.push(head);
        choices.push(choice);
        leaving[tail].push(choice);
        entering[head].push(choice);
      }
    });
    // A tour read backwards is a tour.
    const shape: Shape = (names) => {
      const [outs, ins] = [leaving, entering].map((lists) => lists.map((list) => ascending(list.map(names.of)).join()));
      const text = (a: string[], b: string[]): string =>
        a
          .map((each, node) => `${each}>${b[node]}`)
          .sort()
          .join(" ");
      return `circuit ${[text(outs, ins), text(ins, outs)].sort()[0]}`;
    };
    const [chains, reach] = tourPrimitives(variables, { tails, heads, choices });
    // These follow from the tour, so a condition has no use for them.
    for (const arcs of to.isNested ? [] : entering) to.key(arcs, 1, 1);
    to.custom(reach, shape);
    to.speedUp(chains);
  },
};
