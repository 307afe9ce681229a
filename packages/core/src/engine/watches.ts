import type { Budget } from "../support/budget.js";
import type { Primitive } from "./primitive.js";

/** Who reads each variable. Variable v has the watches from `start[v]` up to `start[v + 1]`. */
export class Watches {
  readonly start: Int32Array;
  /** By watch: the primitive, and the variable's place in it. */
  readonly owner: Int32Array;
  readonly place: Int32Array;
  /** By primitive. */
  readonly costs: Uint8Array;
  readonly isIdempotent: Uint8Array;
  /** The most variables in one primitive. */
  readonly widest: number = 0;

  constructor(primitives: readonly Primitive[], variableCount: number, budget: Budget) {
    const start = new Int32Array(variableCount + 1);
    for (const { variables } of primitives) {
      this.widest = Math.max(this.widest, variables.length);
      for (const variable of variables) start[variable + 1]++;
    }
    for (let variable = 0; variable < variableCount; variable++) start[variable + 1] += start[variable];
    this.start = start;
    this.owner = new Int32Array(start[variableCount]);
    this.place = new Int32Array(start[variableCount]);
    this.costs = new Uint8Array(primitives.length);
    this.isIdempotent = new Uint8Array(primitives.length);
    const next = start.slice();
    primitives.forEach(({ variables, cost, isIdempotent }, index) => {
      budget.tick();
      this.costs[index] = cost;
      this.isIdempotent[index] = +isIdempotent;
      for (let place = 0; place < variables.length; place++) {
        this.owner[next[variables[place]]] = index;
        this.place[next[variables[place]]++] = place;
      }
    });
  }
}
