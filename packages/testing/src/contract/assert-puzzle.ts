import {
  definePuzzle,
  fingerprint,
  type Instance,
  type OptionSpecs,
  type Puzzle,
  PuzzleKitError,
  parseInstances,
} from "@puzzle-kit/core";
import { cacheModels } from "@puzzle-kit/core/internal";
import { assertCounter } from "./counter.js";
import { assertDrawings } from "./drawing.js";
import { reasonOf, show } from "./example.js";
import { assertGenerate, type Size, sizesOf } from "./generate.js";
import { throughJson } from "./json.js";
import { assertObjective } from "./objective.js";
import { assertPaint } from "./paint.js";
import { assertPropagators } from "./propagators.js";
import { assertReadAnswer, assertReadMarks } from "./readers.js";
import { assertReducedSearch, assertSymmetries, sampleSolutions } from "./solutions.js";
import { assertViews } from "./view.js";

/** Gives the sizes at which the plugin should be able to generate an instance like this one. */
function assertInstance(puzzle: Puzzle, text: string, parsed: Instance): Size[] {
  const instance = throughJson(parsed, "instance");
  const before = JSON.stringify(instance);
  const model = cacheModels(puzzle)(parsed.spec);
  const sample = sampleSolutions(model, { givens: instance.givens, useSymmetry: false });
  const example = { puzzle, instance, model, sample };
  // Causes come before their effects: a wrong propagator would otherwise show as a false symmetry or a wrong count.
  assertPropagators(example);
  if (fingerprint(model) !== fingerprint(puzzle.model(instance.spec))) {
    throw new Error("model is not pure: the same spec gave two different models");
  }
  assertSymmetries(example);
  assertReducedSearch(example);
  assertObjective(example);
  assertViews(example);
  assertDrawings(example);
  assertReadAnswer(example);
  assertReadMarks(example);
  assertPaint(example);
  assertCounter(example);
  if (JSON.stringify(instance) !== before) throw new Error(`a hook changes the instance, to ${show(instance)}`);
  return puzzle.generate && sample.length > 0 ? sizesOf(puzzle, text, instance, model.domains.length) : [];
}

/**
 * Holds a plugin to its contract, on every instance of its `examples`:
 *
 * - the instance survives JSON, and gives the same model each time;
 * - a model with hidden variables comes with `apiVersion: 2`;
 * - solutions are valid, none repeats or prints like another, and on small models none is missing;
 * - the symmetries are true;
 * - an objective's scores are pure and are safe integers, and no solution that was seen beats its optimum;
 * - no propagator removes what its `check` accepts;
 * - drawings stay on the board, agree with the rows, and offer each choice in the cell that it fills;
 * - `readAnswer` and `readMarks` read back what `view` prints, and `paint` moves the cell that it is given;
 * - a special counter agrees with the engine;
 * - `generate` makes a puzzle, the same for the same seed, whose text reads back as that puzzle.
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
  const blaming = <T>(where: string, check: () => T): T => {
    try {
      return check();
    } catch (cause) {
      throw new PuzzleKitError("PLUGIN", `${where}: ${reasonOf(cause)}`, { cause });
    }
  };
  const sizes = plugin.examples.flatMap((text) =>
    blaming(`${plugin.name}, example ${show(text)}`, () =>
      [...parseInstances(plugin, text)].flatMap((instance) => assertInstance(plugin, text, instance)),
    ),
  );
  blaming(plugin.name, () => assertGenerate(plugin, sizes));
}
