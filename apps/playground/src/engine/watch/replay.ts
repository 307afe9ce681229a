import type { Choice, Solution, TraceStep } from "@puzzle-kit/core";
import type { Failure, TreeEvent } from "@puzzle-kit/core/internal";
import type { Branch } from "../../protocol/watch.js";

/** A branch of the search. Once it is left, its totals are all that remains of what lay below it. */
export interface Node {
  /** Absent for the root, and for a branch that stands for all the siblings that were still waiting. */
  readonly choices: readonly Choice[] | undefined;
  state: Branch["state"];
  step: number;
  /** How many branches it stands for. */
  weight: bigint;
  /** Itself and those below it, but for images. */
  nodes: number;
  solutions: bigint;
  /** The latest at it or below it. */
  failure: Failure | undefined;
  /** For an image: the sibling that it is the image of, unless that fails at once, and that one's choices. */
  original: { readonly node: Node | undefined; readonly choices: readonly Choice[] } | undefined;
  fork: Fork | undefined;
}

export interface Fork {
  readonly children: readonly Node[];
  /** The choices that its branches take some of, if they may take several. */
  readonly alike: readonly Choice[] | undefined;
  /** The index of the child that the search was at last. */
  latest: number;
}

/** A step that is still in force, with its number from 1, and the nodes between it and the root. */
export interface Decided {
  readonly number: number;
  readonly depth: number;
  readonly step: Extract<TraceStep, { choice: Choice }>;
}

type Entry = TraceStep | TreeEvent;

const STEPS = new Set<Entry["type"]>(["choose", "undo", "force", "remove", "fail", "skip", "solution"]);
const isStep = (entry: Entry): entry is TraceStep => STEPS.has(entry.type);

function nodeOf(choices: Node["choices"], step: number): Node {
  const unknown = { failure: undefined, original: undefined, fork: undefined };
  return { choices, state: "waiting", step, weight: 1n, nodes: 0, solutions: 0n, ...unknown };
}

/** The solutions found so far in a branch. An image has as many as its original. */
export function solutionsOf({ original, solutions }: Node): bigint {
  return original?.node ? original.node.solutions : solutions;
}

/**
 * The state of a search after some steps of its trace. It holds the current path and each node's children, so its size
 * does not grow with the trace's length. It only goes forwards: to go back, replay from the start.
 */
export class Replay {
  /** From the root to the current node. */
  readonly path: Node[] = [{ ...nodeOf(undefined, 0), state: "open" }];
  readonly decided: Decided[] = [];
  latest: TraceStep | undefined;
  upcoming: TraceStep | undefined;
  /** The branch that the latest step left, or skipped. */
  passed: Node | undefined;
  /** Why the latest `fail` step did. */
  failure: Failure | undefined;
  steps = 0;
  nodes = 0;
  deadEnds = 0;
  /** The solutions that the search met itself, and the first of them. */
  met = 0;
  first: Solution | undefined;
  isFinished = false;
  /** What the upcoming step changes in the tree. */
  private readonly events: TreeEvent[] = [];

  constructor(private readonly entries: Iterator<Entry>) {
    this.readAhead();
  }

  get solutions(): bigint {
    return this.path[0].solutions;
  }

  get current(): Node {
    return this.path[this.path.length - 1];
  }

  advance(): void {
    const step = this.upcoming;
    if (!step) return;
    this.steps++;
    this.latest = step;
    this.passed = undefined;
    for (const event of this.events) this.apply(event);
    this.take(step);
    this.readAhead();
  }

  /** After the last step, closes the branches that no step takes back. */
  finish(): void {
    while (this.path.length > 1) this.leave();
    const [root] = this.path;
    const children = root.fork?.children.filter(({ state }) => state !== "waiting");
    if (children) root.fork = { alike: root.fork?.alike, children, latest: 0 };
    this.isFinished = true;
  }

  private readAhead(): void {
    this.events.length = 0;
    let entry: Entry | undefined = this.entries.next().value;
    for (; entry && !isStep(entry); entry = this.entries.next().value) this.events.push(entry);
    this.upcoming = entry;
  }

  private take(step: TraceStep): void {
    const { decided, path } = this;
    switch (step.type) {
      case "undo":
        decided.length = decided.findLastIndex((entry) => entry.step.type === "choose");
        break;
      case "skip": {
        const fork = this.current.fork as Fork;
        fork.latest = fork.children.findIndex(({ choices }) => `${choices}` === `${step.choices}`);
        this.passed = fork.children[fork.latest];
        this.passed.step = this.steps;
        break;
      }
      case "solution": {
        this.met++;
        this.first ??= step.solution;
        this.current.state = "solved";
        let found = 1n;
        for (const node of path.toReversed()) {
          node.solutions += found;
          node.step = this.steps;
          found *= node.weight;
        }
        break;
      }
      case "fail":
        break;
      default:
        decided.push({ number: this.steps, depth: path.length - 1, step });
    }
  }

  private apply(event: TreeEvent): void {
    const { current, steps } = this;
    const fork = current.fork as Fork;
    switch (event.type) {
      case "fork": {
        const children = event.branches.map((choices) => nodeOf(choices, steps));
        current.fork = { children, alike: event.alike, latest: 0 };
        break;
      }
      case "enter":
        this.enter(fork, event.index, event.weight);
        break;
      case "rest": {
        const children = [...fork.children.filter(({ state }) => state !== "waiting"), nodeOf(undefined, steps)];
        current.fork = { ...fork, children };
        this.enter(current.fork, children.length - 1, 1);
        break;
      }
      case "leave":
        this.leave();
        break;
      case "image": {
        const original = { node: fork.children[event.of ?? -1], choices: event.sameAs };
        Object.assign(fork.children[event.index], { state: "skipped", step: steps, original });
        break;
      }
      case "refute":
        Object.assign(fork.children[event.index], { state: "failed", step: steps, nodes: 1, failure: event.failure });
        current.nodes++;
        this.nodes++;
        this.deadEnds++;
        this.blame(event.failure);
        break;
      case "stuck":
        this.failure = event.failure;
        this.blame(event.failure);
        if (current.fork) break;
        current.state = "failed";
        this.deadEnds++;
    }
  }

  private blame(failure: Failure): void {
    const { current } = this;
    current.failure = failure;
    if (current.solutions === 0n) current.step = this.steps;
  }

  private enter(fork: Fork, index: number, weight: number): void {
    const node = fork.children[index];
    fork.latest = index;
    this.path.push(Object.assign(node, { state: "open", step: this.steps, weight: BigInt(weight), nodes: 1 }));
    this.nodes++;
  }

  private leave(): void {
    const node = this.path.pop() as Node;
    const parent = this.current;
    node.state = node.solutions > 0n ? "solved" : "failed";
    node.fork = undefined;
    parent.nodes += node.nodes;
    if (parent.solutions === 0n) Object.assign(parent, { step: node.step, failure: node.failure });
    this.passed = node;
  }
}
