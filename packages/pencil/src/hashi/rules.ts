import {
  type Choice,
  type Constraint,
  connected,
  defineModel,
  howMany,
  type Model,
  named,
  sum,
} from "@puzzle-kit/core";
import { nameCell, walk } from "../board.js";
import { boardOfSpec } from "./spec.js";

/**
 * Hashi: up to two straight bridges join a pair of islands, and none cross. Each island has its number of bridges, and
 * all are connected. Water is `null`. Each island, in reading order, has two variables: how many bridges leave it to
 * the right, and how many downwards.
 *
 * @throws `INVALID_INPUT` unless the grid is a rectangle of `null` and numbers from 1 to 8.
 * @example
 * ```ts
 * import { findSolution } from "@puzzle-kit/core";
 * import { hashiModel } from "@puzzle-kit/pencil";
 *
 * console.log(findSolution(hashiModel({ grid: [[2, null, 2]] }))?.join(" ")); // 2 0 0 0
 * ```
 */
export function hashiModel(spec: { readonly grid: readonly (readonly (number | null)[])[] }): Model {
  const board = boardOfSpec(spec);
  const { width, cells } = board;
  const islands = cells.flatMap((clue, cell) => (clue === null ? [] : [cell]));
  const islandAt = new Map(islands.map((cell, island) => [cell, island]));
  const domains = islands.flatMap(() => [[0], [0]]);
  const spansOf = islands.map((): number[] => []);
  const spanOver = new Map<number, number>();
  const edges: [number, number, Constraint][] = [];
  const constraints: Constraint[] = [];
  const unused = (span: number): Choice => [span, 0];
  for (const span of domains.keys()) {
    const from = span >> 1;
    const { passed, end } = walk(board, islands[from], span % 2 ? "down" : "across", (next) => next === null);
    if (end === undefined) continue;
    const to = islandAt.get(end) as number;
    domains[span] = [0, 1, 2];
    for (const island of [from, to]) spansOf[island].push(span);
    edges.push([from, to, howMany([unused(span)], 0)]);
    for (const cell of passed) {
      const other = spanOver.get(cell);
      if (other === undefined) spanOver.set(cell, span);
      else
        constraints.push(
          named(`no crossing in ${nameCell(width, cell)}`, howMany([span, other].map(unused), { min: 1 })),
        );
    }
  }
  for (const [island, cell] of islands.entries()) {
    constraints.push(named(`the island in ${nameCell(width, cell)}`, sum(spansOf[island], cells[cell] as number)));
  }
  constraints.push(named("all islands are connected", connected({ nodes: islands.length, edges })));
  const names = islands.flatMap((cell) =>
    ["right", "down"].map((way) => `the way ${way} from ${nameCell(width, cell)}`),
  );
  const value = (_span: number, bridges: number): string => ["no bridge", "one bridge", "two bridges"][bridges];
  const choice = (span: number, bridges: number): string => `${value(span, bridges)} on ${names[span]}`;
  return defineModel({ domains, constraints, names, wording: { value, choice } });
}
