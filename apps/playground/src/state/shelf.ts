// The list of drafts: which one a change replaces, and which it leaves on the shelf.
import { EDITOR } from "../protocol/problem.js";
import type { Change } from "./history.js";
import { readLink, type State, writeLink } from "./link.js";
import { isCleared, isSize, marksOn, setupKey } from "./work.js";

/** For boards and for programs alike, so that neither crowds the other out. */
const MOST = { drafts: 20, length: 1_000_000 };
const BLANK = readLink("");

/** Whether a board is no more than can be had again for the asking, as an example can. */
export type IsStock = (state: State) => boolean;

function boardOf({ puzzle, input, options, instance, recipe, required, forbidden, strokes }: State): State {
  return { ...BLANK, puzzle, input, options, instance, recipe, required, forbidden, strokes };
}

/** A state is kept as up to two drafts: a built-in puzzle's board, and the code with its own puzzle's board. */
export function partsOf(state: State): Record<"board" | "program", State | undefined> {
  const { code, puzzle } = state;
  const isOwn = puzzle === EDITOR;
  return {
    board: isOwn ? undefined : boardOf(state),
    program: code === undefined ? undefined : { ...(isOwn ? boardOf(state) : BLANK), view: "write", code },
  };
}

/** Each tab replaces only the draft that it had before the change, so two tabs lose nothing of each other's. */
export function shelve(drafts: readonly string[], change: Change, isStock: IsStock): string[] {
  const [before, after] = [partsOf(change.before), partsOf(change.after)];
  let shelf = [...drafts];
  // The one in view goes on top.
  for (const kind of change.after.view === "write"
    ? (["board", "program"] as const)
    : (["program", "board"] as const)) {
    const [old, now] = [before[kind], after[kind]];
    const [oldDraft, draft] = [old && writeLink(old), now && writeLink(now)];
    if (!now || !draft || draft === oldDraft) continue;
    const isSpent = old !== undefined && (change.isSameStep || isCarriedOn(old, now, change, isStock));
    shelf = [draft, ...shelf.filter((other) => other !== draft && !(isSpent && other === oldDraft))];
  }
  const isProgram = (draft: string) => /(^|&)code=/.test(draft);
  const kept = new Set([...latest(shelf.filter(isProgram)), ...latest(shelf.filter((draft) => !isProgram(draft)))]);
  return shelf.filter((draft) => kept.has(draft));
}

function isCarriedOn(old: State, now: State, { cause, isTyped }: Change, isStock: IsStock): boolean {
  if (old.code !== now.code && !isTyped) return false;
  // Back brings the marks again as a link, which is not shelved, and Undo lasts only as long as the tab.
  if (cause === "edit" && setupKey(old) === setupKey(now) && isCleared(old, now)) return false;
  const isMoved = old.puzzle !== now.puzzle && old.input === now.input && !isSize(now.input ?? "");
  return isMoved || setupKey(old) === setupKey(now) || (marksOn(old) === 0 && isStock(old));
}

/** One that is too long is passed over, and pushes no other off. */
function latest(drafts: readonly string[]): string[] {
  let room = MOST.length;
  const fitting = drafts.filter(({ length }) => {
    if (length > room) return false;
    room -= length;
    return true;
  });
  return fitting.slice(0, MOST.drafts);
}

/** The state in which a draft is open. A board leaves the code alone, and a program with no board the built-in one. */
export function withDraft(state: State, draft: string): State {
  const opened = readLink(draft);
  if (opened.code === undefined) return { ...opened, code: state.code };
  return opened.puzzle === undefined && state.puzzle !== EDITOR
    ? { ...state, view: "write", code: opened.code }
    : opened;
}

/** The state in which a link is open. It shows what its sender saw, so the reader's code stays only where it is not seen. */
export function withLink(state: State, fragment: string): State {
  const opened = readLink(fragment);
  return opened.view === "write" || opened.puzzle === EDITOR ? opened : { ...opened, code: state.code };
}
