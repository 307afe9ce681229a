import type { Choice, Drawing, Line, Model } from "@puzzle-kit/core";
import { clip, MOST } from "../../protocol/limits.js";
import { keyOf } from "../layout.js";

/** A few characters that say what a choice puts where, such as "2,5=7". */
export type Labeller = (choice: Choice) => string;

/** By whether it is upright, and by its strokes. */
const LINES = [
  ["no ─", "─", "═"],
  ["no │", "│", "║"],
];
const FILLS = { shaded: "■", clear: "·" };
const LONGEST_NAME = 12;

const nameOf = ({ row, column }: Line["from"]): string => `${row + 1},${column + 1}`;

export function labellerOf(model: Model, drawing: Drawing | undefined): Labeller {
  const labels = new Map<string, string>();
  /** By variable, the cell that all of its drawn choices are in; `undefined` if there are several. */
  const homes = new Map<number, string | undefined>();
  const cells = drawing?.cells.toSorted((a, b) => a.row - b.row || a.column - b.column) ?? [];
  const offers = cells.flatMap((cell) => cell.choices?.map((offer) => ({ ...offer, at: nameOf(cell) })) ?? []);
  const hasOneMark = new Set(offers.map(({ text }) => text)).size === 1;
  const firsts = new Map<string, string>();
  for (const { choice, text, fill, at } of offers) {
    const first = firsts.get(keyOf(choice));
    firsts.set(keyOf(choice), first ?? at);
    homes.set(choice[0], homes.has(choice[0]) && homes.get(choice[0]) !== at ? undefined : at);
    // A choice that covers several cells is named by the first.
    if (first) labels.set(keyOf(choice), `${text} ${first}`);
    else labels.set(keyOf(choice), fill ? `${FILLS[fill]} ${at}` : hasOneMark ? at : `${at}=${text}`);
  }
  for (const { from, to, choices = [] } of [...(drawing?.edges ?? []), ...(drawing?.bridges ?? [])]) {
    const signs = LINES[Number(from.column === to.column)];
    for (const { choice, count } of choices) labels.set(keyOf(choice), `${signs[count] ?? count} ${nameOf(from)}`);
  }
  return ([variable, value]) => {
    const home = homes.get(variable);
    const name = clip(model.names?.[variable] ?? `v${variable}`, LONGEST_NAME);
    return labels.get(keyOf([variable, value])) ?? (home ? `no ${home}` : `${name}=${value}`);
  };
}

/** What labels have in common when an example of one explains the others. */
export const patternOf = (label: string): string =>
  label.replace(/ #\d+$|(\+).*|[^+]*(=).*/, "$1$2").replace(/\d+|\b\p{Lu}\b/gu, "");

/** Labels of siblings, where those that would be the same are numbered. */
export function toldApart(labels: readonly string[]): string[] {
  const short = labels.map((label) => clip(label, MOST.label - " #100000".length));
  const totals = new Map<string, number>();
  const ranks = short.map((label) => totals.set(label, (totals.get(label) ?? 0) + 1).get(label));
  return short.map((label, index) => (totals.get(label) === 1 ? label : `${label} #${ranks[index]}`));
}
