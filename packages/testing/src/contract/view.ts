import type { Solution } from "@puzzle-kit/core";
import { type Example, show } from "./example.js";

/** Solutions that print alike are repeats to a reader, as when a model tells identical pieces apart. */
export function assertViews({ puzzle, instance, model, sample }: Example): void {
  const printed = new Map<string, Solution>();
  for (const values of [model.domains.map(() => null), ...sample]) {
    const copy = [...values];
    const { rows, line } = puzzle.view(instance, copy) ?? {};
    if (!Array.isArray(rows) || rows.some((row) => typeof row !== "string")) {
      throw new Error(`view must give rows, an array of strings, but gives ${show(rows)}`);
    }
    if (line !== undefined && (typeof line !== "string" || line.includes("\n"))) {
      throw new Error(`a view's line must be one line of text, but is ${show(line)}`);
    }
    if (`${copy}` !== `${values}`) throw new Error(`view changes the values ${show(values)} that it is given`);
    if (!sample.includes(values as Solution)) continue;
    for (const form of line === undefined ? [rows] : [rows, line]) {
      const twin = printed.get(JSON.stringify(form));
      if (twin) throw new Error(`the solutions ${show(twin)} and ${show(values)} both print as ${show(form)}`);
      printed.set(JSON.stringify(form), values as Solution);
    }
  }
}
