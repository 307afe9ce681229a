import type { State } from "../../engine/state.js";
import { type GpuJob, MOST_JOBS, searchOnGpu } from "../../methods/gpu/search.js";
import { SolutionReader } from "../../methods/kernel/drive.js";
import { type KernelTask, kernelTask, lanesOrMisfit } from "../../methods/kernel/tables.js";
import type { CountingOptions } from "../../model/options.js";
import { nameRule } from "../../model/rule.js";
import { PuzzleKitError } from "../../support/errors.js";
import type { Counter, GpuKernel, GpuReport } from "../counter.js";
import type { Executor } from "../executor.js";
import { freeWays } from "../free.js";
import type { Tally } from "../tally.js";
import { readUnit, shareOf, type Unit } from "../units.js";

/** In nanoseconds. The kernel is blind to rules on many variables, and is refused if that costs it more than this. */
const TOLERABLE = 1e10;

type Settings = Pick<CountingOptions, "method"> & { readonly classes?: boolean | undefined };

function noKernel(reason: string): PuzzleKitError {
  return new PuzzleKitError("UNSUPPORTED", `no GPU kernel takes this count: ${reason}; count it on the CPU`);
}

/** Throws `UNSUPPORTED` if the counter has none for its count. */
export function gpuKernelOf(counter: Counter): GpuKernel {
  if (typeof counter.gpuKernel === "function") return counter.gpuKernel();
  throw new PuzzleKitError(
    "UNSUPPORTED",
    `the puzzle's own counter, ${counter.id}, has no GPU kernel; choose the method "search", or count on the CPU`,
  );
}

/**
 * Runs the search's units on a GPU. One table, made at the root, serves them all, and a unit only narrows its lanes.
 * `executor` is undefined where the root has failed.
 */
export function gpuUnits(executor: Executor | undefined, tally: Tally, settings: Settings): GpuKernel {
  const { classes = false, method } = settings;
  if (method === "frontier" || method === "merge") throw noKernel(`the ${method} method has none`);
  if (!executor) {
    return async function* (_device, units) {
      yield units.map((_unit, index) => ({ index, fraction: 1, sums: tally.empty() }));
    };
  }
  const { state } = executor;
  const end = classes ? state.keys.requiredEnd : state.keys.constrainedEnd;
  const fit = lanesOrMisfit(state, end);
  if (typeof fit === "string") throw noKernel(fit);
  const task = kernelTask(state, end);
  const [wide] = state.network.lowered.wide;
  if (wide && executor.kernelCost(task) > TOLERABLE && !executor.assess(classes).task) {
    throw noKernel(`the kernel prunes only by pairs of choices, which is too little for ${nameRule(wide)}`);
  }
  const reader = new SolutionReader(state, task);

  /** A unit's job, if it may have a solution, and its sums, given how many the job counted. */
  function prepare(unit: Unit): { job?: GpuJob; sums(total: bigint): bigint[] } {
    const part = readUnit(unit, state.network.choices.count);
    if (part.method) throw noKernel(`its units were planned for the ${part.method} method`);
    const lists = tally.lists(part);
    const lanes = state.enter(part) ? lanesOf(state, task, lists) : undefined;
    const factor = lanes && !lists ? freeWays(state) : 1n;
    state.pop();
    if (!lanes) return { sums: () => tally.empty() };
    const listed = tally.empty();
    let kept = 0n;
    const visit = (values: Uint32Array): void => {
      const chosen = reader.read(values, 0);
      if (chosen && lists) tally.addSolution(listed, part, chosen);
      else if (chosen) kept++;
    };
    return {
      job: {
        ...lanes,
        share: Math.min(Math.max(shareOf(unit) || 0, 1e-12), 1),
        visit: lists || wide ? visit : undefined,
      },
      sums: (total) => (lists ? listed : tally.ofCount(part, factor * (total + kept))),
    };
  }

  return async function* (device, units) {
    for (let first = 0; first < units.length; first += MOST_JOBS) {
      const round = units
        .slice(first, first + MOST_JOBS)
        .map((unit, at) => ({ index: first + at, ...prepare(unit as Unit) }));
      const searched = round.filter(({ job }) => job);
      const jobs = searched.map(({ job }) => job as GpuJob);
      for await (const step of jobs.length > 0 ? searchOnGpu(device as GPUDevice, task, jobs) : []) {
        yield step.map(({ job, fraction, total }): GpuReport => {
          const { index, sums } = searched[job];
          return { index, fraction, sums: total === undefined ? undefined : sums(total) };
        });
      }
      yield round.filter(({ job }) => !job).map(({ index, sums }) => ({ index, fraction: 1, sums: sums(0n) }));
    }
  };
}

/** What a state has left of a task's lanes. A count multiplies by its free variables, and does not branch on them. */
function lanesOf(state: State, { lanes }: KernelTask, lists: boolean): Pick<GpuJob, "values" | "open"> {
  const { keys, network } = state;
  const isOpen = (lane: number): boolean => {
    const key = keys.ofVariable[network.variableOf[lanes[lane][0]]];
    return !state.isMet(key) && (lists || key < keys.constrainedEnd);
  };
  return {
    values: lanes.map((choices) => choices.reduce((bits, choice, value) => bits | (+state.isLive(choice) << value), 0)),
    open: [...lanes.keys()].filter(isOpen).reverse(),
  };
}
