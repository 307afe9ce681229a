import { computed, onScopeDispose, watch } from "vue";
import { connectBuiltIn } from "../client/built-in.js";
import { data as CATALOGUE } from "../client/catalogue.data.js";
import { WorkerClient } from "../client/worker-client.js";
import { EDITOR, type Edits, type Problem } from "../protocol/problem.js";
import type { Drafts } from "./drafts.js";
import type { State } from "./link.js";
import { useResult } from "./result.js";
import { FRESH, useSession } from "./session.js";
import { isSize, marksOn, type Setup, setupKey } from "./work.js";

/** How many earlier boards are searched for one that has come back. */
const MOST_RECALLED = 24;

/** Changes which puzzle is on the board, and keeps the marks for as long as it is the same. */
export function useSetup(drafts: Drafts, isUnreadable: () => boolean) {
  const { state, update, timeline, puzzle, problem, useClient, useTask } = useSession();
  const client = useClient();
  const task = useTask(client);
  const anyGenre = new WorkerClient(connectBuiltIn);
  const asking = useTask(anyGenre);
  onScopeDispose(() => anyGenre.close());
  /** The input as the reader last typed or pasted it. */
  let entered: string | undefined;

  /** What the reader has had on the board, latest first. */
  function pastStates(): State[] {
    const { steps, at } = timeline.value;
    return [...steps.slice(0, at + 1).reverse(), ...drafts.all.value.map((draft) => draft.state)];
  }

  /** The edits with which the reader left a board that they now ask for again, unpainted. */
  function editsOf(setup: Setup): Edits {
    const key = setupKey(setup);
    const isIt = (one: State) =>
      setupKey(one) === key && one.strokes.length === 0 && (one.puzzle !== EDITOR || one.code === state.code);
    const { required, forbidden, strokes } = pastStates().find(isIt) ?? FRESH;
    return { required, forbidden, strokes };
  }

  /** The latest state of each board of a puzzle, latest first. Other code makes another puzzle of the editor's. */
  function boardsOf(name: string | undefined): State[] {
    const boards = new Map<string, State>();
    /** Texts that went on to another puzzle, having been pasted under this one by mistake. */
    const moved = new Set<string | undefined>();
    for (const one of pastStates()) {
      if (one.puzzle !== name && !isSize(one.input ?? "")) moved.add(one.input);
      const isOfIt = one.puzzle === name && (name === EDITOR ? one.code === state.code : !moved.has(one.input));
      if (isOfIt && !boards.has(setupKey(one))) boards.set(setupKey(one), one);
    }
    return [...boards.values()];
  }

  function problemOf({ puzzle: name = "", input, options, instance, required, forbidden, strokes }: State): Problem {
    const text = input ?? puzzle.value?.examples[0] ?? "";
    return { puzzle: name, input: text, options, instance, required, forbidden, strokes };
  }

  /** Another input, options or instance. `strokes` are those to paint on it. */
  function change(changes: Partial<Setup & Pick<State, "strokes">>, typed = false): void {
    if (typed) entered = changes.input;
    const asked = setupKey(state);
    const fresh = { ...FRESH, ...changes };
    const earlier = boardsOf(state.puzzle).slice(0, MOST_RECALLED);
    if (!earlier.some((board) => marksOn(board) > 0)) {
      task.run();
      update(fresh, { typed });
      return;
    }
    task.run(async () => {
      const request = { problem: problemOf({ ...state, ...fresh }), earlier: earlier.map(problemOf) };
      const reply = await client.ask("recognise", request);
      if (setupKey(state) !== asked) return;
      // The present board comes first, and may have been marked meanwhile.
      const known = "index" in reply ? (reply.index === 0 ? state : earlier[reply.index]) : undefined;
      const source = reply.verdict === "unreadable" ? state : known;
      const marks = source && { required: source.required, forbidden: source.forbidden };
      const painting = source && reply.verdict !== "same" && { strokes: source.strokes };
      update({ ...fresh, ...marks, ...painting }, { typed });
    });
  }

  /** The input, if it is a text that another puzzle might take. */
  const text = computed(() => {
    const input = problem.value?.input;
    return input === undefined || isSize(input) ? undefined : input;
  });
  const offers = useResult<readonly string[]>(() => [setupKey(state), isUnreadable()]);
  watch([text, () => setupKey(state), isUnreadable], ([input]) => {
    if (input === undefined || !isUnreadable() || state.puzzle === EDITOR) return void asking.run();
    asking.run(async () => {
      const isTried = (name: string) => name === state.puzzle && Object.keys(state.options).length === 0;
      const among = CATALOGUE.map(({ name }) => name).filter((name) => !isTried(name));
      offers.value = await anyGenre.ask("readers", { input, among });
    });
  });

  function readAs(name: string): void {
    entered = undefined;
    const setup = { puzzle: name, input: text.value, options: {}, instance: 0 };
    update({ ...FRESH, ...setup, ...editsOf(setup) });
  }

  /** Back to where the reader left that puzzle, or else to its first example. */
  function resume(name: string): void {
    const blank = { ...FRESH, input: undefined, options: {}, instance: 0, recipe: undefined };
    const { input, options, instance, recipe, required, forbidden, strokes } = boardsOf(name)[0] ?? blank;
    update({ ...FRESH, puzzle: name, input, options, instance, recipe, required, forbidden, strokes });
  }

  /** Another puzzle. A text that was pasted under the wrong one goes along. */
  function choose(name: string): void {
    if (name === state.puzzle) return;
    const input = text.value;
    const isFresh = input === entered && (isUnreadable() || marksOn(state) === 0);
    if (input === undefined || name === EDITOR || !(isFresh || isUnreadable())) resume(name);
    else if (isFresh && isUnreadable()) readAs(name);
    else {
      const asked = setupKey(state);
      // A text stays with a puzzle in which it makes better sense.
      const rivals = CATALOGUE.flatMap((one) => (one.name === state.puzzle && !isUnreadable() ? [one.name] : []));
      asking.run(async () => {
        const readers = await anyGenre.ask("readers", { input, among: [name, ...rivals] });
        if (setupKey(state) === asked) (readers.includes(name) ? readAs : resume)(name);
      });
    }
  }

  return { fault: computed(() => task.fault ?? asking.fault), offers, change, choose, readAs, editsOf };
}

export type SetupControls = ReturnType<typeof useSetup>;
