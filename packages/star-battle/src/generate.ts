import {
  type Difficulty,
  type GenerateContext,
  type Instance,
  type Model,
  PuzzleKitError,
  range,
} from "@puzzle-kit/core";
import { draftModel } from "./model.js";
import { growPatches, moveCell, neighbourLists, pairPatches } from "./regions.js";
import { invalid, openBoard, type StarBattleSpec, starredCells } from "./spec.js";
import { writeInstance } from "./write.js";

type Context = Omit<GenerateContext, "options"> & { readonly options: { readonly stars: number | undefined } };

/** The board in the making: its intended solution is fixed, and only its regions change. */
interface Draft {
  readonly open: StarBattleSpec;
  readonly neighbours: readonly number[][];
  readonly starred: readonly number[];
  readonly aim: Aim;
}

interface Aim {
  /** How much faster some regions grow than others, as an exponent. */
  readonly unevenness: number;
  /** Whether repairs prefer to give cells to larger regions (1), or to smaller ones (-1). */
  readonly flow: number;
  /** The fewest cells in a region. One cell gives its star away, which only an easy board needs. */
  readonly smallest: number;
}

const AIMS: Readonly<Record<Difficulty, Aim>> = {
  easy: { unevenness: 1, flow: 1, smallest: 1 },
  medium: { unevenness: 1, flow: 1, smallest: 2 },
  hard: { unevenness: 0, flow: 1, smallest: 3 },
  expert: { unevenness: 0, flow: -1, smallest: 4 },
};

const DIFFICULTIES: readonly Difficulty[] = ["easy", "medium", "hard", "expert"];
/** Solutions fetched at a time. Compiling a model costs more than finding these, and one repair can break many. */
const RIVALS = 12;
const REPAIR_ROUNDS = 60;
/** One step of steering: a few moves, and a short repair. */
const STEP = { moves: 4, rounds: 6 };

/** Kept so that a run of attempts compiles its open board once. */
const openModels: Record<string, Model> = {};

export function generate(context: Context): { instance: Instance<StarBattleSpec>; text: string } | undefined {
  const { size, difficulty } = context;
  const stars = context.options.stars ?? 1;
  if (stars === 1 ? size < 5 || size > 11 : stars !== 2 || size !== 10) {
    throw invalid(
      `Star Battle is generated with one star in sizes 5 to 11, or two in size 10, but not with ${stars} in size ${size}`,
    );
  }
  if (stars > 1 && difficulty === "easy") {
    // A first single would need a region of just two cells, and in a connected one those touch.
    throw new PuzzleKitError(
      "UNSUPPORTED",
      "no two-star board is easy, since none starts with a forced star; try medium",
    );
  }
  const open = openBoard(size, stars);
  openModels[`${size} ${stars}`] ??= draftModel(open);
  const starred = starredCells(open, context.solve(openModels[`${size} ${stars}`], 1)[0]);
  // Most two-star boards are expert without being pushed.
  const aim = AIMS[stars > 1 && difficulty === "expert" ? "hard" : (difficulty ?? "medium")];
  const draft = { open, starred, neighbours: neighbourLists(size), aim };
  const drawn = drawRegions(draft, context);
  const unique = drawn && repair(draft, drawn, REPAIR_ROUNDS, context);
  // Below size 7, steering does not reach expert, and would only put off saying so.
  const steers = difficulty && (difficulty !== "expert" || size >= 7);
  const regions = unique && steers ? steer(draft, unique, difficulty, context) : unique;
  if (!regions) return undefined;

  // Letters follow reading order, so that they give away nothing, and equal boards have equal texts.
  const order = [...new Set(regions)];
  const spec = { ...open, regions: regions.map((region) => order.indexOf(region)) };
  return { instance: { spec }, text: writeInstance({ spec }) };
}

/** Regions of uneven sizes leave fewer solutions, and the small ones give a solver a way in. */
function drawRegions({ open, neighbours, starred, aim }: Draft, context: Context): number[] | undefined {
  const weights = starred.map(() => (1 + context.random(4)) ** aim.unevenness);
  const patches = growPatches(neighbours, starred, weights, context);
  if (open.stars > 1) return pairPatches(neighbours, patches, context);
  return Math.min(...sizesOf(patches)) >= aim.smallest ? patches : undefined;
}

/** Moves cells that other solutions use into neighbouring regions, until the intended solution is the only one. */
function repair(draft: Draft, drawn: number[], rounds: number, context: Context): number[] | undefined {
  const { open, starred } = draft;
  let regions = drawn;
  const survives = (rival: readonly number[]) => {
    const counts = open.labels.map(() => 0);
    return rival.every((cell) => ++counts[regions[cell]] <= open.stars);
  };
  for (let round = 0; round < rounds; round++) {
    const rivals = context
      .solve(draftModel({ ...open, regions }), RIVALS)
      .map((solution) => starredCells(open, solution))
      .filter((cells) => cells.some((cell, index) => cell !== starred[index]));
    if (rivals.length === 0) return regions;
    const before = regions;
    const uses = regions.map(() => 0);
    for (const rival of rivals) for (const cell of rival) uses[cell]++;
    for (const rival of rivals) {
      if (!survives(rival)) continue;
      const popularFirst = context.shuffle(rival).sort((a, b) => uses[b] - uses[a]);
      regions = moveOne(draft, regions, popularFirst, draft.aim.flow, context);
    }
    if (regions === before) break;
  }
  return undefined;
}

/** Moves the first of `cells` that can go to a larger region (`flow` 1) or a smaller one (-1), or else anywhere. */
function moveOne(draft: Draft, regions: number[], cells: readonly number[], flow: number, context: Context): number[] {
  const { neighbours, starred, aim } = draft;
  const sizes = sizesOf(regions);
  const preferred: [cell: number, to: number][] = [];
  const others: typeof preferred = [];
  for (const cell of cells) {
    for (const next of context.shuffle(neighbours[cell])) {
      const to = regions[next];
      if (to !== regions[cell]) ((sizes[to] - sizes[regions[cell]]) * flow < 0 ? others : preferred).push([cell, to]);
    }
  }
  for (const [cell, to] of preferred.concat(others)) {
    const moved = moveCell(neighbours, regions, starred, cell, to);
    if (moved && sizesOf(moved)[regions[cell]] >= aim.smallest) return moved;
  }
  return regions;
}

function sizesOf(regions: readonly number[]): number[] {
  const sizes: number[] = [];
  for (const region of regions) sizes[region] = (sizes[region] ?? 0) + 1;
  return sizes;
}

/** Walks a unique board towards a grade: small regions shrink to make it easier, and grow to make it harder. */
function steer(draft: Draft, unique: number[], wanted: Difficulty, context: Context): number[] | undefined {
  const excessOf = (regions: number[]) =>
    DIFFICULTIES.indexOf(context.grade(draftModel({ ...draft.open, regions }))) - DIFFICULTIES.indexOf(wanted);
  let regions = unique;
  let excess = excessOf(regions);
  for (let step = 0; step < unique.length && excess !== 0; step++) {
    let moved = regions;
    for (let move = 0; move < STEP.moves; move++) {
      moved = moveOne(draft, moved, context.shuffle(range(moved.length)).slice(0, 16), Math.sign(excess), context);
    }
    const repaired = repair(draft, moved, STEP.rounds, context);
    const next = repaired ? excessOf(repaired) : Number.POSITIVE_INFINITY;
    if (repaired && Math.abs(next) <= Math.abs(excess)) [regions, excess] = [repaired, next];
  }
  return excess === 0 ? regions : undefined;
}
