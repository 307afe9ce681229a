import type { State } from "../../engine/state.js";
import type { Residual } from "./residual.js";

/**
 * The ways to deal with one block of a residual. Each solution has exactly one of them. A way sets all the variables on
 * a board, and is known by which ports it takes. A symmetry that keeps the block and the ports maps ways to ways with
 * equally many solutions.
 */
export interface Step {
  readonly board: State;
  readonly variables: Int32Array;
  /** By port: its choice on the board, and its vertex in the residual. */
  readonly ports: readonly number[];
  readonly portVertices: readonly number[];
  /** The vertices of the block's choices. */
  readonly vertices: readonly number[];
  /** Carries what the board has decided over to the state, and propagates. The caller pushes and pops the state. */
  commit(): boolean;
}

/** The step that fills the variables in. The state is its own board, and their choices are the ports. */
export function fillingStep(state: State, residual: Residual, variables: readonly number[]): Step {
  const ports = variables
    .flatMap((variable) => state.candidates(state.keys.ofVariable[variable]))
    .filter((choice) => residual.vertexOfChoice[choice] >= 0);
  const vertices = ports.map((choice) => residual.vertexOfChoice[choice]);
  return {
    board: state,
    variables: Int32Array.from(variables),
    ports,
    portVertices: vertices,
    vertices,
    commit: () => true,
  };
}
