import type { CompiledKey } from "../engine/keys.js";
import type { Network } from "../engine/network.js";
import type { Names } from "../engine/primitive.js";
import { linearText } from "../engine/primitives/linear.js";
import { advance } from "../engine/primitives/opaque.js";
import type { Rule } from "../model/rule.js";
import { passes } from "../model/verdict.js";
import type { Budget } from "../support/budget.js";
import { scramble } from "../support/random.js";
import { deadChoices, liveSizes } from "./dead.js";
import { identity, imageOf, type Permutation } from "./permutation.js";
import { MOST_ENTRIES, rowsOf } from "./rows.js";

/** Combinations tried to tabulate one constraint, and all of them. */
export const MOST_ROWS = 16_384;
const MOST_ROWS_IN_ALL = 524_288;

/**
 * Proves symmetries from the model's rules. A solution is a set of choices, one for each variable, that keeps every
 * rule. If the image of each rule is again a rule, then the inverse of the permutation maps solutions to solutions;
 * and so does the permutation, which is a power of its inverse.
 */
export class Prover {
  private readonly numbers = new Map<string, number>();
  private readonly sizes: Int32Array;
  /** The meaning of each wide rule, and of each key; worked out when first needed. */
  private shapes: Set<string> | undefined;
  private keyShapes: Set<string> | undefined;
  /** For the wide rules that are small enough: the sets of choices that each rejects, and the texts of them all. */
  private nogoods: { readonly byRule: Map<Rule, Int32Array[]>; readonly all: Set<string> } | undefined;
  /** The keys by the hash of their members; and a number for each choice, which is 0 between comparisons. */
  private byMembers: { readonly keysByHash: Map<number, CompiledKey[]>; readonly balance: Int32Array } | undefined;
  /** For the wide rules that are one diagram with few paths: those, and the text of each rule's. */
  private rows: { readonly byRule: Map<Rule, number[][]>; readonly all: Set<string> } | undefined;

  /** `isDead` marks choices that no solution makes. What the rules say of those is ignored. */
  constructor(
    private readonly network: Network,
    private readonly budget: Budget,
    private readonly isDead = deadChoices(network),
  ) {
    this.sizes = liveSizes(network, isDead);
  }

  proves(permutation: Permutation): boolean {
    return this.doubts(permutation).next().done === true;
  }

  /**
   * Yields once for each rule whose image is not known to be a rule; so nothing, if the symmetry is proved. What it
   * yields is a set of choices, possibly empty, to search from: a solution that holds it is likely a counter-example.
   */
  *doubts(permutation: Permutation): Generator<ArrayLike<number>> {
    const { network, isDead } = this;
    const { keys, choices, lowered } = network;
    const names = this.namesUnder(permutation);
    const isMoved = new Uint8Array(choices.variableCount);
    for (let choice = 0; choice < choices.count; choice++) {
      if (isDead[choice] && !isDead[permutation[choice]]) yield [permutation[choice]];
      if (permutation[choice] !== choice) isMoved[choices.variableOf[choice]] = 1;
    }
    for (let key = 0; key < keys.list.length; key++) {
      this.budget.tick();
      if (!this.isOwn(key) || this.mapsKey(key, permutation)) continue;
      // Where a key that only sets choices against each other maps onto no key, its pairs may still map onto conflicts.
      const lost = keys.list[key].isPairwise && network.hasConflictTable ? this.lostPair(key, permutation) : [];
      if (lost && !this.isKeyKnown(this.keyText(key, names))) yield lost;
    }
    for (let choice = 0; choice < choices.count; choice++) {
      if (!network.pairRules[choices.variableOf[choice]]) continue;
      this.budget.tick(8);
      const lost = this.lostConflict(choice, permutation);
      if (lost >= 0) yield [permutation[choice], permutation[lost]];
    }
    for (const [rule, shapes] of lowered.shapes) {
      this.budget.tick();
      if (!rule.variables.some((variable) => isMoved[variable])) continue;
      this.budget.tick(16 + 16 * rule.variables.length);
      if (shapes.every((shape) => this.isKnown(shape(names))) || this.mapsRows(rule, permutation)) continue;
      this.nogoods ??= this.tabulateAll();
      const own = this.nogoods.byRule.get(rule);
      if (!own) yield [];
      for (const nogood of own ?? []) {
        this.budget.tick(8);
        const image = imageOf(nogood, permutation);
        if (!this.nogoods.all.has(String(image)) && !this.clashes(image)) yield image;
      }
    }
  }

