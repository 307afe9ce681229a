import { COLOUR } from "./picture.js";

/**
 * A board that a terminal drew with its clues, as plain rows on the same lines; any other text as it is. `cellsOf` gets
 * what stands inside the frame, and gives no cells for a line that runs between two rows. On a tightly packed board, a
 * hint's brackets take the place of walls.
 */
export function withoutFrame(text: string, cellsOf: (inside: string) => string[]): string {
  if (!text.includes("┃")) return text;
  return text.replace(COLOUR, "").replace(/[^\r\n]+/g, (line) => {
    const [left, right] = [line.search(/[┃[]/), Math.max(line.lastIndexOf("┃"), line.lastIndexOf("]"))];
    return left < 0 || right <= left ? "" : cellsOf(line.slice(left + 1, right)).join(" ");
  });
}

/** An answer's rows in the same way. */
export function answerWithoutFrame(
  answer: readonly string[] | readonly number[],
  cellsOf: (inside: string) => string[],
): readonly string[] | readonly number[] {
  return typeof answer[0] === "string" ? withoutFrame(answer.join("\n"), cellsOf).split("\n") : answer;
}
