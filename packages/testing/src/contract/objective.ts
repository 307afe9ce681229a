import { optimize } from "@puzzle-kit/core";
import { type Example, show } from "./example.js";

/** Few, since a node of clause learning costs far more than one of the plain search. */
const MAX_NODES = 2000;

/** `score` is pure, `optimize` accepts it, and no solution of the sample beats a proved optimum. */
export function assertObjective({ model, instance: { givens }, sample }: Example): void {
  if (!model.objective) return;
  const { goal, score } = model.objective;
  const hidden = new Set(model.hidden);
  const best = optimize(model, { givens, maxNodes: MAX_NODES });
  const scores = model.domains.map((domain, variable) => {
    const visible = hidden.has(variable) ? [] : domain;
    return new Map(visible.map((value) => [value, score(variable, value)]));
  });
  for (const [variable, own] of scores.entries()) {
    for (const [value, first] of own) {
      const again = score(variable, value);
      if (again !== first)
        throw new Error(`score is not pure: ${show([variable, value])} gave ${show(first)}, then ${show(again)}`);
    }
  }

  const total = (solution: readonly number[]): number =>
    Number(solution.reduce((sum, value, variable) => sum + BigInt(scores[variable].get(value) ?? 0), 0n));
  if (best.solution && total(best.solution) !== best.value) {
    throw new Error(`score is not pure: ${show(best.solution)} scored ${best.value}, then ${total(best.solution)}`);
  }
  if (best.status === "stopped") return;
  const sign = goal === "minimize" ? 1 : -1;
  const better = sample.find((solution) => best.value === undefined || sign * total(solution) < sign * best.value);
  if (better) throw new Error(`optimize misses the solution ${show(better)}, which scores ${total(better)}`);
}
