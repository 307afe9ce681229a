import type { GenerateContext, Instance } from "@puzzle-kit/core";
import { fault } from "../read/lines.js";
import { cluesOf } from "./clues.js";
import { looseCell, randomPicture } from "./picture.js";
import type { NonogramSpec } from "./spec.js";

const LARGEST = 40;

export function generate({ size, difficulty, random }: GenerateContext): {
  instance: Instance<NonogramSpec>;
  text: string;
} {
  if (size < 3 || size > LARGEST)
    throw fault(`a generated nonogram has a side of 3 to ${LARGEST}, but this is ${size}`);
  if (difficulty === "medium") {
    throw fault("no nonogram is medium: it is easy if its lines decide it one at a time, and otherwise hard or expert");
  }
  // Sparse, speckled pictures are harder. A large one must be fuller and smoother, or it is rarely unique.
  const [share, smoothing] =
    !difficulty || difficulty === "easy"
      ? [0.52 + size / 500, 0.7]
      : [0.3 + size / 200 + random(10) / 100, Math.max(0, size - 15) / 40];
  const picture = randomPicture(size, share, smoothing, random);
  for (let cell = looseCell(picture, size); cell !== undefined; cell = looseCell(picture, size)) picture[cell] = 1;
  const spec = cluesOf(picture, size);
  const clues = [...spec.columns, ...spec.rows].map((clue) => clue.join(" ") || "0");
  return { instance: { spec }, text: [`${size} ${size}`, ...clues].join("\n") };
}
