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
import { nameCell } from "../board.js";
import { boardOfSpec, type HashiSpec, islandsOf, spansOf } from "./spec.js";
import { gapSentence, islandSentence, wordsOf } from "./words.js";

const unused = (variable: number): Choice => [variable, 0];

export function hashiModel(spec: HashiSpec): Model {
  const board = boardOfSpec(spec);
  const { width, cells } = board;
  const [islands, spans] = [islandsOf(board), spansOf(board)];
  const nodeAt = new Map(islands.map((cell, node) => [cell, node]));
  const domains = islands.flatMap(() => [[0], [0]]);
  const spansAt = cells.map((): number[] => []);
  const edges: [number, number, Constraint][] = [];
  for (const { variable, from, to, water } of spans) {
    domains[variable] = [0, 1, 2];
    for (const cell of [from, to, ...water]) spansAt[cell].push(variable);
    edges.push([nodeAt.get(from) as number, nodeAt.get(to) as number, howMany([unused(variable)], 0)]);
  }
  const constraints: Constraint[] = [];
  for (const [cell, clue] of cells.entries()) {
    if (typeof clue === "number") {
      const name = `the ${clue} in ${nameCell(width, cell)}`;
      constraints.push(named(name, sum(spansAt[cell], clue), islandSentence(name)));
    } else if (clue === null && spansAt[cell].length === 2) {
      const sentence = gapSentence("place", `a bridge there would cross another in ${nameCell(width, cell)}`);
      constraints.push(
        named(`no crossing in ${nameCell(width, cell)}`, howMany(spansAt[cell].map(unused), { min: 1 }), sentence),
      );
    }
  }
  const sentence = gapSentence("remove", "with no bridge there, some islands would be cut off");
  constraints.push(named("all islands are connected", connected({ nodes: islands.length, edges }), sentence));
  return defineModel({ domains, constraints, ...wordsOf(width, islands) });
}
