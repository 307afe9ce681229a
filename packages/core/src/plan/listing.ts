import type { State } from "../engine/state.js";
import type { SolutionsOptions } from "../model/options.js";
import type { Solution } from "../model/types.js";
import { hasGivens, type Problem, rootState } from "../network/problem.js";
import { seeded } from "../support/random.js";
import { listedGroup, NO_GROUP, wholeGroup } from "../symmetry/group.js";
import { LargeGroup } from "../symmetry/large.js";
import { keepsSet, leastImage, transversal } from "../symmetry/listed.js";
import { compare } from "../symmetry/permutation.js";
import { firstOfClass } from "../symmetry/representatives.js";
import { declaredGenerators, testClass } from "../symmetry/verify.js";
import { Executor } from "./executor.js";
import { fewClasses } from "./few-classes.js";
import { plan } from "./planner.js";
import { loaded } from "./refuter.js";

/** In nanoseconds. Nobody reads a list this long to its end, so what matters is how soon it starts. */
const ENDLESS = 1e12;
/** In nanoseconds. A list this short is done before the kernel would be loaded. */
const BRIEF = 1e4;

/** Nodes without a solution, beyond a few descents, after which it pays to ask whether there can be any. */
const BARREN_NODES = 500;

/** Every solution, or one of each class. The order depends on the options, but not on how many are read. */
export function* listSolutions(problem: Problem, options: SolutionsOptions): Generator<Solution> {
  const { network, budget } = problem;
  const { choices } = network;
  const { upToSymmetry = false, useSymmetry = true } = options;
  const inOrder = options.order === "lexicographic";
  const ofClasses = upToSymmetry ? declaredGenerators(problem, true) : undefined;
  const executor = Executor.at(problem);
  if (!executor) return;
  const isWorthTrying = ofClasses && !hasGivens(problem) && !listedGroup(problem, ofClasses);
  const few = isWorthTrying ? fewClasses(executor.state, ofClasses.permutations) : undefined;
  if (few) return yield* few.map(([least]) => choices.solution(least));
  const cost = inOrder ? 0 : network.hasConflictTable ? executor.assess(true).cost : Infinity;
  const isEndless = cost > ENDLESS;
  // With no strategy, the executor weighs the kernel against the search for each part.
  const strategy = isEndless ? { random: seeded(0) } : cost < BRIEF ? { inOrder } : undefined;

  const skips = useSymmetry && !inOrder && (upToSymmetry || !isEndless);
  const generators = ofClasses ?? (skips ? declaredGenerators(problem) : undefined);
  // Restoring a large group's images would take as long as finding them, so a full list goes without it.
  const group = (generators && (upToSymmetry ? wholeGroup : listedGroup)(problem, generators)) ?? NO_GROUP;
  const isLarge = group instanceof LargeGroup;
  const isFirst = isLarge ? firstOfClass(group, budget) : undefined;
  const listed = isLarge || group.length === 1 ? undefined : group;
  const sampled = generators?.verdicts.includes("sampled") ? generators : undefined;

  const everything = { take: [], drop: [], isReduced: false, planned: 1 };
  const parts = skips && !(isLarge && isEndless) ? plan(executor, group, upToSymmetry) : [everything];
  let done = 0;
  let doubtAt = BARREN_NODES + 4 * network.variableCount;
  for (const part of parts) {
    budget.fraction = () => (done + executor.fraction()) / part.planned;
    const others = listed && !upToSymmetry ? transversal(listed, part.take).slice(1) : [];
    const keeping = part.isReduced ? undefined : listed?.filter((element) => keepsSet(element, part.take));
    executor.state.enter(part);
    for (const chosen of executor.list(strategy)) {
      if (chosen) doubtAt = Infinity;
      else if (budget.nodes > doubtAt) {
        if (loaded.refuter?.(rootState(problem) as State)) return;
        doubtAt = Infinity;
      }
      if (!chosen || (isFirst && !isFirst(choices.visible(chosen)))) continue;
      budget.tick(1 + others.length);
      if (sampled) testClass(network, sampled, chosen, upToSymmetry ? listed : others);
      if (listed && upToSymmetry) {
        if (keeping && compare(leastImage(keeping, chosen, choices), chosen) !== 0) continue;
        yield choices.solution(leastImage(listed, chosen, choices));
        continue;
      }
      yield choices.solution(chosen);
      for (const element of others) yield choices.solution(chosen, element);
    }
    executor.state.pop();
    done++;
  }
}
