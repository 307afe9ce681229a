import type { State } from "../../engine/state.js";
import { Labeller } from "../../symmetry/graph/labeller.js";
import type { Route } from "./blocks.js";
import { cuttingStep } from "./cutting-step.js";
import { Form } from "./form.js";
import { Residual } from "./residual.js";
import { fillingStep, type Step } from "./step.js";
import { Walk } from "./walk.js";

/** These steer only speed. Tests change them, so that small models go every way that large ones do. */
export interface Tuning {
  /** A part is searched plainly if that takes at most so many nodes for each variable. */
  readonly plainNodes: number;
  /** The largest group of a step that is listed. A larger one is first broken by branching. */
  readonly mostListed: number;
}

export const TUNING: Tuning = { plainNodes: 1, mostListed: 128 };

/** A labelling gives up after so many ticks for each vertex and edge, or in all, and then only merges less. */
const LABELLING_TICKS = 200;
const MOST_LABELLING_TICKS = 2e6;
/** Each node of a plain search looks at every variable. */
const MOST_PLAIN_VARIABLES = 200;

/** What both the count and its estimate do to the residuals of one state. */
export class Bench {
  readonly residual: Residual;
  readonly form = new Form();
  labeller: Labeller;

  constructor(
    readonly state: State,
    readonly tuning: Tuning,
    /** The reading of the budget's `work` at which labellings give up. */
    readonly workEnd = Infinity,
  ) {
    this.residual = new Residual(state);
    this.labeller = new Labeller(0, state.budget);
  }

  /** All but the visible variables that nothing constrains. */
  constrained(): Int32Array {
    const { ofVariable, constrainedEnd } = this.state.keys;
    return Int32Array.from(ofVariable.keys()).filter((variable) => ofVariable[variable] < constrainedEnd);
  }

  /** Moves the open variables to the front, and gives those. Working in place keeps a deep count's memory linear. */
  openAmong(variables: Int32Array): Int32Array {
    let end = 0;
    for (let at = 0; at < variables.length; at++) {
      const variable = variables[at];
      if (this.state.isSet(variable)) continue;
      variables[at] = variables[end];
      variables[end++] = variable;
    }
    return variables.subarray(0, end);
  }

  /** Draws open variables, and sorts them in place into independent parts. If there is one, it is what is drawn. */
  split(variables: Int32Array): Int32Array[] {
    const { residual } = this;
    residual.draw(variables);
    if (residual.partCount === 1) return [variables];
    const byRoot = new Map<number, number[]>();
    for (let at = 0; at < variables.length; at++) {
      const root = residual.parts.rootOf(variables[at]);
      if (!byRoot.get(root)?.push(variables[at])) byRoot.set(root, [variables[at]]);
    }
    let end = 0;
    return [...byRoot.values()].map((part) => {
      variables.set(part, end);
      end += part.length;
      return variables.subarray(end - part.length, end);
    });
  }

  /** The number of solutions, or -1 if a plain search is not soon over; and the nodes of that. */
  tryPlainly(variables: Int32Array): [solutions: number, nodes: number] {
    if (variables.length > MOST_PLAIN_VARIABLES) return [-1, 0];
    const walk = new Walk(this.state, variables);
    const limit = this.tuning.plainNodes * (variables.length + 8);
    let solutions = 0;
    let status = walk.run(limit);
    for (; status === "leaf"; status = walk.run(limit)) solutions++;
    walk.close();
    return [status === "done" ? solutions : -1, walk.nodes];
  }

  /** Writes the form of what is drawn, in an order that costs one way down. False if no better order is to be had. */
  writeQuickForm(): boolean {
    const hasMore = this.startLabelling(this.residual.graph.colours) && this.labeller.hasChoices;
    this.writeForm();
    return hasMore;
  }

  /** Straight after `writeQuickForm`, if that gave true. */
  writeCanonicalForm(): void {
    this.labeller.finish(true);
    this.writeForm();
  }

  private writeForm(): void {
    this.form.write(this.residual, this.labeller.order);
    this.state.budget.tick(this.form.length >> 2);
  }

  /** Leaves in the labeller the automorphisms of what is drawn that keep a step, and the ports in `fixed` as a set. */
  findSymmetries(
    { vertices, portVertices }: Pick<Step, "vertices" | "portVertices">,
    fixed: readonly number[] = [],
  ): void {
    const colours = this.residual.graph.colours.map((colour) => colour << 2);
    for (const vertex of [...vertices, ...portVertices]) colours[vertex] |= 1;
    for (const port of fixed) colours[portVertices[port]] |= 2;
    if (this.startLabelling(colours)) this.labeller.finish(false);
  }

  private startLabelling(colours: Int32Array): boolean {
    const { starts, neighbours } = this.residual.graph;
    const size = colours.length;
    if (this.labeller.capacity < size) this.labeller = new Labeller(size + (size >> 2), this.state.budget);
    const left = Math.min(MOST_LABELLING_TICKS, this.workEnd - this.state.budget.work);
    return this.labeller.start(
      { colours, starts, neighbours },
      Math.min(left, LABELLING_TICKS * (size + starts[size])),
    );
  }

  /** The first step for what is drawn, at or after a place in a route. Undefined if nothing visible is open. */
  nextStep(route: Route, from: number): { step: Step; place: number } | undefined {
    const { state, residual } = this;
    for (let place = from; place < route.length; place++) {
      const { variables, isCut } = route[place];
      const open = variables.filter((variable) => residual.has(variable));
      state.budget.tick(1 + (variables.length >> 2));
      if (open.length === 0) continue;
      const step = isCut ? cuttingStep(state, residual, variables, open) : fillingStep(state, residual, open);
      if (step) return { step, place };
    }
    return undefined;
  }
}
