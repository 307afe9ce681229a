import type { Drawing, Model } from "@puzzle-kit/core";
import { type Example, show } from "./example.js";

function assertDrawing({ height, width, cells }: Drawing, model: Model): void {
  for (const { row, column, choices = [] } of cells) {
    const where = `the drawing's cell at row ${row}, column ${column}`;
    if (!(row >= 0 && row < height && column >= 0 && column < width)) throw new Error(`${where} is off the board`);
    const stray = choices.find(({ choice: [variable, value] }) => !model.domains[variable]?.includes(value));
    if (stray) throw new Error(`${where} offers ${show(stray.choice)}, which is no choice of the model`);
  }
}

/** Solutions that print alike are repeats to a reader, as when a model tells identical pieces apart. */
export function assertViews({ puzzle, instance, model, sample }: Example): void {
  for (const values of [model.domains.map(() => null), ...sample.slice(0, 1)]) {
    const drawing = puzzle.view(instance, values).draw?.();
    if (drawing) assertDrawing(drawing, model);
  }

  const printed = new Map<string, readonly number[]>();
  for (const solution of sample) {
    const { rows } = puzzle.view(instance, solution);
    const twin = printed.get(rows.join("\n"));
    if (twin) throw new Error(`the solutions ${show(twin)} and ${show(solution)} both print as ${show(rows)}`);
    printed.set(rows.join("\n"), solution);

    const read = puzzle.readAnswer?.(instance, rows) ?? solution;
    if (`${read}` !== `${solution}`)
      throw new Error(`readAnswer reads ${show(rows)} as ${show(read)}, not ${show(solution)}`);
  }
}
