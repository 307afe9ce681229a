import type { Choice } from "../../model/types.js";

/** Why a branch has no solution. */
export interface Failure {
  /** A clause: "this would leave nothing for row 4". */
  readonly reason: string;
  /** The choices that it is about. They may be many, so they are listed only on demand. */
  blamed(): Choice[];
}

/**
 * A change in the search tree, at the current node. An `index` is a place among that node's branches.
 *
 * - `fork`: the node gets its branches, which all wait. Each makes one choice; or, if there is `alike`, some of those
 *   choices and no other of them.
 * - `enter`: goes down a branch, which stands for `weight` branches.
 * - `rest`: the search turns to something else, so the branches that still wait become one, and it goes down that.
 * - `leave`: goes back up. Branches that still wait were not needed: they only complete hidden variables otherwise.
 * - `image`: a branch is not searched, because a symmetry maps it onto the one at `of`, which makes the choices
 *   `sameAs`. If `of` is absent, that one fails at once.
 * - `refute`: a branch fails before it is entered.
 * - `stuck`: the next step is a `fail`, for this reason.
 */
export type TreeEvent =
  | { readonly type: "fork"; readonly branches: readonly Choice[][]; readonly alike: Choice[] | undefined }
  | { readonly type: "enter"; readonly index: number; readonly weight: number }
  | { readonly type: "rest" | "leave" }
  | { readonly type: "image"; readonly index: number; readonly of: number | undefined; readonly sameAs: Choice[] }
  | { readonly type: "refute"; readonly index: number; readonly failure: Failure }
  | { readonly type: "stuck"; readonly failure: Failure };
