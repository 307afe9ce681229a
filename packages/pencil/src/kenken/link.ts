import { type PuzzleLink, readLink } from "@puzzle-kit/grid";
import { nameCell } from "../board.js";
import { fault, quote } from "../read/lines.js";
import { partsOf } from "./cages.js";
import { type KenkenSpec, MAX_SIDE } from "./spec.js";

/** By the sign before a long number: its digits in base 16, and what is added to them. */
const LONG: Partial<Record<string, readonly [digits: number, offset: number]>> = {
  "-": [2, 0],
  "+": [3, 0],
  "=": [3, 4096],
  "%": [3, 8192],
  "*": [4, 12240],
  $: [5, 77776],
};

/** puzz.link has no KenKen, but its Rooms of Factors is one whose cages are all products. */
export function readFactors(address: string, line: number): KenkenSpec {
  const link = readLink(address, { name: "Rooms of Factors", genres: ["factors"], max: MAX_SIDE, line });
  if (!link) throw fault(`expected an address such as puzz.link/p?factors/4/4/…, but this is ${quote(address)}`, line);
  const { width: size, height } = link;
  if (size !== height) throw fault(`a KenKen is square, but this one has ${height} rows and ${size} columns`, line);
  const regions = link.regions();
  const cages = partsOf(size, (a, b) => regions[a] === regions[b]).map((cells) => {
    const target = readProduct(link);
    if (target === undefined) throw fault(`the room at ${nameCell(size, cells[0])} has no number`, line);
    return cells.length > 1 ? { cells, target, operator: "*" as const } : { cells, target };
  });
  link.end();
  return { size, cages };
}

function readProduct(link: PuzzleLink): number | undefined {
  const sign = link.take(1);
  const [length, offset] = LONG[sign] ?? [0, 0];
  const digits = length > 0 ? link.take(length) : sign;
  return /^[\da-f]+$/.test(digits) ? Number.parseInt(digits, 16) + offset : undefined;
}
