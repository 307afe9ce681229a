import type { Choice } from "@puzzle-kit/core";
import { describeChoice, obstaclesTo } from "@puzzle-kit/core/internal";
import { clip } from "../protocol/limits.js";
import type { Requests } from "../protocol/methods.js";
import type { Edits, Stroke } from "../protocol/problem.js";
import type { Tool } from "../protocol/solve.js";
import { sentence } from "./explain.js";
import { keyOf, type Offer } from "./layout.js";
import { fitsBeside, Marks } from "./marks.js";
import type { Opened } from "./problem.js";

/** The reader's edits after a move. The same move again undoes it. */
export function edit(
  opened: Opened,
  { problem, places, tool }: Requests["edit"],
): { edits: Edits; refusal?: string | undefined } {
  const { required, forbidden, strokes } = problem;
  if (tool.type === "paint") {
    return { edits: { required, forbidden, strokes: [...strokes, ...paint(opened, places, tool.region)] } };
  }
  const editor = new Editor(opened, new Marks(opened.layout(), problem));
  const refusal = editor.use(tool, places);
  return { edits: { ...editor.marks.stored, strokes }, refusal: refusal && clip(sentence(refusal)) };
}

function paint({ layout, puzzle, instance }: Opened, places: readonly number[], region: number): Stroke[] {
  const { cells, firstLine } = layout();
  return places.flatMap((place): Stroke[] => {
    const cell = place < firstLine ? cells.get(place) : undefined;
    if (!cell || cell.region === region) return [];
    // Tried here, so that a stroke that the plugin refuses is never kept.
    puzzle.paint?.(instance, cell.row, cell.column, region);
    return [[cell.row, cell.column, region]];
  });
}

/** Each tool changes `marks`, or else gives its reason not to. */
class Editor {
  private readonly clues: readonly Choice[];

  constructor(
    private readonly opened: Opened,
    readonly marks: Marks,
  ) {
    this.clues = opened.instance.givens?.required ?? [];
  }

  use(tool: Exclude<Tool, { type: "paint" }>, places: readonly number[]): string | undefined {
    const { marks } = this;
    const clues = new Set(this.clues.map(keyOf));
    const open = places.filter((place) => {
      const offers = marks.offersAt(place);
      const isFixed = this.opened.layout().cells.get(place)?.blocked;
      return offers.length > 0 && !isFixed && !offers.some(({ choice }) => clues.has(keyOf(choice)));
    });
    const [first] = open;
    if (first === undefined) return places.length === 1 ? "that cell is part of the puzzle" : undefined;
    if (tool.type === "cover") return this.cover(places);
    if (tool.type === "pencil") return this.pencil(first, tool.text);
    if (tool.type === "exclude") return this.exclude(first, tool.text);

    // A drag changes only the places that look as its first did, so it never undoes what it crosses.
    const alike = open.filter((place) => tool.type === "erase" || this.lookOf(place) === this.lookOf(first));
    for (const place of alike) {
      if (tool.type === "place") this.place(place, tool.text);
      else if (tool.type === "block") this.block(place);
      else marks.release(marks.offersAt(place));
    }
    return undefined;
  }

  private lookOf(place: number): number | "blocked" | "open" {
    const shown = this.marks.shownAt(place);
    if (shown) return this.marks.offersAt(place).indexOf(shown);
    return this.marks.leftAt(place).length === 0 ? "blocked" : "open";
  }

  private block(place: number): void {
    const { marks } = this;
    const offers = marks.offersAt(place);
    const clear = offers.find(({ fill }) => fill === "clear");
    const wasBlocked = clear ? marks.shownAt(place) === clear : marks.leftAt(place).length === 0;
    marks.release(offers);
    if (wasBlocked) return;
    if (clear) marks.require(clear.choice);
    else for (const { choice } of offers) marks.forbid(choice);
  }

