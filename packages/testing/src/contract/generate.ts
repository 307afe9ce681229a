import { generate, type Instance, type Puzzle, type PuzzleKitError, range } from "@puzzle-kit/core";
import { MAX_NODES, reasonOf } from "./example.js";
import { throughJson } from "./json.js";

const SIZES_TRIED = 3;
/** For a plugin whose examples suggest no size that it can generate. */
const COMMON_SIZES = [...range(4, 13), 3, 2, 1];
const LARGER_SIZES = range(13, 33);

/** A size that an example may have been generated at, and whether the example says so itself. */
export interface Size {
  readonly size: number;
  readonly isStated: boolean;
}

/** Why a size gave no puzzle. A hook may well refuse a size, or find nothing at it. */
interface Miss {
  readonly kind: "refused" | "barren" | "slow" | "crashed";
  readonly error: Error;
}

/** The contract does not say what a size measures, so it is taken from an instance's text, its spec and its view. */
export function sizesOf(puzzle: Puzzle, text: string, instance: Instance, variables: number): Size[] {
  const { spec } = instance;
  const { n, size } = Object(spec);
  const view = puzzle.view(instance, Array(variables).fill(null));
  const named = [size, n, spec].find((each) => Number.isInteger(each) && each < 1000);
  const stated = /^\d{1,3}$/.test(text) ? Number(text) : named;
  const likely = stated ?? view.draw?.().height ?? view.rows.length;
  return likely >= 1 ? [{ size: likely, isStated: stated !== undefined }] : [];
}

function firstPuzzle(puzzle: Puzzle, size: number) {
  const [made] = generate(puzzle, size, { seed: 0, maxNodes: 5 * MAX_NODES });
  return made;
}

function trySize(puzzle: Puzzle, size: number): Miss | undefined {
  const fault = (reason: string, cause?: unknown): Error =>
    new Error(`generate, at size ${size}, ${reason}`, { cause });
  let made: ReturnType<typeof firstPuzzle>;
  try {
    made = firstPuzzle(puzzle, size);
  } catch (cause) {
    const code = (cause as PuzzleKitError | undefined)?.code;
    const error = fault(`fails: ${reasonOf(cause)}`, cause);
    if (code === "PLUGIN") throw error;
    const kinds: Record<string, Miss["kind"]> = { INVALID_INPUT: "refused", UNSUPPORTED: "barren", STOPPED: "slow" };
    return { kind: kinds[code ?? ""] ?? "crashed", error };
  }
  const { text, instance } = made;
  throughJson(instance, "the generated instance");
  if (firstPuzzle(puzzle, size).text !== text) {
    throw fault("gives two puzzles for one seed; it must take its randomness from its context");
  }
  return undefined;
}

/** The hook makes a puzzle at some size, repeats it for the same seed, and, as core checks, writes a text that means it. */
export function assertGenerate(puzzle: Puzzle, suggested: readonly Size[]): void {
  if (!puzzle.generate) return;
  const misses = new Map<number, Miss | undefined>();
  const attempt = (size: number): Miss | undefined => {
    if (!misses.has(size)) misses.set(size, trySize(puzzle, size));
    return misses.get(size);
  };
  for (const { size, isStated } of suggested.toSorted((a, b) => a.size - b.size)) {
    const miss = misses.size < SIZES_TRIED || misses.has(size) ? attempt(size) : undefined;
    if (miss?.kind === "crashed" && isStated) throw miss.error;
  }
  const isSettled = (): boolean => [...misses.values()].some((miss) => !miss || miss.kind === "slow");
  const isRefusedAlways = (): boolean => [...misses.values()].every((miss) => miss?.kind === "refused");
  for (const size of COMMON_SIZES) if (!isSettled()) attempt(size);
  for (const size of LARGER_SIZES) if (isRefusedAlways()) attempt(size);
  const mayNeedOption = Object.values(puzzle.options ?? {}).some((option) => option.default === undefined);
  if (isSettled() || (isRefusedAlways() && mayNeedOption)) return;
  const all = [...misses.values()];
  throw (all.find((miss) => miss?.kind === "crashed") ?? all[0])?.error;
}
