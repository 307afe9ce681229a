import type { Network } from "../engine/network.js";
import { findPigeonhole } from "../engine/pigeonhole.js";
import type { State } from "../engine/state.js";
import { Search } from "../methods/backtrack/search.js";
import { listByCover } from "../methods/cover/drive.js";
import { type CoverTables, coverTables } from "../methods/cover/tables.js";
import { Learner } from "../methods/learning/learner.js";
import { TUNING } from "../methods/learning/tuning.js";
import type { Decisions } from "../model/givens.js";
import { bitCount } from "../support/bits.js";
import type { Random } from "../support/random.js";
import { compare } from "../symmetry/permutation.js";
import { hasShortage } from "./shortage.js";

const NONE: Decisions = { take: [], drop: [] };
/** Conflicts between two calls of a shortcut. */
const SLICE = 500;

/**
 * A search that may skip solutions, but not all of them, and so serves only until one is found. It runs for so many
 * conflicts, or gives undefined if it has nothing to offer yet.
 */
export type Shortcut = (conflicts: number) => Int32Array | "none" | "paused" | undefined;

/**
 * Finds a few solutions below a propagated state, which it leaves as it was. The plain search goes first, since it wins
 * on easy instances, and then the exact-cover kernel, where that applies. If they fail often, learning takes over, and
 * gives the plain search a short turn now and then.
 */
export class Finder {
  /** After `one` has found nothing: some of its decisions that are enough for that. */
  core: Decisions = NONE;
  private learner: Learner | undefined;
  private readonly root: Int32Array;

  constructor(
    readonly state: State,
    private readonly random: Random,
    /** For a run of like questions: once one has needed learning, the later ones start with it. */
    private readonly staysLearning = false,
  ) {
    this.root = state.live.slice();
  }

  /** A solution that keeps the decisions. What is learnt serves the next call. */
  one(decisions: Decisions): Int32Array | undefined {
    const { state } = this;
    this.core = decisions;
    const [found] = state.enter(decisions) && !findPigeonhole(state) ? this.search(1, decisions) : [];
    state.pop();
    return found;
  }

  /** The same, where the caller has entered the decisions itself. */
  oneBelow(decisions: Decisions): Int32Array | undefined {
    return this.search(1, decisions)[0];
  }

  /** The same, for a solution whose visible part is not that of `known`. No later call can count on finding that one. */
  rivalBelow(decisions: Decisions, known: Int32Array): Int32Array | undefined {
    return this.search(2, decisions, [known])[1];
  }

  /** Up to `limit` solutions. This forbids each as it is found, so it must be the last call. */
  several(limit: number, shortcut?: Shortcut): Int32Array[] {
    return this.search(limit, NONE, [], shortcut);
  }

