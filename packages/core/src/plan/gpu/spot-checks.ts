import { PuzzleKitError, show } from "../../support/errors.js";

/** A unit that a GPU has counted. */
export interface Unchecked {
  readonly unit: unknown;
  readonly share: number;
  readonly sums: readonly bigint[];
  /** Called once the result may be used. */
  accept(): void;
}

/** Units that are counted again before any result is accepted. */
const FIRST_CHECKS = 3;

/**
 * Holds a GPU's results back until the CPU has agreed with one of them. Those that arrive during a check wait for the
 * next, so checks go on through the whole count, and nothing from a stretch that fails reaches a checkpoint.
 */
export class SpotChecks {
  private held: Unchecked[] = [];
  private checks = 0;
  private checking: Promise<void> | undefined;

  constructor(
    private readonly adapter: string,
    private readonly recount: (unit: unknown) => Promise<readonly bigint[]>,
    /** Hears why checking has stopped for good. */
    private readonly fail: (error: unknown) => void,
  ) {}

  add(results: readonly Unchecked[]): void {
    this.held = this.held.concat(results);
    if (this.held.length > 0) this.checking ??= this.checkAll().catch(this.fail);
  }

  /** Resolves once every result so far has been accepted, or `fail` has been called. */
  async finished(): Promise<void> {
    await this.checking;
  }

  private async checkAll(): Promise<void> {
    while (this.held.length > 0) {
      const results = this.held.splice(0);
      const rest = [...results];
      do await this.check(rest.splice(this.pick(rest), 1)[0]);
      while (this.checks < FIRST_CHECKS && rest.length > 0);
      for (const result of results) result.accept();
    }
    this.checking = undefined;
  }

  /** In proportion to their shares, since a unit with little work often counts nothing. */
  private pick(results: readonly Unchecked[]): number {
    let left = ((0.5 + this.checks * 0.618034) % 1) * results.reduce((sum, { share }) => sum + share, 0);
    let at = 0;
    while (at < results.length - 1 && left >= results[at].share) left -= results[at++].share;
    return at;
  }

  private async check({ unit, sums }: Unchecked): Promise<void> {
    const expected = await this.recount(unit);
    this.checks++;
    const agrees = (a: readonly bigint[], b: readonly bigint[]): boolean => a.every((sum, at) => sum === (b[at] ?? 0n));
    if (agrees(sums, expected) && agrees(expected, sums)) return;
    const error = new PuzzleKitError(
      "IO",
      `the GPU ${this.adapter} gave ${sums.join(", ")} for the unit ${show(unit)}, but the CPU gives ${expected.join(", ")}; ` +
        "trust nothing that it has counted, saved or not, and start again on the CPU",
    );
    throw Object.assign(error, { miscounted: true });
  }
}
