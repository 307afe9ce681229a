import type { Budget } from "../../support/budget.js";
import type { ColouredGraph } from "../graph/automorphisms.js";

/** A coloured graph in the making. Its first vertices are a network's choices, which get their colours last. */
export class Canvas {
  /** By choice: 1 once a rule has mentioned it. */
  readonly isUsed: Uint8Array;
  private readonly colours: number[];
  private readonly palette = new Map<string, number>();
  /** Both ends of each edge. */
  private readonly ends: number[] = [];
  private readonly sets = new Map<string, number>();

  /** `isDead` is by choice. The dead ones are left out, and one vertex stands for them all. */
  constructor(
    readonly isDead: Uint8Array,
    readonly budget: Budget,
  ) {
    this.isUsed = new Uint8Array(isDead.length);
    this.colours = new Array(isDead.length).fill(0);
  }

  paint(vertex: number, colour: string): void {
    if (!this.palette.has(colour)) this.palette.set(colour, this.palette.size);
    this.colours[vertex] = this.palette.get(colour) as number;
  }

  /** Gives a vertex a colour of its own, so that nothing moves it. */
  pin(vertex: number): void {
    this.colours[vertex] = ~vertex;
  }

  join(a: number, b: number): void {
    if (a < this.isUsed.length) this.isUsed[a] = 1;
    if (b < this.isUsed.length) this.isUsed[b] = 1;
    this.ends.push(a, b);
  }

  /** A new vertex, joined to some others. */
  add(colour: string, others: readonly number[] = []): number {
    const vertex = this.colours.push(0) - 1;
    this.paint(vertex, colour);
    this.budget.tick(2 + (others.length >> 1));
    for (const other of others) this.join(vertex, other);
    return vertex;
  }

  /** The one vertex of this colour with these members, so that a rule which is stated twice is drawn once. */
  set(colour: string, members: number[]): number {
    const text = `${colour}:${members.sort((a, b) => a - b)}`;
    this.budget.tick(4 + members.length);
    const vertex = this.sets.get(text) ?? this.add(colour, members);
    this.sets.set(text, vertex);
    return vertex;
  }

  /** The vertex for whether a choice is made. */
  literal(choice: number): number {
    return this.isDead[choice] ? this.set("never", []) : choice;
  }

  graph(): ColouredGraph {
    const { ends } = this;
    const starts = new Int32Array(this.colours.length + 1);
    this.budget.tick(ends.length >> 3);
    for (let at = 0; at < ends.length; at++) starts[ends[at] + 1]++;
    for (let vertex = 1; vertex < starts.length; vertex++) starts[vertex] += starts[vertex - 1];
    const next = starts.slice();
    const neighbours = new Int32Array(ends.length);
    for (let at = 0; at < ends.length; at++) neighbours[next[ends[at]]++] = ends[at ^ 1];
    return { colours: Int32Array.from(this.colours), starts, neighbours };
  }
}
