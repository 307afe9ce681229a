import type { Givens, Instance, PartialAssignment } from "@puzzle-kit/core";
import type { Spec } from "./model.js";
import { QUEENS, readDrawnBoards } from "./parse/drawn.js";
import { fault } from "./parse/position.js";
import { among } from "./view.js";

/** One finished board: its rows, in which a queen may also be a 1 among 0s, or the 0-based column of each row. */
export function readAnswer({ spec: { n } }: Instance<Spec>, answer: readonly (string | number)[]): PartialAssignment {
  if (answer.length !== n) throw fault(`the board needs ${n} rows, but this one has ${answer.length}`);
  return answer.map((item, row) => {
    if (typeof item === "number") {
      if (Number.isInteger(item) && item >= 0 && item < n) return item;
      throw fault(`columns count from 0 to ${n - 1}, but row ${row + 1} has ${item}`);
    }
    const squares = item.replace(/[\s,;|]|\ufe0f/g, "");
    if (squares.length !== n) throw fault(`row ${row + 1} needs ${n} squares, but it has ${squares.length}`);
    const columns = [...squares].flatMap((square, column) =>
      square === "1" || QUEENS.includes(square) ? [column] : [],
    );
    if (columns.length !== 1) throw fault(`row ${row + 1} needs one queen, but it has ${columns.length}`);
    return columns[0];
  });
}

/** The player's own queens and crosses: those on a drawn board that are not among the clues. */
export function readMarks({ spec: { n }, givens }: Instance<Spec>, text: string): Givens {
  const [marks, another] = readDrawnBoards(text);
  if (another || marks.n !== n) throw fault(`the marks must be one ${n}x${n} board`);
  const isGiven = among(n, givens?.required);
  const isBlocked = among(n, givens?.forbidden);
  return {
    required: marks.queens.filter((square) => !isGiven(...square)),
    forbidden: marks.blocked.filter((square) => !isBlocked(...square)),
  };
}
