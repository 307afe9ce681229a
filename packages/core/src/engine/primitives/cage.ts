import type { Form } from "../form.js";
import type { Primitive, Propagator, Store, View } from "../primitive.js";

/**
 * Variables that all differ take, between them, one of some sets of values: what a sum comes to under an
 * `allDifferent`, as in a Killer cage. A set is a mask with a bit for each value. Variable `variables[i]` has the
 * choices from `firsts[i]` on, and `bits[i]` has the bit of each.
 */
export class Cage implements Primitive {
  readonly cost = 0;
  readonly isIdempotent = true;
  /** By variable: its live values; those that it has within one set; and those that some set supports. */
  private readonly masks: number[];
  private readonly narrowed: number[];
  private readonly supported: number[];

  constructor(
    readonly variables: readonly number[],
    private readonly firsts: readonly number[],
    private readonly bits: readonly (readonly number[])[],
    private readonly sets: readonly number[],
  ) {
    this.masks = firsts.slice();
    this.narrowed = firsts.slice();
    this.supported = firsts.slice();
  }

  /** Whether the variables could share a set out, as far as single values and single places show. Fills `narrowed`. */
  private fits(set: number): boolean {
    const { masks, narrowed } = this;
    for (let place = 0; place < masks.length; place++) {
      narrowed[place] = masks[place] & set;
      if (narrowed[place] === 0) return false;
    }
    for (let isChanged = true; isChanged; ) {
      let once = 0;
      let twice = 0;
      let fixed = 0;
      for (let place = 0; place < masks.length; place++) {
        const mask = narrowed[place];
        twice |= once & mask;
        once |= mask;
        if (mask & (mask - 1)) continue;
        if (mask === 0 || fixed & mask) return false;
        fixed |= mask;
      }
      if (once !== set) return false;
      isChanged = false;
      for (let place = 0; place < masks.length; place++) {
        const mask = narrowed[place];
        if ((mask & (mask - 1)) === 0) continue;
        const only = mask & ~twice;
        if (only & (only - 1)) return false;
        narrowed[place] = only || mask & ~fixed;
        if (narrowed[place] !== mask) isChanged = true;
      }
    }
    return true;
  }

  form(): Form {
    return { is: "cage", bits: this.bits, sets: this.sets };
  }

  start(store: Store): Propagator {
    const { firsts, bits, sets, masks, narrowed, supported } = this;
    const { live } = store;
    return () => {
      for (let place = 0; place < firsts.length; place++) {
        const own = bits[place];
        let mask = 0;
        for (let index = 0, choice = firsts[place]; index < own.length; index++, choice++) {
          if (live[choice >> 5] & (1 << choice)) mask |= own[index];
        }
        masks[place] = mask;
        supported[place] = 0;
      }
      for (let set = 0; set < sets.length; set++) {
        if (this.fits(sets[set]))
          for (let place = 0; place < firsts.length; place++) supported[place] |= narrowed[place];
      }
      if (supported[0] === 0) return store.reject();
      for (let place = 0; place < firsts.length; place++) {
        const lost = masks[place] & ~supported[place];
        for (let index = 0; lost !== 0 && index < bits[place].length; index++) {
          if (lost & bits[place][index] && !store.prune(firsts[place] + index)) return;
        }
      }
    };
  }

  /** Gives back all of a variable's absent values if no set then fits, or else each one that it can. */
  refute(isLive: View, reason: number[]): boolean {
    const { firsts, bits, masks } = this;
    const revives = (place: number, more: number): boolean => {
      const before = masks[place];
      masks[place] |= more;
      for (const set of this.sets) {
        if ((set & more) === 0 || !this.fits(set)) continue;
        masks[place] = before;
        return true;
      }
      return false;
    };
    for (let place = 0; place < firsts.length; place++) {
      masks[place] = 0;
      for (let index = 0; index < bits[place].length; index++)
        if (isLive(firsts[place] + index)) masks[place] |= bits[place][index];
    }
    if (revives(0, masks[0])) return false;
    for (let place = 0; place < firsts.length; place++) {
      const own = bits[place];
      if (
        !revives(
          place,
          own.reduce((all, bit) => all | bit),
        )
      )
        continue;
      for (let index = 0; index < own.length; index++) {
        if ((masks[place] & own[index]) === 0 && revives(place, own[index])) reason.push(firsts[place] + index);
      }
    }
    return true;
  }
}
