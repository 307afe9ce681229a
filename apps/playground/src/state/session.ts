import { computed, type InjectionKey, inject, onScopeDispose, provide, shallowReactive, shallowRef, watch } from "vue";
import { connectBuiltIn } from "../client/built-in.js";
import { WorkerClient } from "../client/worker-client.js";
import { EDITOR, type Problem } from "../protocol/problem.js";
import type { PuzzleInfo } from "../protocol/setup.js";
import { connectSandbox } from "../sandbox/frame.js";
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

/** What the views share: the state, the problem that follows from it, and the workers' lifetimes. */
function createSession() {
  const state: State = shallowReactive(readLink(""));
  const update = (changes: Partial<State>) => void Object.assign(state, changes);
  const builtIn = shallowRef<readonly PuzzleInfo[]>([]);
  /** The code that the reader has run. Only the Run button sets it, and a sandbox is given nothing else. */
  const approved = shallowRef<{ readonly code: string; readonly puzzle: PuzzleInfo }>();
  const tasks = shallowRef<readonly Task[]>([]);
  const stops = shallowRef(0);

  const name = computed(() => state.puzzle ?? builtIn.value[0]?.name);
  const sandboxed = computed(() => (name.value === EDITOR ? approved.value : undefined));
  const puzzle = computed(() => sandboxed.value?.puzzle ?? builtIn.value.find((info) => info.name === name.value));
  const problem = computed((): Problem | undefined => {
    if (!puzzle.value) return undefined;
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

  return {
    state,
    update,
    builtIn,
    approved,
    name,
    puzzle,
    problem,
    useClient,
    useTask,
    busy: computed(() => tasks.value.some((task) => task.busy)),
    /** Ends idle workers too, since the editor's code may have left a timer running in one. */
    stop() {
      for (const task of tasks.value) task.stop();
      stops.value++;
    },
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
