import { type Choice, type Givens, range, type Wording } from "@puzzle-kit/core";
import { badMark, type Mark } from "./read/marks.js";
import { isBlank } from "./read/table.js";

/** The words of a puzzle whose cells hold numbers, and whose lines repeat none. */
export function digitWording(names: readonly string[]): Wording & { choice(cell: number, value: number): string } {
  const spoken = (value: number): string => `${[8, 11, 18].includes(value) ? "an" : "a"} ${value}`;
  return {
    choice: (cell, value) => `${spoken(value)} in ${names[cell]}`,
    ruledOut: (cell, value) => `${names[cell]} is not ${spoken(value)}`,
    place: (cell) => names[cell],
    value: (_, value) => spoken(value),
  };
}

/** The number in a cell of a finished board. */
export function readDigit(mark: Mark, width: number, cell: number, max: number): number {
  if (/^[1-9]\d?$/.test(mark.text) && Number(mark.text) <= max) return Number(mark.text);
  throw badMark(mark, width, cell, `a number from 1 to ${max}`);
}

/** A player's numbers, and what their pencil marks leave out. Cells that are not `isOpen` are passed over. */
export function readDigitMarks(
  marks: readonly Mark[],
  width: number,
  max: number,
  isOpen: (cell: number) => boolean = () => true,
): Givens {
  const required: Choice[] = [];
  const forbidden: Choice[] = [];
  for (const [cell, mark] of marks.entries()) {
    if (!isOpen(cell) || isBlank(mark.text) || mark.text === "0") continue;
    const bare = mark.text.replace(/^[{(](.*)[})]$/, "$1");
    const words = max > 9 || bare.includes("/") ? bare.split("/") : [...bare];
    const listed = words.map((word) => (/^\d+$/.test(word) ? Number(word) : 0));
    if (listed.length === 0 || listed.some((value) => value < 1 || value > max)) {
      throw badMark(mark, width, cell, `a number from 1 to ${max}, a dot, or candidates such as 1/3`);
    }
    if (listed.length === 1 && bare === mark.text) required.push([cell, listed[0]]);
    else for (const value of range(1, max + 1)) if (!listed.includes(value)) forbidden.push([cell, value]);
  }
  return { required, forbidden };
}