  private namesUnder(permutation: Permutation): Names {
    const { choices, lowered } = this.network;
    const { numbers, isDead, sizes } = this;
    const intern = (text: string): number =>
      numbers.get(text) ?? choices.count + numbers.set(text, choices.count + numbers.size).size - 1;
    const [never, always] = [intern("never"), intern("always")];
    const internal: number[] = [];
    const names: Names = {
      budget: this.budget,
      first: choices.first,
      variableOf: choices.variableOf,
      isDead,
      never,
      always,
      of(choice) {
        if (choice >= choices.count) return internal[choice - choices.count];
        const image = permutation[choice];
        return isDead[image] ? never : sizes[choices.variableOf[image]] === 1 ? always : image;
      },
      intern,
    };
    for (const shape of lowered.definitions) {
      this.budget.tick(8);
      const yes = names.intern(shape(names));
      internal.push(names.intern(`not ${yes}`), yes);
    }
    return names;
  }

  /** The empty text means a rule that always holds. */
  private isKnown(text: string): boolean {
    if (!this.shapes) {
      const names = this.namesUnder(identity(this.network.choices.count));
      const all = [...this.network.lowered.shapes.values()].flat();
      this.shapes = new Set(["", ...all.map((shape) => shape(names))]);
    }
    return this.shapes.has(text);
  }

  /** As a sum, a key also equals one that counts the other values of its variables. */
  private isKeyKnown(text: string): boolean {
    if (!this.keyShapes) {
      const { keys, choices } = this.network;
      const names = this.namesUnder(identity(choices.count));
      const quotas = [...keys.list.keys()].filter((key) => keys.list[key].constraint && this.isOwn(key));
      this.keyShapes = new Set(quotas.map((key) => this.keyText(key, names)));
    }
    return this.keyShapes.has(text) || this.isKnown(text);
  }

  private keyText(key: number, names: Names): string {
    const { keys } = this.network;
    this.budget.tick(keys.members(key).length);
    return linearText(
      names,
      Array.from(keys.members(key), (choice) => [choice, 1]),
      keys.min[key],
      keys.max[key],
    );
  }

  /** Whether a key has only the model's own choices. The meaning of any other is among the shapes and definitions. */
  private isOwn(key: number): boolean {
    const { keys, choices, hasUnseen } = this.network;
    return !hasUnseen || keys.members(key).every((choice) => choice < choices.count);
  }

  private tabulateAll(): NonNullable<Prover["nogoods"]> {
    const { first, values } = this.network.choices;
    const byRule = new Map<Rule, Int32Array[]>();
    let room = MOST_ROWS_IN_ALL;
    for (const rule of this.network.lowered.wide) {
      const scope = [...new Set(rule.variables)].sort((a, b) => a - b);
      const sizes = scope.map((variable) => values[variable].length);
      const rows = sizes.reduce((a, b) => a * b, 1);
      if (rows > Math.min(MOST_ROWS, room) || !this.network.lowered.shapes.has(rule)) continue;
      room -= rows;
      const places = rule.variables.map((variable) => scope.indexOf(variable));
      const digits = scope.map(() => 0);
      const nogoods: Int32Array[] = [];
      do {
        this.budget.tick();
        if (
          passes(
            rule,
            places.map((index) => values[scope[index]][digits[index]]),
          )
        )
          continue;
        nogoods.push(Int32Array.from(digits, (digit, index) => first[scope[index]] + digit));
      } while (advance(digits, sizes));
      byRule.set(rule, nogoods);
    }
    return { byRule, all: new Set([...byRule.values()].flat().map(String)) };
  }

  /** Whether the rule is a list of rows, and their images are those of some rule. */
  private mapsRows(rule: Rule, permutation: Permutation): boolean {
    const textOf = (rows: readonly number[][], by: Permutation): string => {
      this.budget.tick(8 * rows.length);
      return String(rows.map((row) => imageOf(row, by).join(" ")).sort());
    };
    if (!this.rows) {
      const { network } = this;
      const unmoved = identity(network.choices.count);
      const byRule = new Map<Rule, number[][]>();
      let room = 4 * MOST_ROWS_IN_ALL;
      for (const { constraint, defines, isImplied, primitive } of network.posted) {
        const isWhole = defines < 0 && !isImplied && network.lowered.shapes.get(constraint)?.length === 1;
        const form = isWhole && room > 0 ? primitive.form?.() : undefined;
        if (form?.is !== "diagram") continue;
        const firsts = primitive.variables.map((variable) => network.first[variable]);
        const rows = rowsOf(form.diagram, firsts, (choice) => !this.isDead[choice], MOST_ENTRIES, this.budget);
        if (rows) byRule.set(constraint, rows);
        room -= (rows?.length ?? 0) * firsts.length;
      }
      this.rows = { byRule, all: new Set([...byRule.values()].map((rows) => textOf(rows, unmoved))) };
    }
    const own = this.rows.byRule.get(rule);
    return own !== undefined && this.rows.all.has(textOf(own, permutation));
  }

