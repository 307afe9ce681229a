import {
  type Counter,
  type Counts,
  count,
  countClasses,
  PuzzleKitError,
  searchCounter,
  solutions,
} from "@puzzle-kit/core";
import { addTo, gpuKernelOf, invalidInput, runUnit } from "@puzzle-kit/core/internal";
import type { CountQuery } from "../protocol/count.js";
import { clip, MOST } from "../protocol/limits.js";
import type { Reply, Requests } from "../protocol/methods.js";
import { timer, unless, unlessStopped } from "./bounded.js";
import { keepLast } from "./last.js";
import type { Opened } from "./problem.js";

/** How long a worker keeps a batch before it reports. */
const BATCH_MS = 100;
/** How long the Solve view counts before it settles for "at least". */
const GLANCE_MS = 500;
const PATIENT_MS = 5000;
const GLANCE_SOLUTIONS = 1000;

const lastCounter = keepLast<Counter>();

/** A plugin vouches for its counter only on instances that it read itself, so marks are left to the engine. */
function specialCounter({ puzzle, instance, marks }: Opened, classes: boolean): Counter | undefined {
  return marks.required?.length || marks.forbidden?.length ? undefined : puzzle.counter?.(instance, { classes });
}

export function counterOf(opened: Opened, query: CountQuery): Counter {
  const { classes, searchOnly, gpu } = query;
  return lastCounter(
    query,
    () =>
      (searchOnly ? undefined : specialCounter(opened, classes)) ??
      searchCounter(opened.model, { givens: opened.givens, classes, method: searchOnly || gpu ? "search" : "auto" }),
  );
}

export function plan(opened: Opened, query: CountQuery): Reply<"plan"> {
  const counter = counterOf(opened, query);
  if (query.gpu && !counter.gpuKernel) {
    const advice = "use the general search, or leave the graphics card out";
    throw new PuzzleKitError("UNSUPPORTED", `the puzzle's own method does not run on a graphics card; ${advice}`);
  }
  if (query.gpu) gpuKernelOf(counter);
  const units: unknown[] = [];
  for (const unit of counter.units()) {
    if (units.push(unit) > MOST.units) throw invalidInput("this count is too long for a browser: use the command line");
  }
  const method = clip(typeof counter.method === "function" ? counter.method() : counter.id);
  return { method, units, shares: units.map((unit) => counter.share?.(unit) ?? 1 / units.length) };
}

/** The unit that the last batch left unfinished. */
let paused:
  | { readonly counter: Counter; readonly unit: string; readonly steps: ReturnType<Counter["run"]> }
  | undefined;

/**
 * Runs units until the batch's time is up. The page hands out the rest again; where there is a `part`, the first of
 * them is that far along, and goes on if it heads this worker's next batch.
 */
export function run(opened: Opened, { query, units }: Requests["run"]): Reply<"run"> {
  const counter = counterOf(opened, query);
  const late = timer(BATCH_MS);
  const sums: bigint[] = [];
  let done = 0;
  do {
    const unit = JSON.stringify(units[done]);
    const steps = paused?.counter === counter && paused.unit === unit ? paused.steps : counter.run(units[done]);
    paused = undefined;
    let step = steps.next();
    while (!step.done && !late()) step = steps.next();
    if (!step.done) {
      paused = { counter, unit, steps };
      return {
        done,
        sums,
        part: Math.max(0, Math.min(1, (typeof counter.progress === "function" && counter.progress()) || 0)),
      };
    }
    addTo(sums, step.value);
  } while (++done < units.length && !late());
  return { done, sums };
}

export function finish(opened: Opened, { query, sums }: Requests["finish"]): Reply<"finish"> {
  const counter = counterOf(opened, query);
  const { total, classes } = counter.finish(sums);
  const used = counter.symmetry?.();
  const symmetry = used && used.verified !== "unused" && used.groupOrder > 1n ? used : undefined;
  return {
    total,
    classes,
    symmetry: symmetry && clip(`${symmetry.groupOrder.toLocaleString("en")} symmetries, ${symmetry.verified}`),
  };
}

/** The number of solutions if that is quick to find, and otherwise a lower bound. */
export function remaining(opened: Opened, patient: boolean): Reply<"remaining"> {
  const { model, givens } = opened;
  const special = specialCounter(opened, false);
  const timeoutMs = patient ? PATIENT_MS : GLANCE_MS;
  const total = special
    ? countWithin(special, timer(timeoutMs))?.total
    : unlessStopped(() => count(model, { givens, timeoutMs }));
  if (total !== undefined) return { count: total, exact: true };

  const late = timer(GLANCE_MS);
  let found = 0;
  const ended = unlessStopped(() => {
    for (const _ of solutions(model, { givens, useSymmetry: false, shouldStop: () => found > 0 && late() })) {
      if (++found === GLANCE_SOLUTIONS) return false;
    }
    return true;
  });
  return { count: BigInt(found), exact: ended === true };
}

/** The number of classes, if that is quick to find. */
export function classes(opened: Opened): Reply<"classes"> {
  const special = specialCounter(opened, true);
  if (special) return countWithin(special, timer(PATIENT_MS))?.classes;
  return unless(["STOPPED", "UNSUPPORTED"], () =>
    countClasses(opened.model, { givens: opened.givens, timeoutMs: PATIENT_MS }),
  );
}

function countWithin(counter: Counter, late: () => boolean): Counts | undefined {
  const sums: bigint[] = [];
  for (const unit of counter.units()) {
    const result = late() ? undefined : runUnit(counter, unit, late);
    if (!result) return undefined;
    addTo(sums, result);
  }
  return counter.finish(sums);
}
