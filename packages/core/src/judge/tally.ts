import { show } from "../support/errors.js";
import { identityOf, numbersOf, solves } from "./interpret.js";
import { Legibility } from "./legible.js";
import type { Read } from "./read.js";
import { whyInvalid } from "./reason.js";
import { type Answer, EXAMPLES, type Judgement, type Subject } from "./types.js";

/** Parts the answers into the valid, the invalid and the repeated. */
export function sortAnswers(
  { readings, interpret }: Read,
  { puzzle, model, instance, shape, limits }: Subject,
  isExact: ((rows: readonly string[]) => boolean) | undefined,
) {
  const legibility = new Legibility(shape);
  const seen = new Map<string, number>();
  const invalid: Judgement["examples"]["invalid"][number][] = [];
  const duplicate: Judgement["examples"]["duplicate"][number][] = [];
  const tally = { invalid: 0, duplicate: 0 };
  let offset: number | undefined;
  let position = 0;
  const reject = ({ line, rows }: Answer, why: () => string): boolean => {
    if (tally.invalid++ >= EXAMPLES) return false;
    invalid.push({ position, line, rows: rows.slice(0, 64).map((row) => row.slice(0, 300)), reason: why() });
    return true;
  };
  for (const { answer, values } of readings) {
    if (++position % 64 === 0) limits();
    const { line } = answer;
    if (solves(model, instance, values)) {
      const rows = isExact && puzzle.view(instance, values).rows;
      if (rows && !isExact(rows)) {
        reject(answer, () => `it is a solution, but must be written as ${show(rows)}`);
        continue;
      }
      const sameAs = seen.get(identityOf(model, values));
      if (sameAs === undefined) seen.set(identityOf(model, values), position);
      else if (tally.duplicate++ < EXAMPLES) duplicate.push({ position, line, sameAs });
      continue;
    }
    if (typeof values === "string") legibility.examine(answer, values);
    else if (values.length !== model.domains.length) legibility.examine(answer, whyInvalid(model, undefined, values));
    if (reject(answer, () => (typeof values === "string" ? values : whyInvalid(model, instance.givens, values)))) {
      offset ??= [-1, 1].find((step) => {
        const content = numbersOf(answer)?.map((number) => number + step);
        return content && solves(model, instance, interpret({ line, rows: [content.join(" ")], content }));
      });
    }
  }
  legibility.finish(position);
  const [theirs, ours] = offset === -1 ? [1, 0] : [0, 1];
  const isOffset = offset !== undefined && tally.invalid > seen.size;
  const notes = isOffset
    ? [`these numbers seem to be ${theirs}-based, but must be ${ours}-based: count from ${ours}`]
    : [];
  return { seen, ...tally, examples: { invalid, duplicate }, notes };
}
