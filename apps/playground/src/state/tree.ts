import type { Reply } from "../protocol/methods.js";
import { counted } from "./format.js";

/** In pixels, between the centres of neighbouring branches and of levels. */
const PITCH = 46;
const RISE = 62;
const TOP = 16;

/** Puts each level under its parent, as far as `available` pixels allow. */
export function layOutTree(levels: Reply<"frame">["levels"], available: number) {
  const slotsOf = ({ earlier, branches }: (typeof levels)[number]) => branches.length + (earlier > 0 ? 1 : 0);
  const width = Math.max(available, ...levels.map((level) => (slotsOf(level) + 0.25) * PITCH));
  const root = { x: width / 2, y: TOP };
  let parent = root;
  const elided: { x: number; y: number; count: number }[] = [];
  const nodes = levels.flatMap((level, depth) => {
    const span = slotsOf(level) * PITCH;
    const left = Math.max(0, Math.min(width - span, parent.x - span / 2)) + PITCH / 2;
    const y = TOP + (depth + 1) * RISE - 14;
    if (level.earlier > 0) elided.push({ x: left, y, count: level.earlier });
    const from = parent;
    const placed = level.branches.map((branch, index) => {
      const x = left + (index + slotsOf(level) - level.branches.length) * PITCH;
      const bend = y - 24;
      const edge = `M${from.x} ${from.y}V${bend - 8}C${from.x} ${bend + 2} ${x} ${bend - 2} ${x} ${bend + 10}`;
      return { branch, x, y, edge, label: labelOf(branch) };
    });
    parent = placed.at(-1) ?? parent;
    return placed;
  });
  return { width, height: parent.y + RISE - 14, root, current: parent, nodes, elided };
}

function labelOf({ text, state, nodes, solutions }: Reply<"frame">["levels"][number]["branches"][number]): string {
  if (state === "failed") return `${text} Failed after ${counted(nodes, "node")}.`;
  if (state === "solved") return `${text} ${counted(solutions, "solution")} in ${counted(nodes, "node")}.`;
  return text;
}
