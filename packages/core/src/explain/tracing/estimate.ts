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
  /** How symmetry divides it, kept for the next pass because finding that is slow. */
  split?: Children | undefined;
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
  const root: Child = { take: [], drop: [], group: () => group };
  let expected: readonly number[] = [];
  for (let width = 4; ; width *= 3) {
    const pass = new Pass(state, inOrder, width, expected);
    pass.visit(root, 0, 1);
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
  visit(node: Child, level: number, scale: number): void {
    const { sizes, expected, width } = this;
    node.split ??= this.splitChildren(node.group());
    const { ways, rest } = node.split ?? this.searchChildren();
    // A level is a number of choices made, so that the nodes on it are of like size.
    const levelOf = (child: Child): number => (child === rest ? level : level + child.take.length);
    for (const way of ways) sizes[levelOf(way)] = (sizes[levelOf(way)] ?? 0) + scale;
    this.total += ways.length * scale;
    const children = rest ? [...ways, rest] : ways;
    const chanceOf = (child: Child): number => {
      const below = levelOf(child);
      // On a level that no pass has reached yet, this is Knuth's descent: one way down, at random.
      if (expected[Math.max(below, level + 1)] === undefined) return 1 / children.length;
      return child === rest ? 1 : Math.min(1, (width * scale) / Math.max(expected[below], sizes[below]));
    };
    let credit = this.random(GRAINS) / GRAINS;
    for (const child of children) {
      const chance = chanceOf(child);
      credit += chance;
      if (credit < 1) this.isWhole = false;
      else {
        credit--;
        this.follow(child, levelOf(child), scale / chance);
      }
    }
  }

  private follow(child: Child, level: number, scale: number): void {
    if (this.total >= MOST_NODES) return;
    this.work++;
    if (this.state.enter(child)) this.visit(child, level, scale);
    this.state.pop();
  }

  private splitChildren(group: Group): Children | undefined {
    const { state } = this;
    const split = group === NO_GROUP ? undefined : splitOf(state, group, this.inOrder);
    if (!split) return undefined;
    this.work += group instanceof LargeGroup ? LARGE_SPLIT : 1 + split.branches.length / 16;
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
