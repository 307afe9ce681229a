import type { Network } from "../../engine/network.js";
import type { Budget } from "../../support/budget.js";
import { memoised } from "../../support/memoised.js";

/**
 * A network's choices and keys as propositions. Proposition p has the literals 2p, that it holds, and 2p + 1. Each
 * choice is a proposition, except that the two choices of a two-valued variable are the two literals of one.
 *
 * A key becomes a clause, where it needs just one member, and groups of which at most so many literals hold.
 * Group g has the members from `starts[g]` up to `starts[g + 1]`, and literal l is in the groups
 * `groupsOf[groupStarts[l]..groupStarts[l + 1])`.
 */
export class Encoding {
  readonly propositions: number;
  readonly literalOf: Int32Array;
  /** By literal: the choice that it says is made, or -1. */
  readonly choiceOf: Int32Array;
  /** Each clause's length, then its literals. */
  readonly clauses: Int32Array;
  readonly members: Int32Array;
  readonly starts: Int32Array;
  /** By group: how many may hold; or 0 where that is one and none stands twice, so that it needs no tally. */
  readonly quotas: Int32Array;
  readonly groupStarts: Int32Array;
  readonly groupsOf: Int32Array;

  constructor({ first, variableCount, choiceCount, keys }: Network, budget: Budget) {
    const literalOf = new Int32Array(choiceCount);
    let literals = 0;
    for (let variable = 0; variable < variableCount; variable++) {
      const isBinary = first[variable + 1] - first[variable] === 2;
      if (isBinary) literalOf[first[variable]] = literals + 1;
      for (let choice = first[variable] + +isBinary; choice < first[variable + 1]; choice++, literals += 2)
        literalOf[choice] = literals;
    }
    this.literalOf = literalOf;
    this.propositions = literals / 2;
    this.choiceOf = new Int32Array(literals).fill(-1);
    for (let choice = 0; choice < choiceCount; choice++) this.choiceOf[literalOf[choice]] = choice;

    const clauses = new Int32Array(keys.claimed.length + keys.list.length);
    const members = new Int32Array(2 * keys.claimed.length);
    const [starts, quotas]: number[][] = [[0], []];
    const groupStarts = new Int32Array(literals + 1);
    const seenIn = new Int32Array(literals).fill(-1);
    let [clausesEnd, membersEnd] = [0, 0];
    for (const { members: choices, start, end, min, max, constraint } of keys.list) {
      const size = end - start;
      budget.tick(1 + (size >> 3));
      if (!constraint && size === 2) continue;
      if (min === 1) {
        clauses[clausesEnd++] = size;
        for (let at = start; at < end; at++) clauses[clausesEnd++] = literalOf[choices[at]];
      }
      // Enough members are made when few enough are not. A quota of 0 has been settled before any search.
      for (let sign = 0; sign < (min > 1 ? 2 : 1); sign++) {
        const quota = sign ? size - min : max;
        if (quota >= size || quota <= 0) continue;
        let needsTally = quota > 1;
        for (let at = start; at < end; at++) {
          const literal = literalOf[choices[at]] ^ sign;
          needsTally ||= seenIn[literal] === quotas.length;
          seenIn[literal] = quotas.length;
          members[membersEnd++] = literal;
          groupStarts[literal + 1]++;
        }
        starts.push(membersEnd);
        quotas.push(needsTally ? quota : 0);
      }
    }
    this.clauses = clauses.subarray(0, clausesEnd);
    this.members = members;
    this.starts = Int32Array.from(starts);
    this.quotas = Int32Array.from(quotas);
    for (let literal = 0; literal < literals; literal++) groupStarts[literal + 1] += groupStarts[literal];
    this.groupStarts = groupStarts;
    this.groupsOf = new Int32Array(membersEnd);
    const next = groupStarts.slice();
    for (let group = 0; group < quotas.length; group++) {
      for (let at = starts[group]; at < starts[group + 1]; at++) this.groupsOf[next[members[at]]++] = group;
    }
  }
}

export const encodingOf = /* @__PURE__ */ memoised((network: Network, budget: Budget) => new Encoding(network, budget));
