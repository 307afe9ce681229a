// Drafts are a stored format. Each key ends in its version, so a later format leaves this one's values alone.
// Both values are JSON, and hold states as the fragments of links (see link.ts), whose fields keep their meaning.
//
//   localStorage    puzzle-kit.drafts.1   ["FRAGMENT", …]
//                   The reader's boards and programs, latest first. All tabs share them.
//   sessionStorage  puzzle-kit.tab.1      { "address": "#…", "steps": ["FRAGMENT", …], "at": 0 }
//                   One tab's steps for Undo, oldest first; the present one's index; and the address that it had then.
//                   A step holds the editor's code whatever its view, so `run` alone gives that.
//
// A value that is damaged counts as absent.
import * as v from "valibot";
import { EDITOR } from "../protocol/problem.js";
import { readLink, type State, VIEWS, writeLink } from "./link.js";
import type { Timeline } from "./timeline.js";

export const DRAFTS_KEY = "puzzle-kit.drafts.1";
const TAB_KEY = "puzzle-kit.tab.1";
/** The steps kept on each side of the present one, and their characters in all. They are written at every change. */
const KEPT = { steps: 100, length: 200_000 };

const DRAFTS = v.array(v.string());
const TAB = v.pipe(
  v.object({ address: v.string(), steps: v.array(v.string()), at: v.number() }),
  v.check(({ steps, at }) => steps[at] !== undefined),
);

type Store = "localStorage" | "sessionStorage";

/** A browser that blocks storage throws on the very mention of it. */
function read<Value>(store: Store, key: string, shape: v.GenericSchema<unknown, Value>): Value | undefined {
  try {
    return v.parse(shape, JSON.parse(globalThis[store].getItem(key) ?? ""));
  } catch {
    return undefined;
  }
}

function write(store: Store, key: string, value: unknown): boolean {
  try {
    globalThis[store].setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export const readDrafts = (): string[] => read("localStorage", DRAFTS_KEY, DRAFTS) ?? [];

/** Says whether the browser took them. */
export const writeDrafts = (drafts: readonly string[]): boolean => write("localStorage", DRAFTS_KEY, drafts);

export function readTab(): { address: string; timeline: Timeline } | undefined {
  const tab = read("sessionStorage", TAB_KEY, TAB);
  return tab && { address: tab.address, timeline: { steps: tab.steps.map(readStep), at: tab.at } };
}

/** The editor's puzzle cannot be shown until its code has been run again. */
function readStep(fragment: string): State {
  const state = readLink(fragment);
  const view = VIEWS.find((one) => one === new URLSearchParams(fragment).get("run")) ?? "solve";
  return state.puzzle === EDITOR ? state : { ...state, view };
}

const fragments = new WeakMap<State, string>();

function fragmentOf(state: State): string {
  if (!fragments.has(state)) fragments.set(state, writeLink(state));
  return fragments.get(state) as string;
}

export function writeTab(address: string, { steps, at }: Timeline): void {
  let room = KEPT.length;
  const nearest = (states: readonly State[]): string[] =>
    states
      .slice(0, KEPT.steps)
      .map(fragmentOf)
      .filter(({ length }) => {
        room -= length;
        return room >= 0;
      });
  const past = nearest(steps.slice(0, at).reverse()).reverse();
  const future = nearest(steps.slice(at + 1));
  const tab = { address, steps: [...past, fragmentOf(steps[at]), ...future], at: past.length };
  // A record that is out of date would win over the address.
  if (!write("sessionStorage", TAB_KEY, tab)) write("sessionStorage", TAB_KEY, null);
}
