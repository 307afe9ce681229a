import type { Cell, Drawing } from "@puzzle-kit/core";
import { printable } from "../../fault.js";
import { shadeOf } from "../layout.js";

/** A cell's side, in the picture's units. */
export const SIDE = 48;

/** Each colour's custom property is `--pk-` and its name. Its defaults are for a light page and a dark one. */
const COLOURS = {
  paper: ["#fff", "#20232b"],
  ink: ["#1f2430", "#eceef4"],
  line: ["#1f2430", "#c3c8d6"],
  entry: ["#1d5fc4", "#8fbcff"],
  highlight: ["#d7005f", "#ff7ab0"],
  shaded: ["#434a5e", "#8a93ab"],
  block: ["#4a5163", "#3f4556"],
  "block-ink": ["#fff", "#fff"],
} as const;

/** What differs between a file, which any program must be able to show, and a picture that a page restyles. */
export interface Pen extends Readonly<Record<keyof typeof COLOURS, string>> {
  readonly page: boolean;
  /** A class attribute, with its leading space. */
  named(name: string): string;
  backgroundOf(cell: Cell): string;
}

export function penFor(drawing: Drawing, page: boolean): Pen {
  const colour = (name: string, light: string, dark: string) =>
    page ? `var(--pk-${name},light-dark(${light},${dark}))` : light;
  const colours = Object.fromEntries(
    Object.entries(COLOURS).map(([name, [light, dark]]) => [name, colour(name, light, dark)]),
  ) as Record<keyof typeof COLOURS, string>;
  return {
    ...colours,
    page,
    named: (name) => (page ? ` class="pk-${name}"` : ""),
    backgroundOf(cell) {
      if (cell.split) return colours.block;
      if (cell.fill === "shaded") return colours.shaded;
      const [shade] = shadeOf(drawing, cell) ?? [];
      if (!shade) return colours.paper;
      const square = (cell.row + cell.column) % 2 ? "dark" : "light";
      const name = drawing.shading === "regions" ? `region-${Number(cell.region)}` : square;
      return colour(name, shade, `color-mix(in srgb,${shade} 42%,#000)`);
    },
  };
}

export function escaped(text: string): string {
  return printable(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Text that is centred on a point. */
export function textAt(x: number, y: number, size: number, text: string, attributes = ""): string {
  return `<text x="${rounded(x)}" y="${rounded(y)}" dy=".35em" font-size="${rounded(size)}"${attributes}>${escaped(text)}</text>`;
}

export const rounded = (length: number): number => Math.round(length * 10) / 10;
