import type { Grid } from "@puzzle-kit/grid";
import { readPacked } from "./notations.js";
import { invalid, MAX_STARS } from "./spec.js";

/** `2*`, `2 stars`, `two-star` or `stars: 2`. */
export const STAR_COUNT =
  /\bstars?[\s",;]*[:=][\s",;]*(\d+)|\b(\d{1,9}|one|two|three|four)[- ]?(?:[*★⭐]|stars?\b(?![ -]?battle))|^[\s"#]*stars[\s",;]+(\d+)/i;
/** `2`, `10 2`, `10 10 2` or `10x10 2`. */
export const BARE_NUMBERS = /^[\s"]*\d\d?([\s",;x]+\d\d?){0,2}[\s",;]*$/;
const WORDS = ["one", "two", "three", "four"];

/** The number of stars that a board's header gives. It is `sure` unless it could be a rating or a serial number. */
export function readHeader({ heading, rows }: Grid): { stars: number; line: number; sure: boolean } | undefined {
  const checked = (word: string, line: number, sure: boolean) => {
    const stars = WORDS.indexOf(word.toLowerCase()) + 1 || Number(word);
    if (stars >= 1 && stars <= MAX_STARS) return { stars, line, sure };
    if (sure) throw invalid(`the number of stars must be from 1 to ${MAX_STARS}, but this is ${stars}`, line);
    return undefined;
  };
  const packed = readPacked(rows[0]);
  if (packed) return checked(`${packed.stars}`, rows[0].line, true);
  const isList = rows.length > 1 && rows[0].text === rows[1].text && rows[0].text.length >= rows.length ** 2;
  for (const { text, line } of [
    ...heading,
    ...(isList && /^[\s"]*\d+ ?\*/.test(rows[0].text) ? [rows[0]] : []),
  ].reverse()) {
    const match = STAR_COUNT.exec(text);
    if (match) return checked(match[1] ?? match[2] ?? match[3], line, !/\p{L}/u.test(text.replace(match[0], "")));
  }
  const lines = heading.filter(({ text }) => BARE_NUMBERS.test(text));
  const numbers = lines.flatMap(({ text }) => text.match(/\d+/g) ?? []);
  const last = numbers.pop();
  // Numbers that end in the size say nothing of stars.
  if (last === undefined || Number(last) === rows.length) return undefined;
  return checked(last, lines[lines.length - 1].line, Number(numbers.at(-1)) === rows.length);
}
