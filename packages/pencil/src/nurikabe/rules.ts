import { type Choice, connected, defineModel, howMany, type Model, named, regions } from "@puzzle-kit/core";
import { nameCell } from "../board.js";
import { boardOfSpec, type NurikabeSpec } from "./spec.js";
import { OF_ISLANDS, OF_POOLS, OF_THE_SEA, wordingOf } from "./words.js";

export function nurikabeModel(spec: NurikabeSpec): Model {
  const { width, cells } = boardOfSpec(spec);
  const all = [...cells.keys()];
  const names = all.map((cell) => nameCell(width, cell));
  const land = (cell: number): Choice => [cell, 0];
  const sea = (cell: number): Choice => [cell, 1];
  const hasRight = (cell: number): boolean => cell % width < width - 1;
  const hasBelow = (cell: number): boolean => cell + width < cells.length;
  const edges = [
    ...all.filter(hasRight).map((cell) => [cell, cell + 1] as const),
    ...all.filter(hasBelow).map((cell) => [cell, cell + width] as const),
  ];
  const sizes = cells.flatMap((clue, cell) =>
    clue === null ? [] : [[cell, clue === "?" ? { min: 1 } : clue] as const],
  );
  const noPool = (cell: number) =>
    named(
      `no pool at ${names[cell]}`,
      howMany([cell, cell + 1, cell + width, cell + width + 1].map(land), { min: 1 }),
      OF_POOLS,
    );
  const constraints = [
    named("each island has one clue, and its size", regions({ nodes: all.map(land), edges }, sizes), OF_ISLANDS),
    named("the sea is connected", connected({ nodes: all.map(sea), edges }), OF_THE_SEA),
    ...all.filter(hasRight).filter(hasBelow).map(noPool),
  ];
  return defineModel({ domains: all.map(() => [0, 1]), constraints, names, wording: wordingOf(names) });
}
