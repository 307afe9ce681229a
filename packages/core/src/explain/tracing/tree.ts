import type { State } from "../../engine/state.js";
import type { Choice } from "../../model/types.js";
import type { Branch } from "../../plan/orbits.js";
import type { Group } from "../../symmetry/group.js";
import { LargeGroup } from "../../symmetry/large.js";
import type { ListedGroup } from "../../symmetry/listed.js";
import type { Failure, TreeEvent } from "./events.js";
import type { Refuted } from "./look-ahead.js";
import { rivalsOf, type Split } from "./split.js";

type Take = readonly number[];

/** A node's branches, each known by its choices joined. */
interface Fork {
  readonly indices: ReadonlyMap<string, number>;
  readonly waiting: Map<string, Take>;
  /** The symmetries of the node. */
  readonly group: ListedGroup;
}

interface Node {
  /** Whether it was entered with no `choose`, so that it has no `undo` and closes with its parent. */
  readonly isImplied: boolean;
  fork?: Fork;
}

const LATER = "with the earlier branches done, ";

/**
 * Reads the search as a textbook draws it, with a branch for each candidate. The search itself tries one, rules it out
 * and propagates. So it never chooses the last candidate, which is forced, and it may refute some without trying them.
 */
export class TreeBuilder {
  private readonly path: Node[] = [{ isImplied: false }];

  constructor(
    private readonly state: State,
    private readonly emit: (event: TreeEvent) => void,
  ) {}

  noteGuess(choice: number, key: number): void {
    if (!this.fork?.waiting.has(`${choice}`)) this.openFork(singly(rivalsOf(this.state, choice, key)), []);
    this.descend([choice], 1, false);
  }

  noteSplit({ members, branches, rivals }: Split, group: Group, refuted: readonly Refuted[]): void {
    const listed = group instanceof LargeGroup ? [] : group;
    if (!rivals) {
      const failing = refuted.map(({ take }) => take);
      const all = [...failing.filter((take) => take.length > 0), ...branches.map(({ take }) => take)];
      this.openFork([...all, ...failing.filter((take) => take.length === 0)], listed, members);
    } else if (!members.every((member) => this.fork?.waiting.has(`${member}`))) this.openFork(singly(rivals), listed);
    for (const { take, failure } of refuted) this.markRefuted(take, failure);
    for (const { take, sameAs } of branches) if (sameAs) this.markImage(take, sameAs);
  }

  /** A branch that takes none of some rivals is no node of its own: it goes on to the other rivals. */
  noteBranch({ take, weight }: Branch, isChosen: boolean): void {
    if (this.fork?.waiting.has(take.join())) this.descend(take, weight, !isChosen);
  }

  noteUndo(): void {
    do this.emit({ type: "leave" });
    while (this.path.pop()?.isImplied);
  }

  noteRemoval(choice: number, reason: string): void {
    if (!this.fork?.waiting.has(`${choice}`)) return;
    this.markRefuted([choice], { reason: `${LATER}it is ${reason}`, blamed: () => this.pairs([choice]) });
  }

  noteForced(choice: number, reason: string): void {
    const waiting = this.fork?.waiting;
    if (!waiting || !(waiting.size === 1 || waiting.has(`${choice}`))) return;
    const [last = [choice]] = waiting.size === 1 ? waiting.values() : [];
    const failure = { reason: LATER + reason, blamed: () => this.pairs([choice]) };
    for (const take of waiting.values()) if (take[0] !== last[0]) this.markRefuted(take, failure);
    this.descend(last, 1, true);
  }

  noteFailure(own: Failure): void {
    const { fork } = this;
    const failure = fork ? { ...own, reason: LATER + own.reason } : own;
    for (const take of fork?.waiting.values() ?? []) this.markRefuted(take, failure);
    this.emit({ type: "stuck", failure });
  }

  /** A split whose every way on has been refuted. */
  noteDeadEnd(failure: Failure): void {
    this.emit({ type: "stuck", failure });
  }

  private get fork(): Fork | undefined {
    return this.path[this.path.length - 1].fork;
  }

  private openFork(takes: readonly Take[], group: ListedGroup, alike?: Take): void {
    if (this.fork) {
      this.emit({ type: "rest" });
      this.path.push({ isImplied: true });
    }
    const waiting = new Map(takes.map((take) => [take.join(), take]));
    const indices = new Map([...waiting.keys()].map((name, index) => [name, index]));
    this.path[this.path.length - 1].fork = { indices, waiting, group };
    const branches = [...waiting.values()].map((take) => this.pairs(take));
    this.emit({ type: "fork", branches, alike: alike && this.pairs(alike) });
  }

  /** Ends a branch's wait, and gives its index. */
  private settle(take: Take): number {
    const { indices, waiting } = this.fork as Fork;
    waiting.delete(take.join());
    return indices.get(take.join()) as number;
  }

  private descend(take: Take, weight: number, isImplied: boolean): void {
    this.emit({ type: "enter", index: this.settle(take), weight });
    this.path.push({ isImplied });
  }

  private markImage(take: Take, sameAs: Take): void {
    const of = this.fork?.indices.get(sameAs.join());
    this.emit({ type: "image", index: this.settle(take), of, sameAs: this.pairs(sameAs) });
  }

  /** Choices that a symmetry swaps fail alike, so only the first of them is shown to. */
  private markRefuted(take: Take, failure: Failure): void {
    const { group, indices } = this.fork as Fork;
    const [choice] = take;
    const images = group.map((element) => element[choice]).filter((image) => image < choice && indices.has(`${image}`));
    if (images.length > 0) this.markImage(take, [Math.min(...images)]);
    else this.emit({ type: "refute", index: this.settle(take), failure });
  }

  private pairs(take: Take): Choice[] {
    return take.map((choice) => this.state.network.choices.pair(choice));
  }
}

function singly(choices: readonly number[]): Take[] {
  return choices.map((choice) => [choice]);
}
