import { computed, shallowReactive, shallowRef } from "vue";
import type { State } from "./link.js";
import { listen } from "./listen.js";
import { advance, amend, type Timeline } from "./timeline.js";
import { isTextField } from "./typing.js";
import { isReplaced, isSameWork, setupKey } from "./work.js";

/** The latest change to the work, for those who keep a record of it. */
export interface Change {
  readonly before: State;
  readonly after: State;
  /** An `edit` is the reader's own, a `link` came from an address, and `travel` is Undo or Redo. */
  readonly cause: "edit" | "link" | "travel";
  /** Whether `before` was only a moment within the same step, such as a half-typed word. */
  readonly isSameStep: boolean;
  /** Whether the code was typed on, as opposed to replaced. */
  readonly isTyped: boolean;
}

/** The one state, and its past. `settle` fills in a state's defaults. */
export function createHistory(first: State, settle: (state: State) => State) {
  const timeline = shallowRef<Timeline>({ steps: [settle(first)], at: 0 });
  const present = (): State => timeline.value.steps[timeline.value.at];
  const state: State = shallowReactive({ ...present() });
  const change = shallowRef<Change>();
  /** The text that the present step is a run of typing in. */
  let run: "input" | "code" | undefined;
  /** Updates that follow each other with no pause come from one action. */
  let isActing = false;

  listen("focusout", () => {
    run = undefined;
  });

  function moveTo(next: Timeline): void {
    timeline.value = next;
    Object.assign(state, present());
  }

  /** Every edit comes through here. `typed` says that the reader typed this input. */
  function update(changes: Partial<State>, { typed = false } = {}): void {
    const before = present();
    const changed = { ...before, ...changes };
    const isAnother = setupKey(changed) !== setupKey(before) || changed.strokes.length !== before.strokes.length;
    const after = settle(isAnother ? { ...changed, recipe: changes.recipe } : changed);
    if (isSameWork(before, after)) {
      moveTo(amend(timeline.value, after));
      return;
    }
    const text = typed
      ? "input"
      : after.code !== before.code && isTextField(document.activeElement)
        ? "code"
        : undefined;
    const typing = text && !isReplaced(before[text] ?? "", after[text] ?? "") ? text : undefined;
    const isSameStep = isActing || (typing !== undefined && typing === run);
    const next = (isSameStep ? amend : advance)(timeline.value, after);
    const isStep = !isSameStep || next.at === timeline.value.at;
    run = isStep ? typing : undefined;
    isActing = isStep;
    queueMicrotask(() => {
      isActing = false;
    });
    // The change is told first, since a watcher of the state may answer it with another.
    timeline.value = next;
    change.value = { before, after, cause: "edit", isSameStep, isTyped: typing === "code" };
    moveTo(timeline.value);
  }

  function jump(next: Timeline, cause: Change["cause"]): void {
    const before = present();
    [run, isActing] = [undefined, false];
    timeline.value = next;
    change.value = { before, after: present(), cause, isSameStep: false, isTyped: false };
    moveTo(timeline.value);
  }

  /** Stays in the present view, unless the step was taken on the other side of the editor. */
  function travel(by: 1 | -1): void {
    const { steps } = timeline.value;
    const at = timeline.value.at + by;
    const step = steps[at];
    if (!step) return;
    const view = (step.view === "write") === (state.view === "write") ? state.view : step.view;
    jump({ steps: steps.with(at, { ...step, view }), at }, "travel");
  }

  return {
    state,
    change,
    timeline: computed(() => timeline.value),
    update,
    undo: () => travel(-1),
    redo: () => travel(1),
    /** A whole state in place of the present one, as one step. */
    open(opened: State): void {
      const after = settle(opened);
      jump((isSameWork(present(), after) ? amend : advance)(timeline.value, after), "link");
    },
    /** Adds what the present step was waiting for, such as the text of a link's seed. */
    complete: (changes: Partial<State>): void => moveTo(amend(timeline.value, { ...present(), ...changes })),
    /** Starts from a past that was kept. */
    restore: ({ steps, at }: Timeline): void => moveTo({ steps: steps.map(settle), at }),
  };
}
