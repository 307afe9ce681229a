import type { ChoiceIndex } from "../model/choices.js";
import type { Symmetry } from "../model/types.js";
import type { Budget } from "../support/budget.js";
import { invalidModel, show } from "../support/errors.js";

/** The image of each choice, by number. */
export type Permutation = Int32Array;

export function identity(degree: number): Permutation {
  const result = new Int32Array(degree);
  for (let point = 0; point < degree; point++) result[point] = point;
  return result;
}

export function isIdentity(permutation: Permutation): boolean {
  for (let point = 0; point < permutation.length; point++) if (permutation[point] !== point) return false;
  return true;
}

/** `first`, then `second`. With a list of points as `first`, this is the list of their images. */
export function compose(first: ArrayLike<number>, second: Permutation): Permutation {
  const result = new Int32Array(first.length);
  for (let point = 0; point < first.length; point++) result[point] = second[first[point]];
  return result;
}

/** The same, in the array of `first`. Making a typed array costs more than filling it. */
export function followBy(first: Permutation, second: Permutation): void {
  for (let point = 0; point < first.length; point++) first[point] = second[first[point]];
}

export function invert(permutation: Permutation): Permutation {
  const result = new Int32Array(permutation.length);
  for (let point = 0; point < permutation.length; point++) result[permutation[point]] = point;
  return result;
}

/** Orders two lists of one length lexicographically. */
export function compare(a: ArrayLike<number>, b: ArrayLike<number>): number {
  for (let index = 0; index < a.length; index++) if (a[index] !== b[index]) return a[index] - b[index];
  return 0;
}

/** The image of a set of points, in ascending order. */
export function imageOf(points: ArrayLike<number>, permutation: Permutation): Int32Array {
  return compose(points, permutation).sort();
}

export function toPermutation(symmetry: Symmetry, index: number, choices: ChoiceIndex, budget: Budget): Permutation {
  const permutation = new Int32Array(choices.count);
  const source = new Int32Array(choices.count).fill(-1);
  for (let choice = 0; choice < choices.count; choice++) {
    budget.tick();
    const pair = symmetry(choices.variableOf[choice], choices.value(choice));
    const image = Array.isArray(pair) ? choices.find(pair[0], pair[1]) : -1;
    if (image < 0 || source[image] >= 0) {
      const fault =
        image < 0 ? "which is not a [variable, value] of the model" : `as it does ${show(choices.pair(source[image]))}`;
      throw invalidModel(`symmetry ${index} maps ${show(choices.pair(choice))} to ${show(pair)}, ${fault}`);
    }
    if (
      choices.isHidden &&
      choices.isHidden[choices.variableOf[choice]] !== choices.isHidden[choices.variableOf[image]]
    ) {
      throw invalidModel(
        `symmetry ${index} maps ${show(choices.pair(choice))} to ${show(pair)}, but only one of them is hidden`,
      );
    }
    permutation[choice] = image;
    source[image] = choice;
  }
  return permutation;
}

/** The other way. What is no choice of the model stays as it is. */
export function toSymmetry(permutation: Permutation, choices: ChoiceIndex): Symmetry {
  return (variable, value) => {
    const choice = choices.find(variable, value);
    return choice < 0 ? [variable, value] : choices.pair(permutation[choice]);
  };
}
