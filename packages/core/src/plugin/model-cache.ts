import type { Model } from "../model/types.js";
import { PuzzleKitError } from "../support/errors.js";
import { memoised } from "../support/memoised.js";
import type { Puzzle } from "./puzzle.js";
import { specKey } from "./spec-key.js";

const MAX_MODELS = 8;

/** A compiled model's memory grows with its choices, so a few large ones fill the cache too. */
const MAX_CHOICES = 100_000;

type Maker<Spec> = Pick<Puzzle<Spec>, "apiVersion" | "name" | "model">;

/** `puzzle.model`, remembering the models last used, so that instances with one spec share one compiled model. */
export function cacheModels<Spec>(puzzle: Maker<Spec>): (spec: Spec) => Model {
  const leastRecentFirst = new Map<string, { readonly model: Model; readonly choices: number }>();
  let heldChoices = 0;
  return (spec) => {
    const key = specKey(spec);
    let entry = leastRecentFirst.get(key);
    if (!entry) {
      for (const [oldKey, old] of leastRecentFirst) {
        if (leastRecentFirst.size < MAX_MODELS && heldChoices <= MAX_CHOICES) break;
        leastRecentFirst.delete(oldKey);
        heldChoices -= old.choices;
      }
      const model = build(puzzle, spec);
      entry = { model, choices: model.domains.reduce((total, domain) => total + domain.length, 0) };
      heldChoices += entry.choices;
    }
    leastRecentFirst.delete(key);
    leastRecentFirst.set(key, entry);
    return entry.model;
  };
}

const cacheOf = /* @__PURE__ */ memoised(cacheModels<unknown>);

/** The model of a spec, through a cache that lasts as long as the puzzle. */
export function modelOf(puzzle: Maker<unknown>, spec: unknown): Model {
  return cacheOf(puzzle)(spec);
}

function build<Spec>(puzzle: Maker<Spec>, spec: Spec): Model {
  const model = puzzle.model(spec);
  if (!Array.isArray(model?.domains)) {
    throw new PuzzleKitError("PLUGIN", `the model function of ${puzzle.name} must return what defineModel gives`);
  }
  // A core that knows only version 1 would count each solution once for every way to complete it.
  if (model.hidden?.length && puzzle.apiVersion < 2) {
    throw new PuzzleKitError("PLUGIN", `the model of ${puzzle.name} has hidden variables, so it needs apiVersion: 2`);
  }
  return model;
}
