import { choiceIndex } from "../model/choices.js";
import { checked } from "../model/define.js";
import { resolveGivens } from "../model/givens.js";
import type { CountingOptions } from "../model/options.js";
import { readOptions } from "../model/read-options.js";
import type { Givens, Model } from "../model/types.js";
import { compile } from "../network/compile.js";
import { Budget } from "../support/budget.js";
import { invalidInput, show } from "../support/errors.js";
import { seeded, shuffled } from "../support/random.js";
import { CountPlan } from "./count-plan.js";
import type { Counter } from "./counter.js";
import { Executor } from "./executor.js";
import type { Part } from "./planner.js";
import { split } from "./split.js";

/**
 * A stored unit of "search/1": the solutions that make the choices `take` and none of `drop`, numbered as ChoiceIndex
 * does, each standing for `weight`. It adds to the sums that CountPlan describes. `share` is only an estimate.
 */
type Unit = [take: readonly number[], drop: readonly number[], weight: string, isReduced: 0 | 1, share: number];

const YIELD_EVERY_MS = 2;

/**
 * The engine's own count of a model, in units that threads, checkpoints and clusters can run apart. `timeoutMs` and
 * `shouldStop` bound the planning that `units` does; a host stops `run` by not resuming it.
 *
 * @throws {@link PuzzleKitError} from `units`, as {@link countClasses} does; from `run`, `INVALID_INPUT` for something
 * that is not a unit of this count.
 * @example
 * ```ts
 * import { allDifferent, defineModel, range, searchCounter } from "@puzzle-kit/core";
 *
 * const model = defineModel({ domains: range(5).map(() => range(5)), constraints: [allDifferent(range(5))] });
 * const counter = searchCounter(model);
 * let sums: readonly bigint[] = [];
 * for (const unit of counter.units()) {
 *   const run = counter.run(unit);
 *   let step = run.next();
 *   while (!step.done) step = run.next();
 *   sums = step.value.map((sum, index) => sum + (sums[index] ?? 0n));
 * }
 * console.log(counter.finish(sums).total); // 120n
 * ```
 */
export function searchCounter(
  model: Model,
  options?:
    | {
        readonly givens?: Givens | undefined;
        readonly classes?: boolean | undefined;
        readonly useSymmetry?: boolean | undefined;
        readonly provedOnly?: boolean | undefined;
        readonly method?: CountingOptions["method"];
        readonly maxMemoryMb?: number | undefined;
        readonly timeoutMs?: number | undefined;
        readonly shouldStop?: (() => boolean) | undefined;
      }
    | undefined,
): Counter {
  const settings = readOptions(options, "searchCounter", "givens classes order seed");
  const { classes = false, useSymmetry = true, provedOnly } = settings;
  const planning = new Budget(settings);
  // Planning and running come later, and must both see the model and the givens as they are now.
  const valid = checked(model);
  const givens = resolveGivens(choiceIndex(valid), settings.givens);
  const newCountPlan = (budget: Budget): CountPlan => {
    const network = compile(valid, budget);
    budget.check();
    return new CountPlan({ network, givens, budget, provedOnly }, classes, useSymmetry);
  };
  let planned: { counting: CountPlan; units: Unit[] } | undefined;
  let running: CountPlan | undefined;
  let spare: Executor | undefined;

  const planOnce = (): NonNullable<typeof planned> => {
    if (planned) return planned;
    const counting = newCountPlan(planning);
    const executor = Executor.at(counting.problem);
    const parts = counting.parts(executor);
    const pieces = executor ? split(executor, parts, (part) => counting.lists(part)) : [];
    const total = pieces.reduce((sum, piece) => sum + piece.cost, 0);
    // In random order, errors in the estimates cancel out, and the time left is soon known.
    const units = shuffled(pieces, seeded(0)).map(
      ({ take, drop, weight, isReduced, cost }): Unit => [
        take,
        drop,
        String(weight),
        isReduced ? 1 : 0,
        Number((cost / total).toPrecision(4)),
      ],
    );
    planned = { counting, units };
    return planned;
  };
  const runner = (): CountPlan => {
    running ??= newCountPlan(new Budget());
    return running;
  };

  const counter: Counter<Unit> = {
    id: "search/1",
    units: () => planOnce().units,
    *run(unit) {
      const counting = runner();
      const part = readUnit(unit, counting.problem.network.choices.count);
      // A run that is abandoned leaves its state half way down, so only a finished one hands it on.
      const executor = spare ?? Executor.at(counting.problem);
      spare = undefined;
      if (!executor) return classes ? [0n, 0n, 0n] : [0n];
      const work = counting.tally(executor, part);
      for (let due = performance.now() + YIELD_EVERY_MS; ; ) {
        const step = work.next();
        if (step.done) {
          spare = executor;
          return step.value;
        }
        if (performance.now() < due) continue;
        yield;
        due = performance.now() + YIELD_EVERY_MS;
      }
    },
    finish: (sums) => runner().finish(sums),
    share: (unit) => unit[4],
    symmetry() {
      const { counting } = planOnce();
      const groupOrder = counting.usedOrder();
      if (groupOrder === 1n) return { groupOrder, verified: "unused" };
      return { groupOrder, verified: counting.isSampled ? "sampled" : "proved" };
    },
  };
  return counter;
}

function readUnit(unit: Unit, choices: number): Part {
  const [take, drop, weight, isReduced] = Array.isArray(unit) ? unit : [];
  const areChoices = (list: unknown): list is number[] =>
    Array.isArray(list) && list.every((choice) => Number.isInteger(choice) && choice >= 0 && choice < choices);
  if (areChoices(take) && areChoices(drop) && typeof weight === "string" && /^[1-9]\d*$/.test(weight)) {
    return { take, drop, weight: BigInt(weight), isReduced: isReduced === 1 };
  }
  throw invalidInput(`${show(unit)} is not a unit of this count`);
}