  /** Whether the image of a key's live members is those of a key with the same bounds. */
  private mapsKey(key: number, permutation: Permutation): boolean {
    const { isDead } = this;
    const { list } = this.network.keys;
    const { members, start, end, min, max, isPairwise } = list[key];
    let isMoved = false;
    for (let at = start; at < end && !isMoved; at++) isMoved = permutation[members[at]] !== members[at];
    if (!isMoved) return true;
    this.budget.tick(2 + ((end - start) >> 1));
    this.byMembers ??= this.indexKeys();
    const { balance, keysByHash } = this.byMembers;
    for (const other of keysByHash.get(this.hashOf(list[key], permutation)) ?? []) {
      if ((other.min < min && !isPairwise) || other.max > max) continue;
      let isSame = true;
      for (let at = start; at < end; at++) if (!isDead[members[at]]) balance[permutation[members[at]]]++;
      for (let at = other.start; at < other.end; at++) if (!isDead[other.members[at]]) balance[other.members[at]]--;
      for (let at = start; at < end; at++) {
        isSame &&= balance[permutation[members[at]]] === 0;
        balance[permutation[members[at]]] = 0;
      }
      for (let at = other.start; at < other.end; at++) {
        isSame &&= balance[other.members[at]] === 0;
        balance[other.members[at]] = 0;
      }
      if (isSame) return true;
    }
    return false;
  }

  private indexKeys(): NonNullable<Prover["byMembers"]> {
    const { keys, choiceCount } = this.network;
    const unmoved = identity(choiceCount);
    const keysByHash = new Map<number, CompiledKey[]>();
    for (const key of keys.list) {
      this.budget.tick(2 + ((key.end - key.start) >> 3));
      const hash = this.hashOf(key, unmoved);
      if (!keysByHash.get(hash)?.push(key)) keysByHash.set(hash, [key]);
    }
    return { keysByHash, balance: new Int32Array(choiceCount) };
  }

  /** Of the images of a key's live members, in any order. */
  private hashOf({ members, start, end }: CompiledKey, permutation: Permutation): number {
    let hash = 0;
    for (let at = start; at < end; at++)
      if (!this.isDead[members[at]]) hash = (hash + scramble(permutation[members[at]] + 1)) | 0;
    return hash >> 2;
  }

  /** The images of two members of a key, if they do not conflict. */
  private lostPair(key: number, permutation: Permutation): number[] | undefined {
    const image = imageOf(this.network.keys.members(key), permutation);
    for (let later = 1; later < image.length; later++) {
      this.budget.tick(1 + (later >> 2));
      for (let at = 0; at < later; at++) if (!this.conflict(image[at], image[later])) return [image[at], image[later]];
    }
    return undefined;
  }

  /** A choice that conflicts with this one though their images do not, or -1. */
  private lostConflict(choice: number, permutation: Permutation): number {
    const { network } = this;
    if (this.isDead[permutation[choice]]) return -1;
    const isLost = (other: number): boolean => !this.conflict(permutation[choice], permutation[other]);
    if (network.hasConflictTable)
      return network.conflicting(choice).find((other) => other > choice && isLost(other)) ?? -1;
    let lost = -1;
    network.eachIncompatible(choice, undefined, (other) => {
      this.budget.tick(64);
      if (lost < 0 && isLost(other)) lost = other;
    });
    return lost;
  }

  /** Whether no solution holds both choices, for a reason that the two of them show. */
  private conflict(a: number, b: number): boolean {
    const { network } = this;
    if (network.hasConflictTable) {
      if (network.conflicts[network.conflictRow(a) + (b >> 5)] & (1 << b)) return true;
    } else {
      const [x, y] = [network.choices.pair(a), network.choices.pair(b)];
      const forbids = network.pairRules[x[0]]?.some(({ variables, place, compatible }) => {
        const other = variables.indexOf(y[0]);
        return other >= 0 && !(place < other ? compatible(x, y) : compatible(y, x));
      });
      if (forbids || x[0] === y[0]) return true;
    }
    return this.isDead[a] + this.isDead[b] > 0 || this.starveKey(a, b);
  }

  /** Whether two choices of two-valued variables leave a key too few members: the other way to write a conflict. */
  private starveKey(a: number, b: number): boolean {
    const { first, variableOf, keys } = this.network;
    const keysOfOther = (choice: number): Int32Array => {
      const own = first[variableOf[choice]];
      const other = 2 * own + 1 - choice;
      const isSwitch = first[variableOf[choice] + 1] === own + 2;
      return keys.claimed.subarray(keys.start[other], isSwitch ? keys.start[other + 1] : 0);
    };
    const theirs = keysOfOther(b);
    return keysOfOther(a).some((key) => keys.members(key).length - keys.min[key] < 2 && theirs.includes(key));
  }

  private clashes(choices: Int32Array): boolean {
    return choices.some((a, index) => choices.some((b, other) => other > index && this.conflict(a, b)));
  }
}
