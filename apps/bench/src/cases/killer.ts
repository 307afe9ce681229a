// Killer Sudoku through its plugin: the data set's genre, hints beside plain Sudoku's, and generating beside Solo.
import { existsSync } from "node:fs";
import { type Difficulty, generate, hints, parseInstances } from "@puzzle-kit/core";
import sudoku from "@puzzle-kit/sudoku";
import { type Entry, readEntries, sampleOf } from "../data-set.js";
import { race, type Timing, time, timeProcess } from "../measure.js";
import { duration, report } from "../report.js";
import { type Settings, Skipped } from "../settings.js";

const FOLDER = "KillerSudoku";
/** These have the diagonal rule and do not say so. */
const DIAGONAL = [196, 197, 198, 248, 249, 257, 716, 717, 718, 719, 720, 726, 727, 728];
const SOLO = "/usr/games/sgt-solo";
const PUZZLES = 20;

function instanceOf(text: string, variant?: string) {
  const [instance] = parseInstances(sudoku, text, { variant });
  return instance;
}

export const killer = {
  folder: FOLDER,
  read({ id, problem, height }: Entry) {
    const diagonals = DIAGONAL.includes(Number.parseInt(id, 10));
    const specOf = () => instanceOf(problem, diagonals ? "diagonal" : undefined).spec;
    return { spec: { size: height, cages: specOf().cages, diagonals }, model: () => sudoku.model(specOf()) };
  },
  values: ({ solution }: Entry): number[] => solution.flat().map(Number),
};

function reportWithin(name: string, ours: Timing, peerName: string, peer: Timing): void {
  const ratio = ours.seconds / peer.seconds;
  const measured = `${duration(ours.seconds)}; **${ratio.toFixed(1)} times** ${peerName} (${duration(peer.seconds)})`;
  report(name, measured, "within 5 times", ratio <= 5);
}

function made(variant?: string, difficulty?: Difficulty): string[] {
  const run = generate(sudoku, 9, { seed: 1, difficulty, options: { variant } });
  return Array.from({ length: PUZZLES }, () => run.next().value.text);
}

/** Each side reads its texts and builds a model for each, as the command does. */
export async function hintingKillers(settings: Settings): Promise<void> {
  const killers = sampleOf(readEntries(settings, FOLDER).filter(({ height }) => height === 9));
  const hinting = (texts: string[]) => () =>
    time(() =>
      texts.map((text) => {
        const { spec, givens } = instanceOf(text);
        return hints(sudoku.model(spec), { givens }).next().value.reason;
      }),
    );
  const [ours, plain] = await race(5, hinting(killers.map(({ problem }) => problem)), hinting(made()));
  reportWithin(`a hint for each of ${PUZZLES} 9x9 Killers`, ours, "as many plain Sudokus", plain);
}

/** Solo's intermediate level has intersections, as our medium has confinements. */
export async function generatingKillers(): Promise<void> {
  if (!existsSync(SOLO)) throw new Skipped("it needs Debian's sgt-puzzles");
  const [ours, solo] = await race<Timing>(
    3,
    () => time(() => made("killer", "medium").length),
    () => timeProcess(SOLO, ["--generate", `${PUZZLES}`, "3x3kdi#1"]),
  );
  reportWithin(`generate ${PUZZLES} medium 9x9 Killers`, ours, "Solo's intermediate", solo);
}
