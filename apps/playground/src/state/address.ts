import { computed, onScopeDispose, type Ref, watch } from "vue";
import { EDITOR } from "../protocol/problem.js";
import { readLink, writeLink } from "./link.js";
import type { Session } from "./session.js";

/** Browsers refuse much longer addresses. */
const LONGEST = 500_000;
/** Safari allows 100 changes of address in 30 seconds. */
const PAUSE_MS = 350;

/** Keeps the state and the address bar in step. Gives the current link, or `undefined` if it would be too long. */
export function useAddress({ state, update, approved, problem, stop }: Session): Ref<string | undefined> {
  const page = location.pathname;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const fragment = computed(() => {
    const ran = state.puzzle === EDITOR ? approved.value?.code : undefined;
    const needsDraft = state.view === "write" || (state.puzzle === EDITOR && ran === undefined);
    // The defaults are spelled out, so that a link outlives a change of examples.
    return writeLink({ ...state, ...problem.value, code: needsDraft ? state.code : ran });
  });
  const link = computed(() =>
    fragment.value.length > LONGEST ? undefined : new URL(`#${fragment.value}`, location.href).href,
  );

  /** A fragment with no "=" is a heading of the page, and leaves the board alone. */
  function read(): void {
    if (!location.hash.includes("=")) return;
    stop();
    approved.value = undefined;
    update(readLink(location.hash));
  }

  function write(): void {
    timer = undefined;
    if (location.pathname === page) history.replaceState(history.state, "", link.value ?? page);
  }

  // With no link, a finished board makes a better first sight than an empty one.
  update({ solution: 0 });
  read();
  watch(link, () => {
    timer ??= setTimeout(write, PAUSE_MS);
  });
  addEventListener("hashchange", read);
  onScopeDispose(() => {
    removeEventListener("hashchange", read);
    clearTimeout(timer);
  });
  return link;
}
