import type { State } from "../engine/state.js";

type Refuter = (state: State) => boolean;

/**
 * The counting argument, if the bundle holds it: any that can count or find a solution does. A list uses it only to
 * end sooner, so a page that does nothing but list need not pay for it.
 */
export const loaded: { refuter?: Refuter } = {};

export function offered(refuter: Refuter): Refuter {
  loaded.refuter = refuter;
  return refuter;
}
