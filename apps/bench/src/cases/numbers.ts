// KenKen, Kakuro and nonograms: a hint beside a Sudoku's, and generating beside Simon Tatham's programs.
import { existsSync } from "node:fs";
import { type Difficulty, generate, hints, type Puzzle, parseInstances } from "@puzzle-kit/core";
import { kakuro, kenken, nonogram } from "@puzzle-kit/pencil";
import sudoku from "@puzzle-kit/sudoku";
import { readEntries } from "../data-set.js";
import { expectAnswer, race, type Timing, time, timeProcess } from "../measure.js";
import { duration, report } from "../report.js";
import type { Settings } from "../settings.js";

const PUZZLES = 20;
const WITHIN = 5;

function reportWithin(name: string, ours: number, peerName: string, peer: number): void {
  const measured = `${duration(ours)}; **${(ours / peer).toFixed(1)}** times ${peerName} (${duration(peer)})`;
  report(name, measured, `within ${WITHIN} times`, ours <= WITHIN * peer);
}

function generated(puzzle: Puzzle, size: number, difficulty?: Difficulty): string[] {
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

export async function numberHints(settings: Settings): Promise<void> {
  const published = (genre: string): string[] =>
    readEntries(settings, genre)
      .filter(({ height, width }) => height * width >= 100)
      .slice(0, PUZZLES)
      .map(({ problem }) => problem);
  const sudokus = generated(sudoku, 9);
  // The data set has no KenKen this large.
  const cases: [string, Puzzle, () => string[]][] = [
    ["KenKen", kenken, () => generated(kenken, 10)],
    ["Kakuro", kakuro, () => published("Kakuro")],
    ["nonogram", nonogram, () => published("Nonogram")],
  ];
  for (const [name, puzzle, make] of cases) {
    const texts = make();
    const sides = [() => timeHints(puzzle, texts), () => timeHints(sudoku, sudokus)];
    const [ours, peer] = (await race(settings.runs, ...sides)).map(({ seconds }) => seconds / PUZZLES);
    reportWithin(`a hint for a 10x10 ${name}, the mean of ${PUZZLES}`, ours, "a Sudoku's", peer);
  }
}

export async function numberGenerators({ runs }: Settings): Promise<void> {
  const cases: [Puzzle, number, Difficulty, string, string][] = [
    [kenken, 6, "medium", "sgt-keen", "6dn"],
    [kenken, 9, "medium", "sgt-keen", "9dn"],
    [nonogram, 15, "easy", "sgt-pattern", "15x15"],
  ];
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