  /** Steps through what the place can show, or through the choices that show one text, and then empties it. */
  private place(place: number, text: string | undefined): void {
    const { marks } = this;
    const offers = marks.offersAt(place);
    const isLine = place >= this.opened.layout().firstLine;
    const offered = offers.filter((offer) => (text === undefined ? offer.fill !== "clear" : offer.text === text));
    if (offered.length === 0) return;
    const shown = marks.shownAt(place);
    if (isLine || offers.some(({ fill }) => fill)) marks.release(offers);
    else marks.lift(place);
    const ring = isLine ? offered : this.thoseThatFit(offered);
    const next = ring[ring.indexOf(shown as Offer) + 1];
    if (!next) return;
    // Whoever draws one bridge has not said that there is no second.
    const lesser = isLine && next !== ring.at(-1) ? offers.slice(0, offers.indexOf(next)) : [];
    for (const { choice } of lesser) marks.forbid(choice);
    if (lesser.length === 0) this.make(next.choice);
  }

  /** Where one text stands for many choices, as a piece does for its placements, those that fit are enough. */
  private thoseThatFit(offers: readonly Offer[]): readonly Offer[] {
    if (offers.length === 1) return offers;
    const obstacleTo = obstaclesTo(this.opened.model, this.placed());
    const fitting = offers.filter(({ choice }) => !obstacleTo(choice));
    return fitting.length > 0 ? fitting : offers;
  }

  private cover(places: readonly number[]): string | undefined {
    const { marks } = this;
    const { placesOf } = this.opened.layout();
    const matching = marks.offersAt(places[0]).filter(({ choice }) => {
      const own = placesOf([choice]);
      return own.length === places.length && own.every((place) => places.includes(place));
    });
    if (matching.length === 0) return "no piece covers exactly those cells";
    for (const place of places) marks.lift(place);
    const fits = fitsBeside(this.opened, this.placed());
    this.make((matching.find(({ choice }) => fits(choice)) ?? matching[0]).choice);
    return undefined;
  }

  /** A piece that lies elsewhere moves. Two queens in a row both stay, since that is a mistake worth seeing. */
  private make(choice: Choice): void {
    const elsewhere = this.marks.stored.required.filter(([variable]) => variable === choice[0]);
    if (this.opened.layout().hasPieces) this.marks.release(elsewhere.map((choice) => ({ choice })));
    this.marks.require(choice);
  }

  /** A cell's pencil marks are what is not ruled out there, so the first one rules out all the rest. */
  private pencil(place: number, text: string): string | undefined {
    const { marks } = this;
    const offers = marks.offersAt(place);
    const offer = offers.find((one) => one.text === text);
    if (!offer) return undefined;
    const obstacleTo = obstaclesTo(this.opened.model, this.placed());
    const obstacle = obstacleTo(offer.choice);
    if (obstacle) {
      return `${describeChoice(this.opened.model, ...offer.choice)} would break ${obstacle.name ? `"${obstacle.name}"` : "a rule"}`;
    }
    const left = marks.leftAt(place);
    const isBare = left.length === offers.length || marks.shownAt(place);
    const before = isBare ? [] : left;
    const after = before.includes(offer) ? before.filter((one) => one !== offer) : [...before, offer];
    marks.release(offers);
    if (after.every(({ choice }) => obstacleTo(choice))) return undefined;
    for (const one of offers) if (!after.includes(one)) marks.forbid(one.choice);
    return after.length === offers.length
      ? "that leaves every value open, which is what an empty cell shows"
      : undefined;
  }

  private exclude(place: number, text: string): undefined {
    const { marks } = this;
    const offers = marks.offersAt(place).filter((offer) => offer.text === text);
    if (marks.leftAt(place).some((offer) => offer.text === text)) for (const { choice } of offers) marks.forbid(choice);
    else marks.release(offers);
  }

  private placed(): Choice[] {
    return [...this.clues, ...this.marks.required.values()];
  }
}
