import { isDeepStrictEqual } from "node:util";
import type { Model, Puzzle } from "@puzzle-kit/core";

const MAX_MODELS = 8;

/** A compiled model's memory grows with its choices, so a few large ones fill the cache too. */
const MAX_CHOICES = 100_000;

interface Entry {
  readonly spec: unknown;
  readonly model: Model;
  readonly choices: number;
}

/** `puzzle.model`, remembering the models last used, so that instances with one spec share one compiled model. */
export function cacheModels(puzzle: Pick<Puzzle, "model">): (spec: unknown) => Model {
  const leastRecentFirst = new Map<string, Entry>();
  let heldChoices = 0;
  return (spec) => {
    const key = JSON.stringify(spec);
    let entry = leastRecentFirst.get(key);
    // Specs that are not plain JSON may differ and still share a key: every Set is "{}".
    if (!entry || !isDeepStrictEqual(entry.spec, spec)) {
      heldChoices -= entry?.choices ?? 0;
      leastRecentFirst.delete(key);
      for (const [oldKey, old] of leastRecentFirst) {
        if (leastRecentFirst.size < MAX_MODELS && heldChoices <= MAX_CHOICES) break;
        leastRecentFirst.delete(oldKey);
        heldChoices -= old.choices;
      }
      const model = puzzle.model(spec);
      entry = { spec, model, choices: model.domains.reduce((total, domain) => total + domain.length, 0) };
      heldChoices += entry.choices;
    }
    leastRecentFirst.delete(key);
    leastRecentFirst.set(key, entry);
    return entry.model;
  };
}
