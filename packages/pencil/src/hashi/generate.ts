import { type GenerateContext, type Instance, range } from "@puzzle-kit/core";
import { rowsOf, writeGrid } from "../board.js";
import { fault } from "../read/lines.js";
import { growBridges } from "./grow.js";
import { hashiModel } from "./rules.js";
import { type HashiSpec, type Span, spansOf } from "./spec.js";

const LARGEST = 30;

/** Grows a solution, and then adds bridges where the clues leave it open: to counting, or for a hard puzzle to any search. */
export function generate({
  size,
  difficulty,
  random,
  solve,
}: GenerateContext): { instance: Instance<HashiSpec>; text: string } | undefined {
  if (size < 3 || size > LARGEST) throw fault(`generate makes Hashi of side 3 to ${LARGEST}, but this is ${size}`);
  const { islands, bridges } = growBridges(size, random);
  const cells = range(size * size).map((cell): number | null => (islands.has(cell) ? 0 : null));
  const spans = spansOf({ height: size, width: size, cells });
  const spansAt = cells.map((): number[] => []);
  for (const [span, { from, to, water }] of spans.entries())
    for (const cell of [from, to, ...water]) spansAt[cell].push(span);
  const crossers = spans.map(({ water }, span) =>
    water.flatMap((cell) => spansAt[cell]).filter((other) => other !== span),
  );
  const counts = spans.map(({ from, to }): number => bridges.get(`${from},${to}`) ?? 0);
  const ambiguous = (): number[] => {
    const [one, other = one] = solve(hashiModel({ grid: rowsOf(cells, size) }), 2);
    return [...spans.keys()].filter((span) => one[spans[span].variable] !== other[spans[span].variable]);
  };
  for (;;) {
    for (const cell of islands) cells[cell] = spansAt[cell].reduce((sum, span) => sum + counts[span], 0);
    const uncounted = openSpans(spans, spansAt, crossers, cells as number[], difficulty === "easy");
    const isHard = difficulty === "hard" || difficulty === "expert";
    if (isHard && uncounted.length === 0) return undefined;
    const open = isHard ? ambiguous() : uncounted;
    if (open.length === 0) break;
    const growable = open.filter((span) => counts[span] < 2 && crossers[span].every((other) => counts[other] === 0));
    if (growable.length === 0) return undefined;
    counts[growable[random(growable.length)]]++;
  }
  const grid = rowsOf(cells, size);
  return { instance: { spec: { grid } }, text: writeGrid(grid) };
}

/** The spans that the islands' numbers and the crossings leave undecided. A beginner takes note of no partial finding. */
function openSpans(
  spans: readonly Span[],
  spansAt: readonly (readonly number[])[],
  crossers: readonly (readonly number[])[],
  clues: readonly number[],
  isBeginner: boolean,
): number[] {
  const [fewest, most] = [spans.map(() => 0), spans.map(() => 2)];
  for (let hasChanged = true; hasChanged; ) {
    hasChanged = false;
    for (const [span, { from, to }] of spans.entries()) {
      for (const island of fewest[span] < most[span] ? [from, to] : []) {
        const left = (others: readonly number[]): number =>
          spansAt[island].reduce((rest, other) => (other === span ? rest : rest - others[other]), clues[island]);
        const [low, high] = [Math.max(fewest[span], left(most)), Math.min(most[span], left(fewest))];
        if ((low === fewest[span] && high === most[span]) || (isBeginner && low < high)) continue;
        [fewest[span], most[span], hasChanged] = [low, high, true];
        if (low > 0) for (const other of crossers[span]) most[other] = 0;
      }
    }
  }
  return [...spans.keys()].filter((span) => fewest[span] < most[span]);
}
