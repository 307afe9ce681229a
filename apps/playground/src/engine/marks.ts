import type { Choice } from "@puzzle-kit/core";
import { obstaclesTo } from "@puzzle-kit/core/internal";
import type { Edits } from "../protocol/problem.js";
import { keyOf, type Layout, type Offer } from "./layout.js";
import type { Opened } from "./problem.js";

type Choices = Map<string, Choice>;

const byKey = (choices: readonly Choice[]): Choices => new Map(choices.map((choice) => [keyOf(choice), choice]));

/** A player's marks, read and changed place by place. They are stored as the choices that they require or forbid. */
export class Marks {
  readonly required: Choices;
  readonly forbidden: Choices;

  constructor(
    private readonly layout: Layout,
    { required, forbidden }: Pick<Edits, "required" | "forbidden">,
  ) {
    this.required = byKey(required);
    this.forbidden = byKey(forbidden);
  }

  get stored(): { required: Choice[]; forbidden: Choice[] } {
    return { required: [...this.required.values()], forbidden: [...this.forbidden.values()] };
  }

  offersAt(place: number): readonly Offer[] {
    return this.layout.cells.get(place)?.choices ?? [];
  }

  /** The offers that are not ruled out. */
  leftAt(place: number): Offer[] {
    return this.offersAt(place).filter(({ choice }) => !this.forbidden.has(keyOf(choice)));
  }

  /** The offer that a place shows as made: the required one, the least that a line can be, or the last fill left. */
  shownAt(place: number): Offer | undefined {
    const offers = this.offersAt(place);
    const placed = offers.find(({ choice }) => this.required.has(keyOf(choice)));
    const left = this.leftAt(place);
    if (placed || left.length === offers.length || !left[0]?.fill) return placed;
    return left.length === 1 || (place >= this.layout.firstLine && left[0].fill !== "clear") ? left[0] : undefined;
  }

  require(choice: Choice): void {
    this.forbidden.delete(keyOf(choice));
    this.required.set(keyOf(choice), choice);
  }

  forbid(choice: Choice): void {
    this.required.delete(keyOf(choice));
    this.forbidden.set(keyOf(choice), choice);
  }

  /** Takes back what was said of some choices. */
  release(offers: readonly Pick<Offer, "choice">[]): void {
    for (const { choice } of offers) {
      this.required.delete(keyOf(choice));
      this.forbidden.delete(keyOf(choice));
    }
  }

  /** Takes back what was placed here, and keeps what was ruled out. */
  lift(place: number): void {
    for (const { choice } of this.offersAt(place)) this.required.delete(keyOf(choice));
  }
}

/** Gives a test of whether a choice can join those placed: its variable is free, and it breaks no rule outright. */
export function fitsBeside({ model }: Opened, placed: readonly Choice[]): (choice: Choice) => boolean {
  const taken = new Set(placed.map(([variable]) => variable));
  const verdicts = new Map<string, boolean>();
  let obstacleTo: ReturnType<typeof obstaclesTo> | undefined;
  return (choice) => {
    obstacleTo ??= obstaclesTo(model, placed);
    const fits = verdicts.get(keyOf(choice)) ?? !(taken.has(choice[0]) || obstacleTo(choice));
    verdicts.set(keyOf(choice), fits);
    return fits;
  };
}
