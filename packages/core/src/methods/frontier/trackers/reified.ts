import type { Flag } from "../../../engine/primitives/conditional.js";
import type { State } from "../../../engine/state.js";
import type { Tracked } from "./tracker.js";

const [HOLDS, FAILS] = [1, 2];

/** A rule with a flag for whether it holds. It remembers what the rule does, then the rule's verdict and the flag's. */
export function trackedReified(state: State, inner: Tracked, flag: Flag): Tracked {
  const isOpen = !state.isSet(flag.variable);
  const given = isOpen ? 0 : state.isLive(flag.yes) ? HOLDS : FAILS;
  const variables = isOpen ? [...inner.variables, flag.variable] : inner.variables;
  return {
    variables,
    ties: [...inner.ties, { variables, bits: 1 }],
    track(order, allowance) {
      const flagAt = isOpen ? order.indexOf(flag.variable) : order.length;
      const rule = inner.track(
        order.filter((variable) => variable !== flag.variable),
        allowance,
      );
      const verdict = rule.memory.length;
      const claim = verdict + 1;
      const memory = Int32Array.from([...rule.memory, 0, given]);
      const own = memory.subarray(0, verdict);
      const read = (place: number, choice: number): boolean => {
        if (place === flagAt) memory[claim] = choice === flag.yes ? HOLDS : FAILS;
        else if (memory[verdict] === 0) {
          const at = place > flagAt ? place - 1 : place;
          rule.memory.set(own);
          memory[verdict] = !rule.read(at, choice) ? FAILS : at === inner.variables.length - 1 ? HOLDS : 0;
          if (memory[verdict] === 0) own.set(rule.memory);
          else own.fill(0);
        }
        return (memory[verdict] | memory[claim]) !== (HOLDS | FAILS);
      };
      return { memory, most: 2 * (rule.most + 2), read };
    },
  };
}
