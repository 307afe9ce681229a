import { Allowance } from "../methods/frontier/allowance.js";
import { Table } from "../methods/frontier/table.js";
import type { Budget } from "../support/budget.js";
import { type Group, orderOf } from "../symmetry/group.js";
import { LargeGroup } from "../symmetry/large.js";
import { compose, identity, invert, type Permutation } from "../symmetry/permutation.js";

/**
 * One element of each conjugacy class but the identity's, with the size of the class. Conjugate elements keep equally
 * many solutions, so Burnside's sum needs one count for each class.
 */
export function conjugacyClasses(group: Group, degree: number, budget: Budget): [Permutation, number][] {
  if (orderOf(group) === 1n) return [];
  const generators = group instanceof LargeGroup ? group.generators : group;
  const elements = new Table(degree, new Allowance(budget, Infinity));
  const element = (number: number): Permutation => {
    budget.tick(1 + ((degree * generators.length) >> 3));
    return elements.rows.slice(number * degree, (number + 1) * degree);
  };
  elements.numberOf(identity(degree));
  for (let number = 0; number < elements.count; number++) {
    const own = element(number);
    for (const generator of generators) elements.numberOf(compose(own, generator));
  }

  const inverses = generators.map(invert);
  const isPlaced = new Uint8Array(elements.count);
  const classes: [Permutation, number][] = [];
  for (let first = 1; first < isPlaced.length; first++) {
    if (isPlaced[first]) continue;
    const members = new Set([first]);
    for (const member of members) {
      const own = element(member);
      isPlaced[member] = 1;
      generators.forEach((generator, at) => {
        members.add(elements.numberOf(compose(compose(inverses[at], own), generator)));
      });
    }
    classes.push([element(first), members.size]);
  }
  return classes;
}