  private search(limit: number, decisions: Decisions, found: Int32Array[] = [], shortcut?: Shortcut): Int32Array[] {
    const { state } = this;
    const { network, budget, depth } = state;
    const { choices } = network;
    let plain = new Search(state, { random: this.random });
    let forbidden = 0;
    budget.fraction = () => plain.fraction();
    /** Each turn says whether the search is over. */
    const plainTurn = (failures: number): boolean => {
      while (found.length < limit && plain.failures < failures) {
        const status = plain.step(failures);
        if (status === "done") return true;
        if (status !== "leaf") continue;
        const isNew = (other: Int32Array): boolean =>
          compare(choices.visible(other), choices.visible(state.chosen)) !== 0;
        if (!mayRepeat || found.every(isNew)) found.push(state.chosen.slice());
      }
      return found.length >= limit;
    };
    /** The kernel knows no random order, so a single solution is taken from it only if there is no other. */
    const coverTurn = (tables: CoverTables, nodes: number): boolean => {
      const end = budget.nodes + nodes;
      for (const chosen of listByCover(state, tables, undefined, end)) {
        if (chosen && found.every((other) => compare(other, chosen) !== 0)) found.push(chosen.slice());
        if (found.length < Math.max(limit, 2) && budget.nodes < end) continue;
        if (limit === 1) found.length = 0;
        return found.length >= limit;
      }
      return true;
    };
    const learningTurn = (conflicts: number): boolean => {
      this.learner ??= new Learner(network, budget, this.root);
      const { learner } = this;
      const { literalOf } = learner.encoding;
      const assumptions = [
        ...decisions.take.map((choice) => literalOf[choice]),
        ...decisions.drop.map((choice) => literalOf[choice] ^ 1),
      ];
      for (const end = learner.conflicts + conflicts; found.length < limit; found.push(learner.chosen())) {
        while (forbidden < found.length) learner.forbid(found[forbidden++]);
        const status = learner.solve([...new Set(assumptions)], end - learner.conflicts);
        if (status === "paused") return false;
        if (status === "found") continue;
        const core = new Set(learner.core);
        this.core = {
          take: decisions.take.filter((choice) => core.has(literalOf[choice])),
          drop: decisions.drop.filter((choice) => core.has(literalOf[choice] ^ 1)),
        };
        break;
      }
      return true;
    };
    /** Undefined if the shortcut has nothing to offer. */
    const shortcutTurn = (): boolean | undefined => {
      const outcome = found.length === 0 ? shortcut?.(SLICE) : undefined;
      if (outcome instanceof Int32Array) found.push(outcome);
      return outcome && (outcome === "none" || found.length >= limit);
    };
    /** Learning's turn, which the shortcut takes over as soon as it can. */
    const longTurn = (conflicts: number): boolean => {
      let left = conflicts;
      while (shortcut && left > 0 && found.length === 0) {
        const before = this.learner?.conflicts ?? 0;
        const isOver = shortcutTurn();
        if (isOver ?? learningTurn(Math.min(left, SLICE))) return true;
        left -= isOver === undefined ? (this.learner?.conflicts ?? 0) - before : SLICE;
      }
      return left > 0 && learningTurn(left);
    };

    const first = plainFailures(network);
    let mayRepeat = found.length > 0;
    const openingTurns = (): boolean => {
      const few = failuresWorthRows(state);
      if (plainTurn(Math.min(few, first))) return true;
      const tables = few < first ? coverTables(network) : undefined;
      if (!tables) return plainTurn(first);
      plain.close();
      const before = budget.nodes;
      if (coverTurn(tables, first - few)) return true;
      plain = new Search(state, { random: this.random });
      // The kernel's nodes come out of the plain search's turn.
      plain.failures = few + budget.nodes - before;
      mayRepeat = true;
      return plainTurn(first);
    };
    if ((this.staysLearning && this.learner) || !openingTurns()) {
      if (found.length === 0) plain.restart();
      mayRepeat = true;
      let turn = Math.max(first, 1);
      // Counting seldom applies, and where it does nothing else helps. Most models with primitives are done before it.
      const isCounted = (): boolean => found.length === 0 && hasShortage(state);
      const isLearnt = (): boolean => learningTurn(TUNING.firstConflicts);
      let isOver = network.posted.length > 0 ? isLearnt() || isCounted() : isCounted() || isLearnt();
      // Where clauses come out long, as for queens and Latin squares, a conflict costs ten failures and saves about two.
      const { learntLength = 0, conflicts = 0 } = this.learner ?? {};
      const isWordy = network.posted.length === 0 && learntLength > TUNING.longClause * conflicts;
      let failures = first * (isWordy ? TUNING.headStart : 1);
      for (let some = 2 * first; some < failures && !isOver; some += first)
        isOver = plainTurn(some) || !!shortcutTurn();
      for (isOver ||= plainTurn(failures); !isOver; turn *= 2) {
        failures += first > 0 ? turn : 0;
        isOver = longTurn(turn * TUNING.conflictsPerFailure) || plainTurn(failures);
      }
    }
    state.pop(depth);
    this.learner?.backtrack(0);
    return found;
  }
}

/**
 * How often the plain search may fail before learning begins. With keys alone its nodes are cheap, and setting up to
 * learn grows with the model. With primitives its nodes grow dearer with the model.
 */
function plainFailures({ posted, choiceCount }: Network): number {
  if (posted.length === 0) return TUNING.plainFailures * (1 + (choiceCount >> 17));
  return TUNING.plainFailuresWithPrimitives * Math.ceil(6000 / Math.max(choiceCount, 600));
}

/** The plain search's failures that take as long as writing the exact-cover kernel's rows for the open choices. */
function failuresWorthRows({ live, network, unset }: State): number {
  if (!network.hasConflictTable) return Infinity;
  const open = live.reduce((sum, bits) => sum + bitCount(bits), unset - network.variableCount);
  return 4 + Math.floor((open * open) / TUNING.pairsPerFailure);
}
