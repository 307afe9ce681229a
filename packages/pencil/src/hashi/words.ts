import type { Constraint, ModelDefinition } from "@puzzle-kit/core";
import { nameCell } from "../board.js";

const AMOUNTS = ["a gap", "a single bridge", "a double bridge"];

export function wordsOf(width: number, islands: readonly number[]): Pick<ModelDefinition, "names" | "wording"> {
  const ways = islands.flatMap((cell) => ["right of", "below"].map((way) => `${way} ${nameCell(width, cell)}`));
  return {
    names: ways.map((way) => `the way ${way}`),
    wording: {
      value: (_way, bridges) => AMOUNTS[bridges],
      choice: (way, bridges) => `${AMOUNTS[bridges]} ${ways[way]}`,
    },
  };
}

const OF_ISLANDS = {
  place: ["has no bridge to spare for it", "needs just one bridge there", "needs two bridges there"],
  remove: [
    "needs at least one bridge there",
    "cannot make up its number with just one there",
    "has no room for two there",
  ],
};

export function islandSentence(name: string): Constraint["sentence"] {
  return ({ action, choice: [, bridges] }) => `${name} ${OF_ISLANDS[action][bridges]}`;
}

/** For a rule that either needs a bridge somewhere, or forbids one: what it says of a step with a gap. */
export function gapSentence(action: "place" | "remove", sentence: string): Constraint["sentence"] {
  return (step) => (step.action === action && step.choice[1] === 0 ? sentence : undefined);
}
