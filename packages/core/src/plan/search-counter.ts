import { choiceIndex } from "../model/choices.js";
import { checked } from "../model/define.js";
import { resolveGivens } from "../model/givens.js";
import type { CountingOptions } from "../model/options.js";
import { readOptions } from "../model/read-options.js";
import type { Givens, Model } from "../model/types.js";
import { compile } from "../network/compile.js";
import { Budget } from "../support/budget.js";
import { seeded, shuffled } from "../support/random.js";
import { CountPlan } from "./count-plan.js";
import type { Counter } from "./counter.js";
import { Executor } from "./executor.js";
import { gpuUnits } from "./gpu/units.js";
import { readUnit, shareOf, toUnit, type Unit } from "./units.js";

const YIELD_EVERY_MS = 2;

/**
 * The engine's own count of a model, in units that threads, checkpoints and clusters can run apart. `timeoutMs` and
 * `shouldStop` bound the planning that `units` does; a host stops `run` by not resuming it. `method` decides the
 * units, and `run` takes those of any method.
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
  const settings = readOptions(options, "searchCounter", "givens classes order seed method");
  const { classes = false, provedOnly } = settings;
  const planning = new Budget(settings);
  // Planning and running come later, and must both see the model and the givens as they are now.
  const valid = checked(model);
  const givens = resolveGivens(choiceIndex(valid), settings.givens);
  const newCountPlan = (budget: Budget): CountPlan => {
    const network = compile(valid, budget);
    budget.check();
    return new CountPlan({ network, givens, budget, provedOnly }, classes, settings);
  };
  let planned: { counting: CountPlan; units: Unit[] } | undefined;
  let running: CountPlan | undefined;
  let spare: Executor | undefined;

  const planOnce = (): NonNullable<typeof planned> => {
    if (planned) return planned;
    const counting = newCountPlan(planning);
    const executor = Executor.at(counting.problem);
    const pieces = counting.pieces(executor, true);
    const total = pieces.reduce((sum, piece) => sum + piece.cost, 0);
    // In random order, errors in the estimates cancel out, and the time left is soon known.
    const units = shuffled(pieces, seeded(0)).map((piece) =>
      toUnit(piece, Number((piece.cost / total).toPrecision(4))),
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
      if (!executor) return counting.tally.empty();
      const work = counting.tally.of(executor, part);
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
    finish: (sums) => runner().tally.finish(sums),
    gpuKernel: () => gpuUnits(Executor.at(runner().problem), runner().tally, settings),
    share: shareOf,
    progress: () => running?.tally.fraction() ?? 0,
    method: () => `${planOnce().counting.method}/1`,
    symmetry() {
      const { counting } = planOnce();
      const groupOrder = counting.usedOrder();
      if (groupOrder === 1n) return { groupOrder, verified: "unused" };
      return { groupOrder, verified: counting.isSampled ? "sampled" : "proved" };
    },
  };
  return counter;
}
