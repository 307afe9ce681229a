import { allDifferent, type Constraint, defineModel, type Model, named, range, sum } from "@puzzle-kit/core";
import { nameCell } from "../board.js";
import { digitWording } from "../digits.js";
import { byCombinations } from "./sentence.js";
import { boardOfSpec, type KakuroSpec, runsOf } from "./spec.js";

export function kakuroModel(spec: KakuroSpec): Model {
  const board = boardOfSpec(spec);
  const names = board.cells.map((_, cell) => nameCell(board.width, cell));
  const constraints: Constraint[] = [];
  for (const { from, direction, cells, total } of runsOf(board)) {
    const run = `${direction} from ${names[from]}`;
    if (cells.length > 1) constraints.push(named(`the run ${run}`, allDifferent(cells)));
    if (total === undefined) continue;
    const name = `the sum of ${total} ${run}`;
    constraints.push(named(name, sum(cells, total), byCombinations(name, cells.length, total)));
  }
  const digits = range(1, 10);
  const domains = board.cells.map((block) => (block ? [0] : digits));
  return defineModel({ domains, constraints, names, wording: digitWording(names) });
}
