import type { Choice, TraceStep } from "@puzzle-kit/core";
import { MOST } from "../protocol/limits.js";
import type { Branch } from "../protocol/watch.js";

/** A step of the trace, with its number from 1. */
export interface Numbered {
  readonly number: number;
  readonly step: TraceStep;
}

/** A branch of the search. Once it is left, these totals are all that remains of what lay below it. */
export interface Node extends Numbered {
  state: Branch["state"];
  nodes: number;
  solutions: bigint;
  firstSolution?: number;
}

/** A node on the path to the current one. */
export interface Level {
  /** Absent at the root. */
  readonly node?: Node;
  /** The choices made and ruled out here. */
  readonly decided: (Numbered & { readonly choice: Choice })[];
  /** The latest children, and how many came before them. */
  readonly children: Node[];
  earlier: number;
}

/**
 * The state of a search after some steps of its trace. It holds the current path and nothing else, so its size
 * does not grow with the trace's length. It only goes forwards: to go back, replay from the start.
 */
export class Replay {
  readonly path: Level[] = [{ decided: [], children: [], earlier: 0 }];
  latest: TraceStep | undefined;
  steps = 0;
  nodes = 0;
  solutions = 0n;
  upcoming: TraceStep | undefined;

  constructor(private readonly trace: Iterator<TraceStep>) {
    this.upcoming = trace.next().value;
  }

  advance(): void {
    const step = this.upcoming;
    if (!step) return;
    this.upcoming = this.trace.next().value;
    this.latest = step;
    const number = ++this.steps;
    switch (step.type) {
      case "choose": {
        const node = this.branch({ number, step, state: "open", nodes: 1, solutions: 0n });
        this.path.push({ node, decided: [{ number, step, choice: step.choice }], children: [], earlier: 0 });
        this.nodes++;
        break;
      }
      case "skip":
        this.branch({ number, step, state: "skipped", nodes: 0, solutions: 0n });
        break;
      case "force":
      case "remove":
        this.path[this.path.length - 1].decided.push({ number, step, choice: step.choice });
        break;
      case "solution":
        this.solutions += step.weight;
        for (const { node } of this.path) {
          if (!node) continue;
          node.solutions += step.weight;
          node.firstSolution ??= number;
        }
        break;
      case "undo":
        this.leave();
    }
  }

  private branch(node: Node): Node {
    const level = this.path[this.path.length - 1];
    if (level.children.push(node) > MOST.branches) {
      level.children.shift();
      level.earlier++;
    }
    return node;
  }

  private leave(): void {
    const node = this.path.pop()?.node;
    if (!node) return;
    node.state = node.solutions > 0n ? "solved" : "failed";
    const parent = this.path[this.path.length - 1].node;
    if (parent) parent.nodes += node.nodes;
  }
}
