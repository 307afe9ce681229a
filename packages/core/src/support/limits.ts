/**
 * The sizes past which puzzle-kit refuses a job rather than run out of memory. A later release may raise them.
 *
 * @example
 * ```ts
 * import { LIMITS } from "@puzzle-kit/core";
 *
 * console.log(LIMITS.choices); // 10000000
 * ```
 */
export const LIMITS: {
  /** Variables in a model. */
  readonly variables: number;
  /** Choices in a model: the sum of its domains' sizes. */
  readonly choices: number;
  /** Claims in a model: the keys of every choice, added up over all constraints. */
  readonly claims: number;
  /** Different keys in one constraint. */
  readonly keys: number;
  /** Declared symmetries in a model. */
  readonly generators: number;
  /** 32-bit words in the clauses that one search has learnt. Past it, the search forgets some and goes on. */
  readonly learnt: number;
  /** Megabytes for the tables of one count or sample on one thread, unless `maxMemoryMb` says otherwise. */
  readonly memoryMb: number;
  /** Sizes in a range such as `1..18`. */
  readonly rangeLength: number;
  /** Characters in one line of input. */
  readonly lineLength: number;
  /** Bytes in an input file, or characters in an input text. */
  readonly inputLength: number;
} = /* @__PURE__ */ Object.freeze({
  variables: 1_000_000,
  choices: 10_000_000,
  claims: 50_000_000,
  keys: 16_000_000,
  generators: 256,
  learnt: 16_000_000,
  memoryMb: 1024,
  rangeLength: 10_000,
  lineLength: 16_000_000,
  inputLength: 100_000_000,
});
