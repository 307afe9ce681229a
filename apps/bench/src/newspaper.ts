// Puzzles of a newspaper's size: a hint beside a Sudoku's, and generating beside Simon Tatham's programs.
import { existsSync } from "node:fs";
import { type Difficulty, generate, hints, type Puzzle, parseInstances } from "@puzzle-kit/core";
import sudoku from "@puzzle-kit/sudoku";
import { expectAnswer, race, type Timing, time, timeProcess } from "./measure.js";
import { duration, report } from "./report.js";
import type { Settings } from "./settings.js";

export const PUZZLES = 20;
const WITHIN = 5;

function reportWithin(name: string, ours: number, peerName: string, peer: number): void {
  const measured = `${duration(ours)}; **${(ours / peer).toFixed(1)}** times ${peerName} (${duration(peer)})`;
  report(name, measured, `within ${WITHIN} times`, ours <= WITHIN * peer);
}

export function generated(puzzle: Puzzle, size: number, difficulty?: Difficulty): string[] {
  const run = generate(puzzle, size, { seed: 1, difficulty });
  return Array.from({ length: PUZZLES }, () => run.next().value.text);
}

/** From each text to its first hint, on a model of its own, as one command has. */
function timeHints(puzzle: Puzzle, texts: readonly string[]): Timing {
  return time(() =>
    texts.map((text) => {
      const [{ spec, givens }] = parseInstances(puzzle, text);
      return hints(puzzle.model(spec), { givens }).next().value.reason;
    }),
  );
}

export async function reportHints(
  { runs }: Settings,
  name: string,
  puzzle: Puzzle,
  texts: readonly string[],
): Promise<void> {
  const sudokus = generated(sudoku, 9);
  const [ours, peer] = await race(
    runs,
    () => timeHints(puzzle, texts),
    () => timeHints(sudoku, sudokus),
  );
  reportWithin(
    `a hint for a 10x10 ${name}, the mean of ${texts.length}`,
    ours.seconds / texts.length,
    "a Sudoku's",
    peer.seconds / PUZZLES,
  );
}

export async function reportGenerators(
  { runs }: Settings,
  cases: readonly [puzzle: Puzzle, size: number, difficulty: Difficulty, game: string, parameters: string][],
): Promise<void> {
  for (const [puzzle, size, difficulty, game, parameters] of cases) {
    const name = `generate ${PUZZLES} ${difficulty} ${size}x${size} ${puzzle.name} puzzles`;
    const program = `/usr/games/${game}`;
    if (!existsSync(program)) {
      report(name, `skipped: no ${program}, from Debian's sgt-puzzles`);
      continue;
    }
    const theirs = async (): Promise<Timing> => {
      const { seconds, lines } = await timeProcess(program, ["--generate", `${PUZZLES}`, `${parameters}#1`]);
      return { seconds, answer: `${lines}` };
    };
    const [ours, peer] = await race(runs, () => time(() => new Set(generated(puzzle, size, difficulty)).size), theirs);
    expectAnswer(ours, peer.answer);
    reportWithin(name, ours.seconds, `${game} ${parameters}`, peer.seconds);
  }
}
