import type { Key } from "@puzzle-kit/core";

/** How one group's values stand in the engine: integers as themselves, and any others by their position in `order`. */
export class Coding {
  readonly isPlain: boolean;
  private readonly codes: ReadonlyMap<unknown, number>;

  /** Within a model, equal ids mean that a code stands for the same value. */
  constructor(
    readonly values: readonly Key[],
    private readonly order: readonly Key[],
    readonly id: number,
  ) {
    this.isPlain = values.every(Number.isSafeInteger);
    const positions = new Map(order.map((value, position) => [value, position]));
    this.codes = new Map(values.map((value) => [value, (this.isPlain ? value : positions.get(value)) as number]));
  }

  encode(value: unknown): number | undefined {
    return this.codes.get(value);
  }

  decode(code: number): Key {
    return this.isPlain ? code : this.order[code];
  }
}
