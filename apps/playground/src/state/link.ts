// A link is a stored format: people keep them, so a field may be added but none may change its meaning.
//
// The fragment is a query string. Every field is optional; unknown fields and malformed values are ignored.
//
//   puzzle       a built-in puzzle's name, or "editor" for the one that `code` exports; by default the first
//   input        the puzzle's text, or a size; by default its first example
//   option.NAME  one of the plugin's options, such as option.variant=amazons
//   instance     which of the input's instances, from 1
//   seed         generates the puzzle, unless `input` holds more than a size. Ignored by a puzzle with no generator
//   size         seed: the size to generate; by default that of the first example which the generator takes
//   difficulty   seed: easy, medium, hard or expert; by default any
//   place        the reader's choices, as VARIABLE.VALUE parted by "_": place=0.3_1.5
//   block        the choices that the reader ruled out, likewise
//   paint        repainted cells in order, as ROW.COLUMN.REGION from 0, parted by "_"
//   run          the view: solve (the default), watch, count or write. A count starts at once
//   classes      1 to browse or count up to symmetry
//   solution     solve: the solution shown, from 1
//   symmetry     watch: none (the default), mirror or all
//   order        watch: "any" for fewest candidates first; by default row by row
//   step         watch: the step shown
//   method       count: "search" to pass over a plugin's special counter
//   code         the editor's text. A link with code opens on the editor, and runs nothing
//
// `solution` and `step` are positions in a search, whose order is repeatable within one version. So is what a seed
// gives, which is why a link to a generated puzzle holds its text too.
import type { Choice } from "@puzzle-kit/core";
import type { Edits, Stroke } from "../protocol/problem.js";
import { DIFFICULTIES, type Recipe } from "../protocol/setup.js";
import { SYMMETRY_MODES, type SymmetryMode } from "../protocol/watch.js";

export const VIEWS = ["solve", "watch", "count", "write"] as const;

/** All that a link holds. */
export interface State extends Edits {
  readonly view: (typeof VIEWS)[number];
  readonly puzzle: string | undefined;
  readonly input: string | undefined;
  readonly options: Readonly<Record<string, string>>;
  readonly instance: number;
  /** How the input was generated, or is to be. */
  readonly recipe: Recipe | undefined;
  readonly classes: boolean;
  /** From 0; absent while the reader's own board is shown. */
  readonly solution: number | undefined;
  readonly symmetry: SymmetryMode;
  readonly rowByRow: boolean;
  readonly step: number;
  readonly searchOnly: boolean;
  readonly code: string | undefined;
}

const OPTION = "option.";
/** The signs that a query string leaves bare, wherever chat and Markdown would take them for emphasis or punctuation. */
const FRAGILE = /\*|(?<!\d)_|_(?!\d)|\.(?![a-z\d.%&])|-(?=-)|[-+]$/gi;

export function readLink(fragment: string): State {
  const fields = new URLSearchParams(fragment.replace(/^#/, ""));
  const text = (name: string) => fields.get(name) ?? undefined;
  const natural = (name: string) => (/^\d{1,15}$/.test(text(name) ?? "") ? Number(text(name)) : 0);
  const tuples = (name: string, shape: RegExp): unknown[] =>
    (text(name) ?? "")
      .split("_")
      .filter((item) => shape.test(item))
      .map((item) => item.split(".").map(Number));
  const choices = (name: string) => tuples(name, /^\d{1,9}\.-?\d{1,16}$/) as Choice[];
  const seed = text("seed");
  const difficulty = DIFFICULTIES.find((one) => one === text("difficulty"));
  return {
    view: fields.has("code") ? "write" : (VIEWS.find((view) => view === text("run")) ?? "solve"),
    puzzle: text("puzzle"),
    input: text("input"),
    options: Object.fromEntries(
      [...fields]
        .filter(([name]) => name.startsWith(OPTION))
        .map(([name, value]) => [name.slice(OPTION.length), value]),
    ),
    instance: Math.max(0, natural("instance") - 1),
    recipe: seed ? { seed, size: natural("size") || undefined, difficulty } : undefined,
    required: choices("place"),
    forbidden: choices("block"),
    strokes: tuples("paint", /^\d{1,2}\.\d{1,2}\.\d{1,3}$/) as Stroke[],
    classes: text("classes") === "1",
    solution: natural("solution") > 0 ? natural("solution") - 1 : undefined,
    symmetry: SYMMETRY_MODES.find((mode) => mode === text("symmetry")) ?? "none",
    rowByRow: text("order") !== "any",
    step: natural("step"),
    searchOnly: text("method") === "search",
    code: text("code"),
  };
}

/** The fragment, without its "#". It leaves out defaults, and what only other views use. */
export function writeLink(state: State): string {
  const { view } = state;
  const joined = (tuples: readonly (readonly number[])[]) =>
    tuples.length > 0 && tuples.map((tuple) => tuple.join(".")).join("_");
  const fields = {
    puzzle: state.puzzle,
    input: state.input,
    ...Object.fromEntries(Object.entries(state.options).map(([name, value]) => [OPTION + name, value])),
    instance: state.instance > 0 && state.instance + 1,
    seed: state.recipe?.seed,
    size: state.recipe?.size,
    difficulty: state.recipe?.difficulty,
    place: joined(state.required),
    block: joined(state.forbidden),
    paint: joined(state.strokes),
    run: view !== "solve" && view,
    classes: (view === "solve" || view === "count") && state.classes && 1,
    solution: view === "solve" && state.solution !== undefined && state.solution + 1,
    symmetry: view === "watch" && state.symmetry !== "none" && state.symmetry,
    order: view === "watch" && !state.rowByRow && "any",
    step: view === "watch" && state.step > 0 && state.step,
    method: view === "count" && state.searchOnly && "search",
    code: state.code,
  };
  const given = Object.entries(fields).filter(([, value]) => value !== undefined && value !== false);
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return query.replace(FRAGILE, (sign) => (sign === "+" ? "%20" : `%${sign.charCodeAt(0).toString(16).toUpperCase()}`));
}
