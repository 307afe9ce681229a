import { count, countClasses, parseInstances } from "@puzzle-kit/core";
import polyomino from "@puzzle-kit/polyomino";
import { expect } from "vitest";

export const read = (text, options?) => [...parseInstances(polyomino, text, options)][0];

/** The total, and the number of classes. */
export function countsOf(text, options?) {
  const model = polyomino.model(read(text, options).spec);
  return [Number(count(model)), Number(countClasses(model))];
}

export const invalid = (message) =>
  expect.objectContaining({ code: "INVALID_INPUT", message: expect.stringMatching(message) });
