import type { State } from "../../engine/state.js";
import { fewestCandidates, firstVisible, pickCandidate } from "../../methods/backtrack/branching.js";
import type { Decisions } from "../../model/givens.js";
import { type Problem, rootState } from "../../network/problem.js";
import { seeded } from "../../support/random.js";
import { type Group, NO_GROUP } from "../../symmetry/group.js";
import { LargeGroup } from "../../symmetry/large.js";
import { rivalsOf, splitOf } from "./split.js";

const MOST_NODES = 1e100;
/** The sample grows until its nodes, times what one costs in a model of this size, come to this. */
const WORK = 2e7;
/** In nodes: about what it costs to find a stabiliser in a large group. */
const LARGE_SPLIT = 300;
const GRAINS = 2 ** 30;

interface Child extends Decisions {
  group(): Group;
}

/** The ways down from a node. `rest` goes on to more of them, on the same level. */
interface Children {
  readonly ways: readonly Child[];
  readonly rest?: Child | undefined;
}

/**
 * Estimates the nodes in a trace's tree by following only some, each of which then stands for several. Random descents
 * would nearly all die before the levels that hold most of the tree. So each pass follows about as many nodes on every
 * level, going by the sizes that the pass before it found.
 */
export function estimateSize(problem: Problem, group: Group, inOrder: boolean): number {
  const state = rootState(problem);
  if (!state) return 0;
  const { choices, posted } = state.network;
  const enough = WORK / (100 + choices.count / 4 + 4 * posted.length);
  let expected: readonly number[] = [];
  for (let width = 4; ; width *= 3) {
    const pass = new Pass(state, inOrder, width, expected);
    pass.visit(group, 0, 1);
    if (pass.isWhole || pass.work > enough || pass.total >= MOST_NODES) return Math.min(pass.total, MOST_NODES);
    expected = pass.sizes;
  }
}

class Pass {
  /** The estimate, by level and in all. */
  readonly sizes: number[] = [];
  total = 0;
  work = 0;
  isWhole = true;
  private readonly random = seeded(0);

  constructor(
    private readonly state: State,
    private readonly inOrder: boolean,
    /** How many nodes to follow on each level. */
    private readonly width: number,
    private readonly expected: readonly number[],
  ) {}

  /** Counts what is below the state, which stands for `scale` nodes. */
  visit(group: Group, level: number, scale: number): void {
    const { sizes, expected, width } = this;
    const { ways, rest } = this.splitChildren(group) ?? this.searchChildren();
    if (ways.length > 0 || rest) sizes[level] = (sizes[level] ?? 0) + ways.length * scale;
    this.total += ways.length * scale;
    // On a level that no pass has reached yet, this is Knuth's descent: one way down, at random.
    const isKnown = expected[level] !== undefined;
    const drawn = rest && !isKnown ? [...ways, rest] : ways;
    const chance = Math.min(1, isKnown ? (width * scale) / Math.max(expected[level], sizes[level]) : 1 / drawn.length);
    let credit = this.random(GRAINS) / GRAINS;
    for (const child of drawn) {
      credit += chance;
      if (credit < 1) this.isWhole = false;
      else {
        credit--;
        this.follow(child, child === rest ? level : level + 1, scale / chance);
      }
    }
    if (rest && isKnown) this.follow(rest, level, scale);
  }

  private follow(child: Child, level: number, scale: number): void {
    if (this.total >= MOST_NODES) return;
    this.work++;
    if (this.state.enter(child)) this.visit(child.group(), level, scale);
    this.state.pop();
  }

  private splitChildren(group: Group): Children | undefined {
    const { state } = this;
    const split = group === NO_GROUP ? undefined : splitOf(state, group, this.inOrder);
    if (!split) return undefined;
    this.work += group instanceof LargeGroup ? LARGE_SPLIT : 1 + split.branches.length / 4;
    const searched = split.branches.filter(({ weight }) => weight > 0);
    const rest = searched.find(({ take }) => !take.some((choice) => state.isOpen(choice)));
    return { ways: searched.filter((branch) => branch !== rest), rest };
  }

  private searchChildren(): Children {
    const { state } = this;
    const key = this.nextKey();
    const rivals = key === undefined ? [] : rivalsOf(state, pickCandidate(state, key), key);
    const group = (): Group => NO_GROUP;
    return { ways: rivals.map((rival) => ({ take: [rival], drop: [], group })) };
  }

  /** Hidden variables get just one completion, which adds next to nothing. */
  private nextKey(): number | undefined {
    const { state } = this;
    const { keys, network, chosen } = state;
    if (this.inOrder) {
      const variable = chosen.findIndex((_choice, each) => !state.isSet(each) && network.isVisible(each));
      return variable < 0 ? undefined : keys.ofVariable[variable];
    }
    const first = firstVisible(state, 0);
    return first < keys.requiredEnd ? fewestCandidates(state, first) : undefined;
  }
}
