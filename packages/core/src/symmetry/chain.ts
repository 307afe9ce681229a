import type { Budget } from "../support/budget.js";
import { type Random, seeded } from "../support/random.js";
import { compose, followBy, identity, invert, type Permutation } from "./permutation.js";

/** Integers kept in one orbit's cache of elements. */
const MOST_CACHED = 4_194_304;
/** In an orbit too large to cache, the longest way to the root that gets no shortcut. */
const LONGEST_WAY = 16;

/** The orbit of a point, with a way to send any of its points back to that root. */
export class Orbit {
  readonly generators: Permutation[] = [];
  /** By point: the inverse of the generator that reached it. */
  readonly steps = new Map<number, Permutation | undefined>();
  /** The generators and the shortcuts, each with its inverse. */
  private readonly moves: [Permutation, Permutation][] = [];
  private readonly cache = new Map<number, Permutation>();

  constructor(
    readonly root: number,
    private readonly degree: number,
    generators: readonly Permutation[],
  ) {
    this.steps.set(root, undefined);
    this.cache.set(root, identity(degree));
    this.extend(generators);
  }

  extend(generators: readonly Permutation[], inverses = generators.map(invert)): void {
    this.generators.push(...generators);
    for (const [index, generator] of generators.entries()) this.moves.push([generator, inverses[index]]);
    this.spread();
    for (let far = this.farPoint(); far >= 0; far = this.farPoint()) {
      const back = this.toRoot(far);
      this.moves.push([invert(back), back], [back, invert(back)]);
      this.steps.clear();
      this.steps.set(this.root, undefined);
      this.spread();
    }
  }

  private spread(): void {
    for (const point of this.steps.keys()) {
      for (const [move, inverse] of this.moves) if (!this.steps.has(move[point])) this.steps.set(move[point], inverse);
    }
  }

  /** A point that is just too far from the root, or -1. A rotation of a long ring would otherwise take n steps. */
  private farPoint(): number {
    if (this.steps.size * this.degree <= MOST_CACHED) return -1;
    const depths = new Int32Array(this.degree);
    for (const [point, step] of this.steps) {
      depths[point] = step ? depths[step[point]] + 1 : 0;
      if (depths[point] > LONGEST_WAY) return point;
    }
    return -1;
  }

  /** An element that maps `point` to the root. */
  toRoot(point: number): Permutation {
    const path: number[] = [];
    let at = point;
    for (; !this.cache.has(at); at = (this.steps.get(at) as Permutation)[at]) path.push(at);
    let element = this.cache.get(at) as Permutation;
    for (const passed of path.reverse()) {
      element = compose(this.steps.get(passed) as Permutation, element);
      if (this.cache.size * element.length < MOST_CACHED) this.cache.set(passed, element);
    }
    return element;
  }
}

/** Random elements that must add nothing, in a row, before a chain of unknown order is taken to be whole. */
const QUIET_ROUNDS = 16;

/** A stabiliser chain (Schreier-Sims): each level is the orbit of a point under the group that fixes those before. */
export class Chain {
  readonly levels: Orbit[];

  /** With no `order`, the chain very probably describes the whole group, and `complete` makes that certain. */
  constructor(
    generators: readonly Permutation[],
    firstPoint: number,
    private readonly budget: Budget,
    order?: bigint,
  ) {
    this.levels = [new Orbit(firstPoint, generators[0].length, generators)];
    const next = randomElements(generators, seeded(firstPoint));
    for (let quiet = 0; order === undefined ? quiet < QUIET_ROUNDS : this.order() < order; ) {
      quiet = this.absorb(next(), 0) ? 0 : quiet + 1;
    }
  }

  order(): bigint {
    return this.levels.reduce((order, level) => order * BigInt(level.steps.size), 1n);
  }

  /** Adds whatever Schreier's lemma shows to be missing. */
  complete(): void {
    for (let depth = this.levels.length - 1; depth >= 0; depth--) {
      const level = this.levels[depth];
      const grows = [...level.steps.keys()].some((point) => {
        const fromRoot = invert(level.toRoot(point));
        return level.generators.some((generator) => this.absorb(compose(fromRoot, generator), depth));
      });
      if (grows) depth = this.levels.length;
    }
  }

  /** Sifts an element of level `from`'s group, and adds what is left of it. False if the chain already held it. */
  private absorb(element: Permutation, from: number): boolean {
    const { levels } = this;
    const rest = element.slice();
    let depth = from;
    for (; depth < levels.length && levels[depth].steps.has(rest[levels[depth].root]); depth++) {
      const image = rest[levels[depth].root];
      if (image !== levels[depth].root) followBy(rest, levels[depth].toRoot(image));
      this.budget.tick(1 + (rest.length >> 5));
    }
    if (depth === levels.length) {
      const moved = rest.findIndex((image, point) => image !== point);
      if (moved < 0) return false;
      levels.push(new Orbit(moved, rest.length, []));
    }
    const inverses = [invert(rest)];
    for (let level = from + 1; level <= depth; level++) levels[level].extend([rest], inverses);
    return true;
  }
}

/** Product replacement: nearly uniform elements from a few generators, in one array that is reused. */
function randomElements(generators: readonly Permutation[], random: Random): () => Permutation {
  const { length } = generators[0];
  const size = Math.max(8, generators.length + 1);
  const all = new Int32Array((size + 1) * length);
  const [product, ...pool] = Array.from({ length: size + 1 }, (_, index) => {
    all.set(generators[Math.max(index - 1, 0) % generators.length], index * length);
    return all.subarray(index * length, (index + 1) * length);
  });
  const next = (): Permutation => {
    const target = random(size);
    followBy(pool[target], pool[(target + 1 + random(size - 1)) % size]);
    followBy(product, pool[target]);
    return product;
  };
  for (let round = 0; round < 4 * size; round++) next();
  return next;
}
