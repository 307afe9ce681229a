import { readOptions } from "../model/read-options.js";
import type { Model } from "../model/types.js";
import { prepare } from "../network/problem.js";
import { NO_GROUP, orderOf, someGroup } from "../symmetry/group.js";
import { declaredGenerators } from "../symmetry/verify.js";
import { estimateSize } from "./tracing/estimate.js";
import type { TreeEvent } from "./tracing/events.js";
import { TracedState } from "./tracing/traced-state.js";
import { type Traced, Tracer } from "./tracing/tracer.js";
import { TreeBuilder } from "./tracing/tree.js";
import type { TraceOptions, TraceStep } from "./types.js";

/**
 * The propagating search and its symmetry reduction, one step at a time. Steps are made as they are read, so a trace
 * of any length runs in bounded memory. Its solutions, with their images, are those of {@link solutions}.
 *
 * @throws {@link SearchStoppedError} if a limit in `options` stops it.
 * @throws {@link PuzzleKitError} `INVALID_MODEL`, `FALSE_SYMMETRY`, or `INVALID_INPUT` for a given that the model lacks.
 * @example
 * ```ts
 * import { trace } from "@puzzle-kit/core";
 * import { nqueensModel } from "@puzzle-kit/nqueens";
 *
 * const model = nqueensModel(8);
 * const mirrorTrick = trace(model, { order: "lexicographic", symmetries: [(row, column) => [row, 7 - column]] });
 * console.log([...mirrorTrick].filter((step) => step.type === "solution").length); // 46
 * ```
 */
export function trace(model: Model, options?: TraceOptions | undefined): IterableIterator<TraceStep> {
  const traced = tracedBy(model, options);
  const { network, budget } = traced.problem;
  // A state with no tree records steps alone.
  return budget.metered(new Tracer(traced, new TracedState(network, budget)).run() as Generator<TraceStep>);
}

/** The steps of {@link trace}, each after what it changes in the search tree; and how many symmetries are in use. */
export function traceTree(
  model: Model,
  options?: TraceOptions | undefined,
): { symmetries: bigint; entries: IterableIterator<TraceStep | TreeEvent> } {
  const traced = tracedBy(model, options);
  const { network, budget } = traced.problem;
  const state = new TracedState(network, budget);
  state.tree = new TreeBuilder(state, (event) => state.entries.push(event));
  return { symmetries: orderOf(traced.group), entries: budget.metered(new Tracer(traced, state).run()) };
}

/** About how many nodes that tree has, from a sample that is the same on every run. It is never above 1e100. */
export function estimateTree(model: Model, options?: TraceOptions | undefined): number {
  const { problem, group, inOrder } = tracedBy(model, options);
  return estimateSize(problem, group, inOrder);
}

function tracedBy(model: Model, options: TraceOptions | undefined): Traced {
  const settings = readOptions(options, "trace", "givens order symmetries");
  const problem = prepare(model, settings);
  const { symmetries, useSymmetry = true } = settings;
  const generators = useSymmetry ? declaredGenerators(problem, false, symmetries) : undefined;
  const group = generators ? someGroup(problem, generators) : NO_GROUP;
  return { problem, group, generators, inOrder: settings.order === "lexicographic" };
}
