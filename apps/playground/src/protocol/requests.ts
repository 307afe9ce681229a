import type { Choice, Difficulty } from "@puzzle-kit/core";

/** Stands for the puzzle that the editor's code exports, whatever its own name. */
export const EDITOR = "editor";

/** One cell moved into a region. */
export type Stroke = readonly [row: number, column: number, region: number];

/** What the reader has done to the board. */
export interface Edits {
  readonly required: readonly Choice[];
  readonly forbidden: readonly Choice[];
  readonly strokes: readonly Stroke[];
}

/** All that a worker needs to rebuild the board. Every request carries it, so a worker can be ended at any time. */
export interface Problem extends Edits {
  readonly puzzle: string;
  readonly input: string;
  /** As typed. The worker converts them by the plugin's declarations. */
  readonly options: Readonly<Record<string, string>>;
  /** Which of the input's instances, from 0. */
  readonly instance: number;
}

export type Tool =
  | { readonly type: "place"; readonly text?: string | undefined }
  | { readonly type: "block" | "erase" }
  | { readonly type: "paint"; readonly region: number };

export const SYMMETRY_MODES = ["none", "mirror", "all"] as const;
export type SymmetryMode = (typeof SYMMETRY_MODES)[number];

export interface TraceQuery {
  readonly problem: Problem;
  readonly symmetry: SymmetryMode;
  readonly rowByRow: boolean;
}

export interface CountQuery {
  readonly problem: Problem;
  readonly classes: boolean;
  /** Passes over the plugin's special counter, and the engine's other methods. */
  readonly searchOnly: boolean;
  readonly gpu?: boolean;
}

/** What a worker can be asked. A `place` is a cell's `row * width + column`; edges and then bridges follow. */
export interface Requests {
  describe: undefined;
  show: Problem;
  edit: { readonly problem: Problem; readonly place: number; readonly tool: Tool };
  /** `patient` counts for longer before it settles for a lower bound. */
  remaining: { readonly problem: Problem; readonly patient: boolean };
  hint: Problem;
  check: Problem;
  generate: {
    readonly problem: Problem;
    readonly size: number;
    readonly seed: number;
    readonly difficulty: Difficulty | undefined;
  };
  solution: { readonly problem: Problem; readonly index: number; readonly classes: boolean };
  /** With `settle`, goes on from `step` to the end of the removals that follow it. */
  frame: { readonly query: TraceQuery; readonly step: number; readonly settle: boolean };
  tally: TraceQuery;
  plan: CountQuery;
  run: { readonly query: CountQuery; readonly units: readonly unknown[] };
  /** `units` starts a run, and each request takes one step of it. */
  gpu: { readonly query: CountQuery; readonly units?: readonly unknown[] };
  finish: { readonly query: CountQuery; readonly sums: readonly bigint[] };
}

export type Method = keyof Requests;
