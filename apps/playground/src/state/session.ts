import { computed, type InjectionKey, inject, onScopeDispose, provide, shallowRef, watch } from "vue";
import { connectBuiltIn } from "../client/built-in.js";
import { data as CATALOGUE } from "../client/catalogue.data.js";
import { WorkerClient } from "../client/worker-client.js";
import { EDITOR, type Problem } from "../protocol/problem.js";
import type { PuzzleInfo } from "../protocol/setup.js";
import { connectSandbox } from "../sandbox/frame.js";
import { createHistory } from "./history.js";
import { readLink, type State } from "./link.js";
import { createTask, type Task } from "./task.js";

/** What no longer applies once the board is another. */
export const FRESH = {
  required: [],
  forbidden: [],
  strokes: [],
  solution: undefined,
  step: 0,
} satisfies Partial<State>;

/** A seed stands for the input until that has been generated. A bare size beside it is the size to generate. */
function withSeed(state: State, puzzle: PuzzleInfo): State {
  const { recipe, input } = state;
  if (!recipe || !puzzle.generates) return { ...state, recipe: undefined, input: input ?? puzzle.examples[0] };
  if (!/^\d{1,3}$/.test(input ?? "")) return state;
  return { ...state, input: undefined, recipe: { ...recipe, size: recipe.size ?? Number(input) } };
}

/** Spells out a built-in puzzle's defaults, so that links and drafts outlive a change of examples. */
function settle(state: State): State {
  const { puzzle = CATALOGUE[0].name } = state;
  const info = CATALOGUE.find(({ name }) => name === puzzle);
  return info ? withSeed({ ...state, puzzle }, info) : state;
}

/** What the views share: the state, the problem that follows from it, and the workers' lifetimes. */
function createSession() {
  const history = createHistory(readLink(""), settle);
  const { state } = history;
  /** The code that the reader has run. Only the Run button sets it, and a sandbox is given nothing else. */
  const approved = shallowRef<{ readonly code: string; readonly puzzle: PuzzleInfo }>();
  const tasks = shallowRef<readonly Task[]>([]);
  const stops = shallowRef(0);

  const name = computed(() => state.puzzle ?? CATALOGUE[0].name);
  const sandboxed = computed(() => (name.value === EDITOR ? approved.value : undefined));
  const puzzle = computed(() => sandboxed.value?.puzzle ?? CATALOGUE.find((info) => info.name === name.value));
  /** The recipe of a link that gives a seed in place of an input. */
  const awaited = computed(() => (puzzle.value?.generates && state.input === undefined ? state.recipe : undefined));
  const problem = computed((): Problem | undefined => {
    if (!puzzle.value || awaited.value) return undefined;
    const { input = puzzle.value.examples[0] ?? "", options, instance, required, forbidden, strokes } = state;
    return { puzzle: name.value, input, options, instance, required, forbidden, strokes };
  });

  /** A worker for the current puzzle, which lasts as long as the calling view. */
  function useClient(): WorkerClient {
    const client = new WorkerClient(() => (sandboxed.value ? connectSandbox(sandboxed.value.code) : connectBuiltIn()));
    watch([sandboxed, stops], () => client.close(), { flush: "sync" });
    onScopeDispose(() => client.close());
    return client;
  }

  function useTask(...clients: WorkerClient[]): Task {
    return createTask(tasks, () => {
      for (const client of clients) client.interrupt();
    });
  }

  /** Ends idle workers too, since the editor's code may have left a timer running in one. */
  function stop(): void {
    for (const task of tasks.value) task.stop();
    stops.value++;
  }

  // Another's code, or the reader's own of another time, must not be shown as the puzzle that last ran.
  watch(
    history.change,
    (change) => {
      const isOther = change?.cause === "travel" && change.after.code !== approved.value?.code;
      if (isOther || change?.cause === "link") approved.value = undefined;
    },
    { flush: "sync" },
  );

  return {
    ...history,
    approved,
    name,
    puzzle,
    problem,
    awaited,
    /** Whether the puzzle on the board comes from code that has since been edited. */
    outdated: computed(() => sandboxed.value !== undefined && sandboxed.value.code !== state.code),
    useClient,
    useTask,
    busy: computed(() => tasks.value.some((task) => task.busy)),
    stop,
  };
}

export type Session = ReturnType<typeof createSession>;

const SESSION: InjectionKey<Session> = Symbol("session");

export function provideSession(): Session {
  const session = createSession();
  provide(SESSION, session);
  return session;
}

export function useSession(): Session {
  return inject(SESSION) as Session;
}
