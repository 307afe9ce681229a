import { MOST_COMBINATIONS } from "../../constraints/check.js";
import { allDifferent } from "../../constraints/claims.js";
import type { Network } from "../../engine/network.js";
import type { View } from "../../engine/primitive.js";
import { State } from "../../engine/state.js";
import { toRule } from "../../model/rule.js";
import { compile } from "../../network/compile.js";
import type { Budget } from "../../support/budget.js";
import { memoised } from "../../support/memoised.js";
import { combinationsOf } from "./meaning.js";
import type { Part } from "./reading.js";
import { renumbered } from "./renumber.js";

const MOST_WITNESSES = 128;

/** Some choices: as a test, or as a board's bits, which are far quicker to read. */
type Sight = View | Int32Array;

function sees(view: Sight, choice: number): boolean {
  return typeof view === "function" ? view(choice) : (view[choice >> 5] & (1 << choice)) !== 0;
}

/** By a part's first rule, and then by the indices of all its rules: readings with other switches share these. */
const networksOf = /* @__PURE__ */ memoised((_rule: object) => new Map<string, Network>());

function networkOf({ rules, scope, beside }: Part, whole: Network, budget: Budget): Network {
  const known = networksOf(rules[0]);
  const key = `${rules.map(({ index, variables }) => [index, variables.length])};${beside.map(([rule]) => rule.index)}`;
  if (!known.has(key)) {
    const apart = beside.map(([, shared]) => toRule(allDifferent(shared.map((each) => scope.indexOf(each))), -1));
    const domains = scope.map((variable) => whole.choices.values[variable]);
    known.set(key, compile({ domains, constraints: [...renumbered(rules, scope), ...apart], symmetries: [] }, budget));
  }
  return known.get(key) as Network;
}

/**
 * Says what a part alone allows among some of the model's choices. Up to `MOST_COMBINATIONS` it searches, and is exact
 * whatever the spelling. Past that it says what the part's propagators find. Its own state numbers choices within the
 * part, and has a level for each batch of removals, so that it follows a board through trials at little cost.
 */
export class Oracle extends State {
  private readonly isExact: boolean;
  /** By choice of the part: the model's. */
  private readonly outer: number[] = [];
  /** By depth: the choices that were dropped to get to the next, and the length of `inferred` before. */
  private readonly batches: { readonly dropped: number[]; readonly length: number }[] = [];
  /** The choices that propagation has forced, in order. The earliest is the easiest to see. */
  private readonly inferred: number[] = [];
  /** Solutions of the part that earlier searches found. */
  private readonly witnesses: Int32Array[] = [];

  constructor(
    part: Part,
    private readonly whole: Network,
    budget: Budget,
  ) {
    super(networkOf(part, whole, budget), budget);
    const { first } = whole;
    this.isExact = combinationsOf(whole.choices, part.scope) <= MOST_COMBINATIONS;
    for (const variable of part.scope) {
      for (let choice = first[variable]; choice < first[variable + 1]; choice++) this.outer.push(choice);
    }
    // The model has a solution, and so has each of its parts.
    this.open();
    this.propagate();
  }

  protected override force(choice: number): void {
    if (this.depth <= this.batches.length) this.inferred.push(choice);
    super.force(choice);
  }

  /** Whether it has a solution among the choices in view. */
  allows(view: Sight): boolean {
    return (
      this.witnesses.some((witness) => this.isIn(witness, view)) ||
      (this.follow(view) && (!this.isExact || this.search()))
    );
  }

  /** An open, visible choice that all its solutions on the board make, or -1. It must have one. */
  needed(board: State): number {
    const view = board.live;
    const isMove = (choice: number): boolean => this.isMove(board, choice);
    if (!this.isExact) return this.follow(view) ? (this.outer[this.inferred.find(isMove) ?? -1] ?? -1) : -1;
    if (!this.allows(view)) return -1;
    const valid = this.witnesses.filter((witness) => this.isIn(witness, view));
    const needed = valid[0].find((choice, variable) => {
      if (!isMove(choice) || valid.some((other) => other[variable] !== choice)) return false;
      return !(this.follow(view) && this.searchWith(~choice) && valid.push(this.witnesses[0]));
    });
    return this.outer[needed ?? -1] ?? -1;
  }

  /** An open, visible choice that none of its solutions on the board makes, or -1. */
  excluded(board: State): number {
    const view = board.live;
    const supported = new Set<number>();
    const support = (witness: Int32Array): void => witness.forEach((choice) => void supported.add(choice));
    for (const witness of this.witnesses) if (this.isIn(witness, view)) support(witness);
    this.follow(view);
    const excluded = this.outer.find((_outer, choice) => {
      if (!this.isMove(board, choice) || supported.has(choice)) return false;
      if (!this.isExact) return !this.isLive(choice);
      if (!this.searchWith(choice)) return true;
      support(this.witnesses[0]);
      return false;
    });
    return excluded ?? -1;
  }

  private isMove(board: State, choice: number): boolean {
    const outer = this.outer[choice];
    return outer !== undefined && board.isOpen(outer) && this.whole.isVisible(this.whole.variableOf[outer]);
  }

  private isIn(witness: Int32Array, view: Sight): boolean {
    for (let at = 0; at < witness.length; at++) if (!sees(view, this.outer[witness[at]])) return false;
    return true;
  }

  /** Goes back past the batches that are in view again, and drops what else is out of it. False on a contradiction. */
  private follow(view: Sight): boolean {
    const { batches, outer, live } = this;
    const stale = batches.findIndex(({ dropped }) => dropped.some((choice) => sees(view, outer[choice])));
    if (stale >= 0) this.retreat(stale);
    const dropped: number[] = [];
    for (let word = 0; word < live.length; word++) {
      for (let bits = live[word]; bits !== 0; bits &= bits - 1) {
        const choice = (word << 5) | (31 - Math.clz32(bits & -bits));
        if (choice < outer.length && !sees(view, outer[choice])) dropped.push(choice);
      }
    }
    this.budget.tick(1 + (outer.length >> 4));
    if (dropped.length === 0) return true;
    batches.push({ dropped, length: this.inferred.length });
    if (this.enter({ take: [], drop: dropped })) return true;
    this.retreat(batches.length - 1);
    return false;
  }

  private retreat(depth: number): void {
    this.pop(depth);
    this.inferred.length = this.batches[depth].length;
    this.batches.length = depth;
  }

  /** Searches with a choice taken, or with one dropped if it is given as its complement. */
  private searchWith(literal: number): boolean {
    this.push();
    const isFound = (literal < 0 ? this.drop(~literal) : this.take(literal)) && this.propagate() && this.search();
    this.pop();
    return isFound;
  }

  /** Puts the solution that it finds first among the witnesses. */
  private search(): boolean {
    const { first } = this.network;
    this.budget.tick(4);
    if (this.unset === 0) {
      if (this.witnesses.unshift(this.chosen.slice()) > MOST_WITNESSES) this.witnesses.pop();
      return true;
    }
    let variable = 0;
    while (this.isSet(variable)) variable++;
    const size = first[variable + 1] - first[variable];
    // Each search starts elsewhere, so that few witnesses support many choices.
    const offset = this.witnesses.length * (variable + 1);
    for (let index = 0; index < size; index++) {
      const choice = first[variable] + ((index + offset) % size);
      if (this.isLive(choice) && this.searchWith(choice)) return true;
    }
    return false;
  }
}
