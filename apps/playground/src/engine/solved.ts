import { type Choice, findSolution, type Solution } from "@puzzle-kit/core";
import { keyOf } from "./layout.js";
import { Marks } from "./marks.js";
import type { Opened } from "./problem.js";

/**
 * The solution that the board shows, if a player would call it solved. Nobody crosses out every unused line or marks
 * every empty cell, so what is not drawn counts as absent, and what the board cannot show is left to a search.
 */
export function solutionShown(opened: Opened): Solution | undefined {
  const { model, givens, marks: own } = opened;
  if (!own.required?.length && !own.forbidden?.length) return undefined;
  const layout = opened.layout();
  const marks = new Marks(layout, givens);
  const shown = [...layout.cells.keys()].flatMap((place) => marks.shownAt(place) ?? []);
  const required = [...givens.required, ...shown.map(({ choice }) => choice)];
  const settled = new Set([...required.map(([variable]) => variable), ...(model.hidden ?? [])]);
  const isBlank = (choice: Choice): boolean =>
    layout.playable > 0 ? layout.isBlank(choice) : Boolean(model.wording?.isBlank?.(...choice));

  const forbidden = [...givens.forbidden];
  for (const [variable, values] of model.domains.entries()) {
    if (settled.has(variable) || (layout.playable === 0 && values.length === 1)) continue;
    const open = values.map((value): Choice => [variable, value]).filter((one) => !marks.forbidden.has(keyOf(one)));
    const undrawn = open.filter((choice) => !isBlank(choice));
    if (undrawn.length === open.length) return undefined;
    for (const choice of undrawn) forbidden.push(choice);
  }
  return findSolution(model, { givens: { required, forbidden }, useSymmetry: false });
}
