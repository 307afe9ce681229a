import { type Solution, solutions } from "@puzzle-kit/core";
import { imagesOf } from "@puzzle-kit/core/internal";
import { MOST } from "../protocol/limits.js";
import type { Reply, Requests } from "../protocol/methods.js";
import type { Found } from "../protocol/solve.js";
import { boardOf } from "./board.js";
import { timer } from "./bounded.js";
import { keepLast } from "./last.js";
import type { Opened } from "./problem.js";

/** Only the latest solution is kept. The order is repeatable, so going back starts the search again. */
interface Cursor {
  search?: Iterator<Solution>;
  index: number;
  current?: Solution;
}

/** The time given to finding the members of a class. */
const WALK_MS = 200;

const lastCursor = keepLast<Cursor>();

export function foundOf(opened: Opened, values: Solution): Found {
  const board = boardOf(opened, [values]);
  return { board, values: board.kind === "grid" && values.length <= MOST.values ? values : undefined };
}

export function solution(opened: Opened, { problem, index, classes }: Requests["solution"]): Reply<"solution"> {
  const cursor = lastCursor([problem, classes], () => ({ index: -1 }));
  if (!cursor.search || index < cursor.index) {
    cursor.search = solutions(opened.model, { givens: opened.givens, upToSymmetry: classes });
    cursor.index = -1;
  }
  const { search } = cursor;
  // Set aside while it runs: a search that has thrown would next look like one that has ended.
  delete cursor.search;
  for (; cursor.index < index; cursor.index++) {
    const next = search.next();
    if (next.done) break;
    cursor.current = next.value;
  }
  cursor.search = search;
  if (!cursor.current) return undefined;

  const found = foundOf(opened, cursor.current);
  const { board } = found;
  const small = board.kind === "rows" || board.height * board.width <= 400;
  const orbit =
    classes && small ? imagesOf(opened.model, opened.givens, cursor.current, MOST.images, timer(WALK_MS)) : undefined;
  return {
    ...found,
    index: cursor.index,
    images: orbit?.images.map((image) => boardOf(opened, [image])) ?? [],
    allImages: orbit?.complete ?? false,
  };
}
