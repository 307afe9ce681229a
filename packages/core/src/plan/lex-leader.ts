import type { State } from "../engine/state.js";
import { encodingOf } from "../methods/learning/encoding.js";
import type { Permutation } from "../symmetry/permutation.js";

/** The choices compared for one symmetry. Later ones seldom decide, and stopping early only keeps more. */
const LONGEST = 100;

/**
 * Clauses that keep at least one solution of each class: read as a row of bits, one for each visible choice, it is no
 * less than its image under each of these symmetries. They use `extra` propositions
 * of their own, each saying that the two rows agree so far.
 */
export function breakingClauses(
  state: State,
  elements: readonly Permutation[],
): { extra: number; clauses: number[][] } {
  const { network, budget } = state;
  const { literalOf, propositions } = encodingOf(network, budget);
  const clauses: number[][] = [];
  let extra = 0;
  for (const element of elements) {
    let differs: number[] = [];
    for (let choice = 0, compared = 0; choice < element.length && compared < LONGEST; choice++) {
      const [own, image] = [literalOf[choice], literalOf[element[choice]]];
      const isSettled = !state.isLive(choice) && !state.isLive(element[choice]);
      if (own === image || isSettled || !network.isVisible(network.variableOf[choice])) continue;
      const agrees = 2 * (propositions + extra++);
      clauses.push([...differs, own, image ^ 1], [...differs, own, agrees], [...differs, image ^ 1, agrees]);
      differs = [agrees ^ 1];
      compared++;
    }
  }
  return { extra, clauses };
}
