import { claims } from "../constraints/claims.js";
import type { Network } from "../engine/network.js";
import { checked, defineModel } from "../model/define.js";
import type { Budget } from "../support/budget.js";
import { compile } from "./compile.js";

/** A network of the engine's own: a 0/1 variable for each list of keys, which claims them where it is 1. */
export function switchNetwork(
  keys: readonly (readonly number[])[],
  bounds: readonly { readonly min: number; readonly max: number }[],
  budget: Budget,
): Network {
  const quotas = bounds.map(({ min, max }, key) => ({ key, min, max }));
  const rule = claims([...keys.keys()], (at, isOn) => (isOn ? keys[at] : []), { quotas });
  return compile(checked(defineModel({ domains: keys.map(() => [0, 1]), constraints: [rule] })), budget);
}
