import { type Difficulty, type GenerateContext, type Instance, type Model, range } from "@puzzle-kit/core";
import { modelOf } from "./model.js";
import { growPatches, moveCell, neighbourLists, pairPatches } from "./regions.js";
import { invalid, labelOf, openBoard, type StarBattleSpec, starredCells } from "./spec.js";

type Context = Omit<GenerateContext, "options"> & { readonly options: { readonly stars: number | undefined } };

/** The board in the making: its intended solution is fixed, and only its regions change. */
interface Draft {
  readonly open: StarBattleSpec;
  readonly neighbours: readonly number[][];
  readonly starred: readonly number[];
}

const DIFFICULTIES: readonly Difficulty[] = ["easy", "medium", "hard", "expert"];
/** Solutions fetched at a time. Compiling a model costs more than finding these, and one repair can break many. */
const RIVALS = 12;
const REPAIR_ROUNDS = 60;

/** Kept so that a run of attempts compiles its open board once. */
const openModels: Record<string, Model> = {};

export function generate(context: Context): { instance: Instance<StarBattleSpec>; text: string } | undefined {
  const { size } = context;
  const stars = context.options.stars ?? 1;
  if (stars === 1 ? size < 5 || size > 11 : stars !== 2 || size !== 10) {
    throw invalid(
      `Star Battle is generated with one star in sizes 5 to 11, or two in size 10, but not with ${stars} in size ${size}`,
    );
  }
  const open = openBoard(size, stars);
  openModels[`${size} ${stars}`] ??= modelOf(open);
  const starred = starredCells(open, context.solve(openModels[`${size} ${stars}`], 1)[0]);
  const draft = { open, starred, neighbours: neighbourLists(size) };
  const drawn = drawRegions(draft, context);
  const unique = drawn && repair(draft, drawn, context);
  const regions = unique && context.difficulty ? ease(draft, unique, context.difficulty, context) : unique;
  if (!regions) return undefined;

  // Letters follow reading order, so that they give away nothing, and equal boards have equal texts.
  const order = [...new Set(regions)];
  const spec = { ...open, regions: regions.map((region) => order.indexOf(region)) };
  const rows = range(size).map((row) =>
    spec.regions
      .slice(row * size, (row + 1) * size)
      .map(labelOf)
      .join(""),
  );
  return { instance: { spec }, text: rows.join("\n") };
}

/** Regions of uneven sizes leave fewer solutions, and the small ones give a solver a way in. */
function drawRegions({ open, neighbours, starred }: Draft, context: Context): number[] | undefined {
  const even = context.difficulty === "hard" || context.difficulty === "expert";
  const weights = starred.map(() => (1 + context.random(4)) ** (even ? 1 : 2));
  const patches = growPatches(neighbours, starred, weights, context);
  return open.stars === 1 ? patches : pairPatches(neighbours, patches, context);
}

function rivalsOf({ open, starred }: Draft, regions: readonly number[], limit: number, context: Context): number[][] {
  return context
    .solve(modelOf({ ...open, regions }), limit + 1)
    .map((solution) => starredCells(open, solution))
    .filter((cells) => cells.some((cell, index) => cell !== starred[index]));
}

/** Moves cells that other solutions use into neighbouring regions, until the intended solution is the only one. */
function repair(draft: Draft, drawn: number[], context: Context): number[] | undefined {
  const { open, neighbours, starred } = draft;
  let regions = drawn;
  const survives = (rival: readonly number[]) => {
    const counts = open.labels.map(() => 0);
    return rival.every((cell) => ++counts[regions[cell]] <= open.stars);
  };
  for (let round = 0; round < REPAIR_ROUNDS; round++) {
    const rivals = rivalsOf(draft, regions, RIVALS, context);
    if (rivals.length === 0) return regions;
    const before = regions;
    const uses = regions.map(() => 0);
    for (const cell of rivals.flat()) uses[cell]++;
    for (const rival of rivals) {
      if (!survives(rival)) continue;
      const sizes = sizesOf(regions);
      const moves = context
        .shuffle(rival.flatMap((cell) => neighbours[cell].map((next) => [cell, regions[next]])))
        .filter(([cell, to]) => to !== regions[cell])
        .sort(
          ([a, toA], [b, toB]) =>
            Number(sizes[toB] >= sizes[regions[b]]) - Number(sizes[toA] >= sizes[regions[a]]) || uses[b] - uses[a],
        );
      for (const [cell, to] of moves) {
        const moved = moveCell(neighbours, regions, starred, cell, to);
        if (!moved) continue;
        regions = moved;
        break;
      }
    }
    if (regions === before) break;
  }
  return undefined;
}

function sizesOf(regions: readonly number[]): number[] {
  const sizes: number[] = [];
  for (const region of regions) sizes[region] = (sizes[region] ?? 0) + 1;
  return sizes;
}

/** Makes a board that is too hard easier, by shrinking its small regions while it stays unique. */
function ease(draft: Draft, unique: number[], wanted: Difficulty, context: Context): number[] | undefined {
  const { open, neighbours, starred } = draft;
  let regions = unique;
  for (let round = 0; round < 12; round++) {
    const excess = DIFFICULTIES.indexOf(context.grade(modelOf({ ...open, regions }))) - DIFFICULTIES.indexOf(wanted);
    if (excess <= 0) return excess === 0 ? regions : undefined;
    for (const cell of context.shuffle(range(regions.length)).slice(0, 2 * open.size)) {
      const sizes = sizesOf(regions);
      const [to] = neighbours[cell].map((next) => regions[next]).sort((a, b) => sizes[b] - sizes[a]);
      if (sizes[to] >= sizes[regions[cell]]) regions = moveCell(neighbours, regions, starred, cell, to) ?? regions;
    }
    const repaired = repair(draft, regions, context);
    if (!repaired) break;
    regions = repaired;
  }
  return undefined;
}
