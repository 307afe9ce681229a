import { type Instance, range } from "@puzzle-kit/core";
import { labelOf, type StarBattleSpec } from "./spec.js";

/** Other labels than these could read back as separators, comments or a header, so letters take their place. */
const PLAIN_LABEL = /^([A-Za-z]|\d\d?)$/;

export function writeInstance({ spec: { size, stars, regions, labels } }: Instance<StarBattleSpec>): string {
  const isPlain = labels.every((label) => PLAIN_LABEL.test(label));
  const cells = regions.map((region) => (isPlain ? labels[region] : labelOf(region)));
  const separator = cells.some((cell) => cell.length > 1) ? " " : "";
  const rows = range(size).map((row) => cells.slice(row * size, (row + 1) * size).join(separator));
  return (stars > 1 ? [`${stars} stars`, ...rows] : rows).join("\n");
}
