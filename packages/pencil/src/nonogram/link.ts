import { type Instance, range } from "@puzzle-kit/core";
import { readLink } from "@puzzle-kit/grid";
import { fault, quote } from "../read/lines.js";
import { instanceOf, readClue } from "./clues.js";
import { MAX_SIDE, type NonogramSpec } from "./spec.js";

/** Each column, and then each row, has a place for as many runs as it could hold. The one nearest the board is first. */
export function readAddress(address: string, line: number): Instance<NonogramSpec> {
  const link = readLink(address, { name: "nonogram", genres: ["nonogram"], max: MAX_SIDE, line });
  if (!link) throw fault(`expected an address such as puzz.link/p?nonogram/5/5/…, but this is ${quote(address)}`, line);
  const { width, height } = link;
  const placesIn = (room: number): number => Math.ceil(room / 2);
  const numbers = link.numbers(width * placesIn(height) + height * placesIn(width));
  link.end();
  const read = (kind: string, count: number, room: number): number[][] =>
    range(count).map((at) => {
      const words = numbers.splice(0, placesIn(room)).flatMap((run) => (run === null ? [] : String(run)));
      return readClue(words.reverse(), `${kind} ${at + 1}`, room, line);
    });
  const columns = read("column", width, height);
  return instanceOf({ rows: read("row", height, width), columns });
}
