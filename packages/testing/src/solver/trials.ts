import { type Choice, generate, type Instance, type Puzzle, parseInstances, type View } from "@puzzle-kit/core";
import { calling, REFUSED, show } from "../contract/example.js";
import { type Forms, misuse, type Settings } from "./options.js";

/** One puzzle to give to a solver. */
export interface Trial {
  readonly instance: Instance;
  /** A text that holds this puzzle alone, if one is known. */
  readonly text: string | undefined;
  /** For a generated puzzle, the choices of its solution. */
  readonly solution?: readonly Choice[];
}

function keyOf({ spec, givens }: Instance): string {
  const clues = [givens?.required, givens?.forbidden].map((choices = []) => choices.map(String).sort());
  return JSON.stringify([spec, clues]);
}

function viewOfClues(puzzle: Puzzle, instance: Instance): View {
  const clues = new Map(instance.givens?.required);
  const values = puzzle.model(instance.spec).domains.map((_, variable) => clues.get(variable) ?? null);
  return puzzle.view(instance, values);
}

/** An instance as its view shows it, unless that leaves out something that a solver needs, such as regions. */
export function written(
  puzzle: Puzzle,
  instance: Instance,
  isOneLine: boolean,
  settings: Settings,
): string | undefined {
  const { rows, line } = viewOfClues(puzzle, instance);
  const text = isOneLine ? line : rows.join("\n");
  if (text === undefined) return undefined;
  const read = calling("parse", () => [...parseInstances(puzzle, text, settings.options)]);
  return read !== REFUSED && read.length === 1 && keyOf(read[0]) === keyOf(instance) ? text : undefined;
}

/** Every puzzle that the settings name: the smallest first, and of one size those with most clues. */
export function trialsOf(puzzle: Puzzle, settings: Settings): Trial[] {
  const { sizes = [], inputs = [], generated, seed, difficulty, options } = settings;
  const trials = [...(generated ? [] : sizes.map(String)), ...inputs].flatMap((text): Trial[] => {
    const instances = [...parseInstances(puzzle, text, options)];
    return instances.map((instance) => ({ instance, text: instances.length === 1 ? text : undefined }));
  });
  for (const size of generated ? sizes : []) {
    let made = 0;
    for (const { instance, text, solution } of generate(puzzle, size, { seed, difficulty, options })) {
      const hidden = new Set(puzzle.model(instance.spec).hidden);
      trials.push({ instance, text, solution: [...solution.entries()].filter(([variable]) => !hidden.has(variable)) });
      if (++made === generated) break;
    }
  }
  return trials
    .map((trial) => ({
      trial,
      choices: puzzle.model(trial.instance.spec).domains.reduce((all, { length }) => all + length, 0),
      clues: trial.instance.givens?.required?.length ?? 0,
    }))
    .sort((a, b) => a.choices - b.choices || b.clues - a.clues)
    .map(({ trial }) => trial);
}

/** The solver's argument. Each call makes a new one, since a solver may change it. */
export function inputOf(puzzle: Puzzle, { instance, text }: Trial, settings: Settings): Forms[keyof Forms] {
  const { takes } = settings;
  if (takes === "instance") return structuredClone(instance);
  if (takes === "size") return Number(text);
  if (takes === "text" && text !== undefined) return text;
  const board = written(puzzle, instance, takes === "line", settings) ?? text?.trim();
  if (board === undefined) throw misuse(`give each ${puzzle.name} puzzle as an input of its own`);
  if (takes === "text") return board;
  const rows = board.split(/\r?\n/);
  if (takes === "line" ? rows.length > 1 : /^\d{1,3}$/.test(board)) {
    throw misuse(`${puzzle.name} cannot give ${show(board)} as ${takes}; try takes: "text" or "instance"`);
  }
  if (takes === "line") return board;
  if (takes === "rows") return rows;
  const cells = rows.map((row) => (/\s/.test(row.trim()) ? row.trim().split(/\s+/) : [...row]));
  if (takes === "characters") return cells;
  const other = cells.flat().find((cell) => !/^(\.|[1-9]\d*)$/.test(cell));
  if (other)
    throw misuse(`the puzzle has ${show(other)}, which a grid of numbers cannot hold; try takes: "characters"`);
  return cells.map((row) => row.map((cell) => (cell === "." ? 0 : Number(cell))));
}
