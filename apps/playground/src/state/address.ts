import { computed, onScopeDispose, type Ref, watch } from "vue";
import { EDITOR } from "../protocol/problem.js";
import type { Drafts } from "./drafts.js";
import type { Change } from "./history.js";
import { readLink, type State, writeLink } from "./link.js";
import { listen } from "./listen.js";
import type { Session } from "./session.js";
import { withDraft, withLink } from "./shelf.js";
import { readTab, writeTab } from "./storage.js";
import { isCleared, setupKey } from "./work.js";

/** Browsers refuse much longer addresses. */
const LONGEST = 500_000;
/** Safari allows 100 changes of address in 30 seconds. */
const PAUSE_MS = 350;
/** With no link and no draft, a finished board makes a better first sight than an empty one. */
const FIRST_SIGHT: State = { ...readLink(""), solution: 0 };

/** True once: the document keeps its type of navigation while the reader moves about the site. */
let isReloaded = performance
  .getEntriesByType("navigation")
  .some(
    (entry) =>
      (entry as PerformanceNavigationTiming).type === "reload" && new URL(entry.name).pathname === location.pathname,
  );

/** A fragment with no "=" is a heading of the page. */
const isLink = (hash: string): boolean => hash.includes("=");

/** Back returns from a change that takes a board or a program away, but not from each mark. */
function isNewPage({ before, after, cause, isSameStep, isTyped }: Change): boolean {
  if (cause !== "edit" || isSameStep) return false;
  return isCleared(before, after) || setupKey(before) !== setupKey(after) || (before.code !== after.code && !isTyped);
}

/**
 * Keeps the state, the address bar and the tab's own record in step. Gives the current link, or `undefined` if it
 * would be too long.
 */
export function useAddress(session: Session, drafts: Drafts): Ref<string | undefined> {
  const { state, problem, timeline, change, open, restore, stop } = session;
  const page = location.pathname;
  const isHere = (): boolean => location.pathname === page;
  /** The fragment that was last read or written. */
  let known = location.hash;
  let isBehind = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function linkTo(shown: State): string | undefined {
    const hasCode = shown.view === "write" || shown.puzzle === EDITOR;
    const fragment = writeLink({ ...shown, code: hasCode ? shown.code : undefined });
    return fragment.length > LONGEST ? undefined : new URL(`#${fragment}`, location.href).href;
  }
  const link = computed(() => linkTo({ ...state, ...problem.value }));

  function record(): void {
    if (isHere()) writeTab(known, timeline.value);
  }

  function write(): void {
    if (!isHere()) return;
    history.replaceState(history.state, "", link.value ?? page);
    known = location.hash;
    record();
  }

  function read(): void {
    if (!isHere() || location.hash === known) return;
    known = location.hash;
    if (isLink(known) && location.href !== link.value) {
      stop();
      open(withLink({ ...state }, known));
    }
    if (known === "") write();
    else record();
  }

  /** At once, and then after each pause for as long as the link goes on changing. */
  function follow(): void {
    // The reader may just have gone to an address whose event is still on its way.
    read();
    write();
    isBehind = false;
    timer = setTimeout(() => {
      timer = undefined;
      if (isBehind) follow();
    }, PAUSE_MS);
  }

  /** The address lags behind the state, so a tab that is reloaded, or is back at the address it left, trusts its record. */
  function start(): void {
    const tab = readTab();
    const { hash } = location;
    const all = drafts.all.value.map(({ draft }) => draft);
    const own = all.reduceRight(withDraft, FIRST_SIGHT);
    const isFirst = !tab && all.length === 0 && isLink(hash);
    restore(tab?.timeline ?? { steps: [isFirst ? readLink(hash) : own], at: 0 });
    const isResumed = tab !== undefined && (isReloaded || tab.address === hash);
    isReloaded = false;
    if (isFirst || isResumed) return;
    if (isLink(hash)) open(withLink({ ...state }, hash));
    else if (tab && all.length > 0 && !drafts.has(state)) open(own);
  }

  start();
  // A heading keeps its address until the next change.
  if (isLink(known) || known === "") write();
  else record();

  watch(link, () => {
    isBehind = true;
    if (timer === undefined) follow();
  });
  // A search that is playing changes its step many times a second, and the address records that soon enough.
  watch(() => JSON.stringify([{ ...state, step: 0 }, timeline.value.at]), record);
  watch(
    change,
    (latest) => {
      if (!latest || !isNewPage(latest) || !isHere()) return;
      history.replaceState(history.state, "", linkTo(latest.before) ?? page);
      history.pushState({}, "", linkTo(latest.after) ?? page);
      known = location.hash;
    },
    { flush: "sync" },
  );
  listen("hashchange", read);
  onScopeDispose(() => clearTimeout(timer));
  return link;
}
