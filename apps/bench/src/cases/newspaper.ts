// Puzzles of a newspaper's size: a hint beside a Sudoku's, and generating beside Simon Tatham's programs.
import { existsSync } from "node:fs";
import { type Difficulty, generate, hints, type Puzzle, parseInstances } from "@puzzle-kit/core";
import { hashi, kakuro, kenken, nonogram, nurikabe, slitherlink } from "@puzzle-kit/pencil";
import sudoku from "@puzzle-kit/sudoku";
import { readEntries, sampleOf } from "../data-set.js";
import { expectAnswer, race, type Timing, time, timeCli, timeProcess } from "../measure.js";
import { duration, report } from "../report.js";
import type { Settings } from "../settings.js";

const PUZZLES = 20;
const WITHIN = 5;

function reportWithin(name: string, ours: Timing, peerName: string, peer: Timing): void {
  const ratio = ours.seconds / peer.seconds;
  const measured = `${duration(ours.seconds)}; **${ratio.toFixed(1)}** times ${peerName} (${duration(peer.seconds)})`;
  report(name, measured, `within ${WITHIN} times`, ratio <= WITHIN);
}

function generated(puzzle: Puzzle, size: number, difficulty?: Difficulty, variant?: string): string[] {
  const run = generate(puzzle, size, { seed: 1, difficulty, options: variant ? { variant } : {} });
  return Array.from({ length: PUZZLES }, () => run.next().value.text);
}

/** The mean time from a text to its first hint, on a model of its own. */
function timeHints(puzzle: Puzzle, texts: readonly string[]): Timing {
  const { seconds, answer } = time(() =>
    texts.map((text) => {
      const [{ spec, givens }] = parseInstances(puzzle, text);
      return hints(puzzle.model(spec), { givens }).next().value.reason;
    }),
  );
  return { seconds: seconds / texts.length, answer };
}

/** The same, by the command. */
async function timeHintCommands(puzzle: Puzzle, texts: readonly string[]): Promise<Timing> {
  let seconds = 0;
  for (const text of texts) seconds += (await timeCli("hint", puzzle.name, text)).seconds;
  return { seconds: seconds / texts.length, answer: "" };
}

export async function newspaperHints(settings: Settings): Promise<void> {
  const published = (folder: string, side: number): string[] =>
    sampleOf(readEntries(settings, folder).filter(({ height, width }) => height === side && width === side)).map(
      ({ problem }) => problem,
    );
  const cases: [name: string, puzzle: Puzzle, texts: string[]][] = [
    ["9x9 Killer", sudoku, published("KillerSudoku", 9)],
    // The data set has no KenKen this large.
    ["10x10 KenKen", kenken, generated(kenken, 10)],
    ["10x10 Kakuro", kakuro, published("Kakuro", 10)],
    ["10x10 nonogram", nonogram, published("Nonogram", 10)],
    ["10x10 Slitherlink", slitherlink, published("Slitherlink", 10)],
    ["10x10 Hashi", hashi, published("Hashi", 10)],
    ["10x10 Nurikabe", nurikabe, published("Nurikabe", 10)],
  ];
  const sudokus = generated(sudoku, 9);
  for (const [name, puzzle, texts] of cases) {
    const [ours, peer] = await race(
      settings.runs,
      () => timeHints(puzzle, texts),
      () => timeHints(sudoku, sudokus),
    );
    reportWithin(`a hint for a ${name}`, ours, "a Sudoku's", peer);
  }
  const peer = await timeHintCommands(sudoku, sudokus);
  for (const [name, puzzle, texts] of cases) {
    reportWithin(`a hint for a ${name}, whole process`, await timeHintCommands(puzzle, texts), "a Sudoku's", peer);
  }
}

const GENERATORS: [
  puzzle: Puzzle,
  size: number,
  level: Difficulty,
  game: string,
  parameters: string,
  variant?: string,
][] = [
  // Solo's intermediate level has intersections, as our medium has confinements.
  [sudoku, 9, "medium", "sgt-solo", "3x3kdi", "killer"],
  [kenken, 6, "medium", "sgt-keen", "6dn"],
  [kenken, 9, "medium", "sgt-keen", "9dn"],
  [nonogram, 15, "easy", "sgt-pattern", "15x15"],
  [hashi, 10, "medium", "sgt-bridges", "10x10i30e10m2d1"],
  [slitherlink, 10, "easy", "sgt-loopy", "10x10t0de"],
  [slitherlink, 10, "medium", "sgt-loopy", "10x10t0dn"],
];

export async function newspaperGenerators({ runs }: Settings): Promise<void> {
  for (const [puzzle, size, level, game, parameters, variant] of GENERATORS) {
    const name = `generate ${PUZZLES} ${level} ${size}x${size} ${variant ?? puzzle.name} puzzles`;
    const program = `/usr/games/${game}`;
    if (!existsSync(program)) {
      report(name, `skipped: no ${program}, from Debian's sgt-puzzles`);
      continue;
    }
    const theirs = async (): Promise<Timing> => {
      const { seconds, lines } = await timeProcess(program, ["--generate", `${PUZZLES}`, `${parameters}#1`]);
      return { seconds, answer: `${lines}` };
    };
    const ours = (): Timing => time(() => new Set(generated(puzzle, size, level, variant)).size);
    const [own, peer] = await race(runs, ours, theirs);
    expectAnswer(own, peer.answer);
    reportWithin(name, own, `${game} ${parameters}`, peer);
  }
}
