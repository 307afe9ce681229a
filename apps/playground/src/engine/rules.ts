import type { Choice, Constraint } from "@puzzle-kit/core";
import { layersOf } from "@puzzle-kit/core/internal";
import { clip, MOST } from "../protocol/limits.js";
import { reachesOf } from "../protocol/places.js";
import type { Finding } from "../protocol/solve.js";
import { boardOf } from "./board.js";
import type { Opened } from "./problem.js";

/** Any more rules than this, highlighted together, would cover the board. */
const MOST_AT_ONCE = 3;

/** Each rule's name, and where it lies on the board. The first is the one that the finding is about. */
export function rulesOf(opened: Opened, constraints: readonly Constraint[]): Finding["rules"] {
  const { model } = opened;
  const { placesOf, playable } = opened.layout();
  const blank = boardOf(opened, layersOf(model, []));
  const reaches = blank.kind === "grid" ? [...reachesOf(blank)] : [];
  const named = new Map<string, Choice[]>();
  for (const rule of constraints) {
    const name = rule.name ?? `constraint ${model.constraints.indexOf(rule)}`;
    const choices = rule.variables.flatMap((variable) =>
      model.domains[variable].map((value): Choice => [variable, value]),
    );
    if (named.has(name) || named.size < MOST.rules) named.set(name, [...(named.get(name) ?? []), ...choices]);
  }
  return [...named].map(([name, choices], index) => {
    const places = placesOf(choices);
    // A rule on lines that all touch one cell is that cell's clue.
    const hubs = reaches.filter(([, own]) => places.every((place) => own.some((line) => line.place === place)));
    const clue = places.length > 0 && hubs.length === 1 ? [hubs[0][0]] : [];
    return {
      name: clip(name),
      places: places.length < playable || clue.length > 0 ? [...places, ...clue] : [],
      isMain: index === 0 || named.size <= MOST_AT_ONCE,
    };
  });
}
