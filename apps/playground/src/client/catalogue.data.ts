// VitePress runs this as it builds the site, so the page can offer every puzzle and load none.
import type { Puzzle } from "@puzzle-kit/core";
import { describe } from "../engine/describe.js";
import { GENRES } from "../engine/genres.generated.js";
import type { PuzzleInfo } from "../protocol/setup.js";

export declare const data: readonly (PuzzleInfo & { readonly title: string })[];

/** @public VitePress calls it. */
export default {
  load: (): Promise<typeof data> =>
    Promise.all(GENRES.map(async ({ title, load }) => ({ ...describe((await load()).default as Puzzle), title }))),
};
