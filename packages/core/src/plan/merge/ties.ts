import type { Form } from "../../engine/form.js";
import type { Network } from "../../engine/network.js";
import { memoised } from "../../support/memoised.js";

/** Bounds and weights below this fit in a colour. */
export const MOST_BOUND = 1 << 14;
/** With more choices than this, the conflicts between them would make too many edges. */
const MOST_PAIRED_CHOICES = 2000;

export type Sum = Extract<Form, { is: "linear" }>;

/** A rule that is not a key. One that is not a small sum cannot be drawn, so its variables are pinned. */
export interface Tie {
  readonly variables: readonly number[];
  readonly sum: Sum | undefined;
}

export interface Ties {
  readonly list: readonly Tie[];
  /** By variable, where it has any: its places in `list`. */
  readonly ofVariable: readonly (number[] | undefined)[];
  /** Whether rules on pairs are drawn as edges between choices. Otherwise they are in `list`. */
  readonly drawsPairs: boolean;
}

/** A primitive that only prunes sooner says nothing of its own, and is left out. */
export const tiesOf = /* @__PURE__ */ memoised((network: Network): Ties => {
  const list: Tie[] = [];
  for (const { primitive, isImplied } of network.posted) {
    if (isImplied) continue;
    const form = primitive.form?.();
    list.push({ variables: primitive.variables, sum: form?.is === "linear" && isSmall(form) ? form : undefined });
  }
  const drawsPairs = network.hasPairRules && network.choices.count <= MOST_PAIRED_CHOICES;
  for (const variables of drawsPairs ? [] : pairScopes(network)) list.push({ variables, sum: undefined });
  const ofVariable = new Array<number[] | undefined>(network.variableCount).fill(undefined);
  for (const [tie, { variables }] of list.entries()) {
    for (const variable of variables) if (!ofVariable[variable]?.push(tie)) ofVariable[variable] = [tie];
  }
  return { list, ofVariable, drawsPairs };
});

export function pairScopes({ pairRules }: Network): Set<readonly number[]> {
  return new Set(pairRules.flatMap((rules) => rules?.map(({ variables }) => variables) ?? []));
}

function isSmall({ terms }: Sum): boolean {
  let reach = 0;
  for (const { weights } of terms) reach += weights.reduce((most, weight) => Math.max(most, Math.abs(weight)), 0);
  return 2 * reach < MOST_BOUND;
}
