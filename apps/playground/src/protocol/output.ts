import * as v from "valibot";
import { list, natural, string } from "./shapes.js";

/** Of a long output, the first and the latest lines are kept. */
export const KEPT = { first: 1000, latest: 100, characters: 2000 } as const;

const line = v.object({ text: string(KEPT.characters), isError: v.boolean() });

/** What the console has printed: more of the first lines, and the latest in place of those sent before. */
export const OUTPUT = v.object({ first: list(line, KEPT.first), skipped: natural, latest: list(line, KEPT.latest) });

export type Output = v.InferOutput<typeof OUTPUT>;
export type OutputLine = v.InferOutput<typeof line>;
