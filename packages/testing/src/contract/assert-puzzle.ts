import {
  definePuzzle,
  fingerprint,
  type Instance,
  type OptionSpecs,
  type Puzzle,
  PuzzleKitError,
  parseInstances,
} from "@puzzle-kit/core";
import { assertCounter } from "./counter.js";
import { show } from "./example.js";
import { throughJson } from "./json.js";
import { assertPropagators } from "./propagators.js";
import { assertReducedSearch, assertSymmetries, sampleSolutions } from "./solutions.js";
import { assertViews } from "./view.js";

function assertInstance(puzzle: Puzzle, parsed: Instance): void {
  const instance = throughJson(parsed, "instance");
  const model = puzzle.model(parsed.spec);
  const sample = sampleSolutions(model, { givens: instance.givens, useSymmetry: false });
  const example = { puzzle, instance, model, sample };
  // Causes come before their effects: a wrong propagator would otherwise show as a false symmetry or a wrong count.
  assertPropagators(example);
  if (fingerprint(model) !== fingerprint(puzzle.model(instance.spec))) {
    throw new Error("model is not pure: the same spec gave two different models");
  }
  assertSymmetries(example);
  assertReducedSearch(example);
  assertViews(example);
  assertCounter(example);
}

/**
 * Holds a plugin to its contract, on every instance of its `examples`:
 *
 * - the instance survives JSON, and gives the same model each time;
 * - solutions are valid, none repeats or prints like another, and on small models none is missing;
 * - the symmetries are true;
 * - no propagator removes what its `check` accepts;
 * - drawings stay on the board, and `readAnswer` reads back what `view` prints;
 * - a special counter agrees with the engine.
 *
 * @throws `PLUGIN`, with the example and a counter-example, where the plugin breaks the contract. A propagator's
 * counter-example is shrunk.
 * @example
 * ```ts
 * import nqueens from "@puzzle-kit/nqueens";
 * import { assertPuzzle } from "@puzzle-kit/testing";
 *
 * assertPuzzle(nqueens);
 * ```
 */
export function assertPuzzle<Spec, O extends OptionSpecs>(puzzle: Puzzle<Spec, O>): void {
  const plugin = definePuzzle(puzzle as Puzzle);
  if (plugin.examples.length === 0) throw new PuzzleKitError("PLUGIN", `${plugin.name} has no examples to test`);
  for (const text of plugin.examples) {
    try {
      for (const instance of parseInstances(plugin, text)) assertInstance(plugin, instance);
    } catch (cause) {
      const reason = cause instanceof Error ? cause.message : show(cause);
      throw new PuzzleKitError("PLUGIN", `${plugin.name}, example ${show(text)}: ${reason}`, { cause });
    }
  }
}
