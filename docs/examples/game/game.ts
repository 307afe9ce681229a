import type { Choice, Difficulty, Instance } from "@puzzle-kit/core";
import { drawSvg } from "@puzzle-kit/grid";
import { connectPuzzle } from "@puzzle-kit/web";
import type futoshiki from "../futoshiki.js";

const puzzle = connectPuzzle<typeof futoshiki>(
  () => new Worker(new URL("./worker.js", import.meta.url), { type: "module" }),
);

const SIZE = 5;
const DIGITS = Array.from({ length: SIZE }, (_, index) => index + 1);
const byId = <Type extends HTMLElement>(id: string) => document.getElementById(id) as Type;
const [board, message] = [byId("board"), byId("message")];
const pencil = byId<HTMLInputElement>("pencil");
const difficulty = byId<HTMLSelectElement>("difficulty");

// In this plugin a variable is a cell, counted row by row, and its value is the digit.
const positionOf = (cell: number) => ({ row: Math.floor(cell / SIZE), column: cell % SIZE });
const inLine = (a: number, b: number) => a % SIZE === b % SIZE || positionOf(a).row === positionOf(b).row;

interface Game {
  readonly instance: Instance<Parameters<typeof futoshiki.model>[0]>;
  readonly values: (number | null)[];
  readonly notes: Set<number>[];
  /** What hints have ruled out, so that the next hint goes on from there. */
  readonly ruledOut: Choice[];
}

let game: Game | undefined;
let selected = 0;
let thinking = new AbortController();

/** Each action stops the search of the one before, whose answer would be about an older board. */
function act(action: (signal: AbortSignal) => Promise<void>): void {
  thinking.abort();
  thinking = new AbortController();
  action(thinking.signal).catch((error) => {
    if (error.code !== "STOPPED") message.textContent = error.message;
  });
}

async function start(signal: AbortSignal): Promise<void> {
  game = undefined;
  board.replaceChildren();
  message.textContent = "Making today's puzzle…";
  const seed = new Date().toISOString().slice(0, 10);
  const level = difficulty.value as Difficulty;
  function onProgress({ attempts }: { attempts: number }): void {
    message.textContent = `Making today's puzzle: ${attempts} tried…`;
  }
  const { instance } = (await puzzle.generate(SIZE, { seed, difficulty: level, signal, onProgress }).next()).value;
  const values: Game["values"] = Array(SIZE * SIZE).fill(null);
  for (const [cell, digit] of instance.givens?.required ?? []) values[cell] = digit;
  game = { instance, values, notes: values.map(() => new Set()), ruledOut: [] };
  await draw(game, `The ${level} puzzle of ${seed}.`);
}

/** `ruleCells` are those of the rules behind a hint. */
async function draw({ instance, values, notes }: Game, text = "", ruleCells: number[] = []): Promise<void> {
  const { signal } = thinking;
  const [{ drawing }, broken, solved] = await Promise.all([
    puzzle.view(instance, values),
    puzzle.violations(instance, values),
    puzzle.isSolution(instance, values),
  ]);
  if (signal.aborted || !drawing) return;
  const cells = drawing.cells.map((cell) => ({
    ...cell,
    pencilMarks: [...notes[cell.row * SIZE + cell.column]].map(String),
  }));
  const { row, column } = positionOf(selected);
  board.innerHTML = drawSvg(
    { ...drawing, cells },
    {
      title: `Row ${row + 1}, column ${column + 1}: ${values[selected] ?? "empty"}`,
      highlight: solved ? [] : [{ row, column }],
      classes: { rule: ruleCells.map(positionOf), broken: broken.flatMap((rule) => rule.variables).map(positionOf) },
    },
  );
  const warning = broken.length > 0 ? `This breaks ${broken.map((rule) => rule.name).join(" and ")}.` : "";
  message.textContent = solved ? "Solved! There is a new puzzle tomorrow." : text || warning;
}

async function hint(game: Game, signal: AbortSignal): Promise<void> {
  const { instance, values, notes, ruledOut } = game;
  const required = values.flatMap((digit, cell): Choice[] => (digit === null ? [] : [[cell, digit]]));
  const { value: step } = await puzzle.hints(instance, { marks: { required, forbidden: ruledOut }, signal }).next();
  if (!step) return draw(game);
  const [cell, digit] = step.choice;
  selected = cell;
  if (step.action === "place") values[cell] = digit;
  else if (step.technique === "mistake") values[cell] = null;
  else {
    ruledOut.push(step.choice);
    const seen = values.filter((_, other) => inLine(cell, other));
    if (notes[cell].size === 0) notes[cell] = new Set(DIGITS.filter((each) => !seen.includes(each)));
    for (const [at, out] of ruledOut) notes[at].delete(out);
  }
  const ruleCells = step.constraints.flatMap((rule) => rule.variables);
  await draw(game, `${step.reason}.`, ruleCells);
}

/** Makes a move, if there is a game to make it in. */
function play(move: (game: Game) => void): void {
  const current = game;
  if (!current) return;
  move(current);
  act(() => draw(current));
}

/** Writes a digit in the selected cell, or rubs the cell out. */
function write(digit: number | null): void {
  play(({ instance, values, notes }) => {
    if (instance.givens?.required?.some(([cell]) => cell === selected)) return;
    if (digit === null) notes[selected].clear();
    else if (pencil.checked && !notes[selected].delete(digit)) notes[selected].add(digit);
    values[selected] = pencil.checked ? null : digit;
  });
}

function select(row: number, column: number): void {
  play(() => {
    selected = ((row + SIZE) % SIZE) * SIZE + ((column + SIZE) % SIZE);
  });
}

const ARROWS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

document.addEventListener("keydown", (event) => {
  const { key } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || event.target === difficulty) return;
  const { row, column } = positionOf(selected);
  if (key in ARROWS) select(row + ARROWS[key][0], column + ARROWS[key][1]);
  else if (DIGITS.includes(Number(key))) write(Number(key));
  else if (key === "Backspace" || key === "Delete") write(null);
  else if (key.toLowerCase() === "p") pencil.click();
  else return;
  event.preventDefault();
});

board.addEventListener("pointerdown", ({ target }) => {
  const cell = (target as Element).closest<SVGElement>(".pk-cell");
  if (cell) select(Number(cell.dataset.row), Number(cell.dataset.column));
});

for (const digit of [...DIGITS, null]) {
  const button = byId("keys").appendChild(document.createElement("button"));
  button.textContent = String(digit ?? "Erase");
  button.addEventListener("click", () => write(digit));
}
byId("hint").addEventListener("click", () => game && act(hint.bind(null, game)));
difficulty.addEventListener("change", () => act(start));
act(start);
