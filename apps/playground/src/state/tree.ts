import { MOST } from "../protocol/limits.js";
import type { Branch, Level, Pages, Tree } from "../protocol/watch.js";
import { counted } from "./format.js";

/** In pixels. */
const RISE = 54;
const TOP = 18;
const GAP = 5;
const NARROWEST = 34;
const PER_CHARACTER = 7.3;
const PADDING = 12;

/** One button of the tree: a branch, or the way to those on another page. */
export interface Item {
  readonly key: string;
  readonly depth: number;
  readonly label: string;
  readonly text: string;
  /** What stands under it. */
  readonly fold: string;
  readonly isCurrent: boolean;
  readonly branch?: Branch;
  /** The page that it turns to. */
  readonly pages?: Pages;
}

export interface Placed extends Item {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly edge: string;
}

const compact = new Intl.NumberFormat("en", { notation: "compact" });
export const briefly = (count: bigint): string =>
  count < 10n ** 15n ? compact.format(count) : Number(count).toExponential(0);

const widthOf = ({ label }: Item): number => Math.max(NARROWEST, Math.round(label.length * PER_CHARACTER + PADDING));

function foldOf({ state, solutions }: Branch): string {
  if (state === "skipped") return solutions > 0n ? `=${briefly(solutions)}` : "=";
  return solutions > 0n ? `✓${briefly(solutions)}` : state === "failed" ? "×" : "";
}

function itemsOf({ depth, branches, before, after, current }: Level): Item[] {
  const pager = (side: "earlier" | "later", { count, solutions }: Level["before"], from: number): Item[] => {
    const label = side === "earlier" ? `‹ ${count}` : `${count} ›`;
    const text = `${counted(count, `${side} branch`, `${side} branches`)}, with ${counted(solutions, "solution")} so far.`;
    const isCurrent = current !== undefined && (side === "earlier" ? current < before.count : current >= from);
    const fold = solutions > 0n ? `✓${briefly(solutions)}` : "";
    const pages = { from: { [depth]: from } };
    return count > 0 ? [{ key: `${depth} ${side}`, depth, label, text, fold, isCurrent, pages }] : [];
  };
  return [
    ...pager("earlier", before, Math.max(0, before.count - MOST.branches)),
    ...branches.map((branch) => {
      const { index, label, text } = branch;
      return {
        key: `${depth} ${index}`,
        depth,
        label,
        text,
        fold: foldOf(branch),
        isCurrent: index === current,
        branch,
      };
    }),
    ...pager("later", after, before.count + branches.length),
  ];
}

/** The tree's rows of buttons, between those that lead to the levels that are not shown. */
function rowsOf({ levels, height }: Tree): Item[][] {
  const top = levels[0]?.depth ?? 0;
  const end = top + levels.length;
  const pager = (key: string, count: number, depth: number, to: number): Item[][] => {
    const label = `${counted(count, "level")} ${key}`;
    const item = { key, depth, label, text: `Shows the levels ${key}.`, fold: "", isCurrent: true, pages: { top: to } };
    return count > 0 ? [[item]] : [];
  };
  return [
    ...pager("above", top, top - 1, Math.max(0, top - MOST.levels)),
    ...levels.map(itemsOf),
    ...pager("below", height - end, end, end),
  ];
}

/**
 * Puts each level under its parent. The current path stays within a window of `available` pixels, which starts at
 * `left`: a level that is too wide for it reaches out on either side.
 */
export function layOutTree(tree: Tree, available: number) {
  const spread = rowsOf(tree).map((items) => {
    let span = GAP;
    const slots = items.map((item) => {
      const width = widthOf(item);
      span += width + GAP;
      return { ...item, width, x: span - GAP - width / 2 };
    });
    return { slots, span, start: 0, current: slots.find(({ isCurrent }) => isCurrent) };
  });
  let parentX = available / 2;
  for (const row of spread) {
    const slack = available - row.span;
    const centre = slack >= 0 ? row.span / 2 : (row.current?.x ?? 0);
    row.start = Math.max(Math.min(0, slack), Math.min(Math.max(0, slack), parentX - centre));
    parentX = row.start + (row.current?.x ?? 0);
  }
  const left = -Math.min(0, ...spread.map(({ start }) => start));
  const root = { x: left + available / 2, y: TOP };
  let parent = root;
  const rows = spread.map(({ slots, start }, row): Placed[] => {
    const from = parent;
    const y = TOP + (row + 1) * RISE - 12;
    const placed = slots.map((slot) => {
      const x = left + start + slot.x;
      const edge = `M${from.x} ${from.y}V${y - 31}C${from.x} ${y - 20} ${x} ${y - 26} ${x} ${y - 13}`;
      return { ...slot, x, y, edge };
    });
    parent = placed.find(({ isCurrent }) => isCurrent) ?? parent;
    return placed;
  });
  const width = left + Math.max(available, ...spread.map(({ start, span }) => start + span));
  return { rows, root, left, width, height: TOP + rows.length * RISE + 16 };
}
