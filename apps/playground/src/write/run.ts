import * as v from "valibot";
import { computed, onScopeDispose, shallowReactive } from "vue";
import { checked, STOPPED, WorkerClient } from "../client/worker-client.js";
import type { Fault } from "../protocol/faults.js";
import { KEPT, type Output } from "../protocol/output.js";
import { EDITOR, type Problem } from "../protocol/problem.js";
import type { PuzzleInfo } from "../protocol/setup.js";
import { RUN, TRIAL, type Trial } from "../protocol/trial.js";
import { connectSandbox } from "../sandbox/frame.js";
import { FRESH, useSession } from "../state/session.js";

/** How many of an input's instances Run tries, and for how long it goes on starting them. */
const MOST_TRIED = 20;
const TRYING_MS = 5000;

const UNMARKED = { required: [], forbidden: [], strokes: [], instance: 0 } as const;
const FIRST_EXAMPLE = { ...FRESH, puzzle: EDITOR, input: undefined, options: {}, instance: 0, recipe: undefined };

export interface Run {
  /** The code that was run, if any. */
  code: string | undefined;
  output: Output;
  puzzle: PuzzleInfo | undefined;
  /** What `trials` are of. */
  tried: Pick<Problem, "input" | "options"> | undefined;
  trials: readonly Trial[];
  /** Why the input from the other views gave way to the first example. */
  refusal: Fault | undefined;
  hasEnded: boolean;
}

const NO_RUN: Run = {
  code: undefined,
  output: { first: [], skipped: 0, latest: [] },
  puzzle: undefined,
  tried: undefined,
  trials: [],
  refusal: undefined,
  hasEnded: false,
};

/** Runs code in a sandbox of its own, and hands the puzzle that it exports to the other views. */
export function useRun() {
  const { state, update, approved, problem, useTask } = useSession();
  const run = shallowReactive({ ...NO_RUN });
  const client = new WorkerClient(
    () => connectSandbox(run.code ?? ""),
    (more) => {
      run.output = { ...more, first: [...run.output.first, ...more.first].slice(0, KEPT.first) };
    },
  );
  const task = useTask(client);
  onScopeDispose(() => client.close());

  function forget(): void {
    task.run();
    client.close();
    Object.assign(run, NO_RUN);
  }

  /** `isNew` says that the code is not what the other views' input and marks were made for. */
  function start(code: string, isNew: boolean): void {
    forget();
    run.code = code;
    task.run(() => runToEnd(code, isNew)).then(() => task.busy || client.close());
  }

  async function runToEnd(code: string, isNew: boolean): Promise<void> {
    const [puzzle] = await client.ask("describe", undefined);
    if (puzzle) {
      adopt(code, puzzle, isNew);
      await tryPuzzle(puzzle);
    }
    await client.call(RUN.finish, undefined, v.undefined());
    run.hasEnded = true;
  }

  /** The input and marks stay while the reader works on one puzzle, and when they came in a link with this code. */
  function adopt(code: string, puzzle: PuzzleInfo, isNew: boolean): void {
    const before = approved.value?.puzzle;
    const options = Object.entries(state.options);
    const declared = options.filter(([name]) => puzzle.options.some((option) => option.name === name));
    const isSame = before ? before.name === puzzle.name && before.examples[0] === puzzle.examples[0] : !isNew;
    approved.value = { code, puzzle };
    run.puzzle = puzzle;
    update({
      code: state.code ?? code,
      ...(declared.length < options.length && { options: Object.fromEntries(declared) }),
      ...((state.puzzle !== EDITOR || !isSame) && FIRST_EXAMPLE),
    });
  }

  async function tryPuzzle({ examples: [example] }: PuzzleInfo): Promise<void> {
    if (!problem.value || (example === undefined && !state.input)) return;
    const wanted = { ...problem.value, ...UNMARKED };
    try {
      await tryInstances(wanted);
    } catch (refusal) {
      if (refusal === STOPPED || !hasOwnInput.value) throw refusal;
      await tryInstances({ ...wanted, input: example, options: {} });
      update(FIRST_EXAMPLE);
      run.refusal = refusal as Fault;
    }
  }

  async function tryInstances(first: Problem): Promise<void> {
    Object.assign(run, { tried: { input: first.input, options: first.options }, trials: [] });
    const end = performance.now() + TRYING_MS;
    do {
      const before = run.trials;
      const show = (trial: unknown): void => {
        run.trials = [...before, checked(TRIAL, trial)];
      };
      show(await client.call(RUN.trial, { ...first, instance: before.length }, v.unknown(), show));
    } while (run.trials.length < Math.min(run.trials[0].instances, MOST_TRIED) && performance.now() < end);
    // The other views open on the empty board, which `view` has not yet been asked for.
    await client.ask("show", first);
  }

  /** Whether the other views hold anything but the puzzle's first example. */
  const hasOwnInput = computed(() => {
    const example = run.puzzle?.examples[0];
    if (example === undefined || state.puzzle !== EDITOR) return false;
    return (state.input ?? example) !== example || Object.keys(state.options).length > 0;
  });

  return { run: run as Readonly<Run>, task, start, forget, hasOwnInput, useExample: () => update(FIRST_EXAMPLE) };
}
