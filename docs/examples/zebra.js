import { allDifferent, defineModel, named, range } from "@puzzle-kit/core";

const KINDS = [
  ["English", "Spanish", "Ukrainian", "Norwegian", "Japanese"],
  ["red", "green", "ivory", "yellow", "blue"],
  ["dog", "snails", "fox", "horse", "zebra"],
  ["coffee", "tea", "milk", "juice", "water"],
  ["Old Gold", "Kools", "Chesterfield", "Lucky Strike", "Parliament"],
];

/** Five houses in a row: who drinks water, and who owns the zebra? Each thing's value is its house, from 1 to 5. */
export function zebraModel() {
  const names = KINDS.flat();
  const find = (things) => things.map((thing) => names.indexOf(thing));
  const clue = (name, things, check) => named(name, { variables: find(things), check });
  const together = (a, b) => clue(`${a} with ${b}`, [a, b], ([x, y]) => x === y);
  const beside = (a, b) => clue(`${a} beside ${b}`, [a, b], ([x, y]) => Math.abs(x - y) === 1);
  return defineModel({
    names,
    domains: names.map(() => range(1, 6)),
    constraints: [
      ...KINDS.map((kind) => allDifferent(find(kind))),
      together("English", "red"),
      together("Spanish", "dog"),
      together("coffee", "green"),
      together("Ukrainian", "tea"),
      clue("green just right of ivory", ["green", "ivory"], ([green, ivory]) => green === ivory + 1),
      together("Old Gold", "snails"),
      together("Kools", "yellow"),
      clue("milk in the middle", ["milk"], ([house]) => house === 3),
      clue("Norwegian first", ["Norwegian"], ([house]) => house === 1),
      beside("Chesterfield", "fox"),
      beside("Kools", "horse"),
      together("Lucky Strike", "juice"),
      together("Japanese", "Parliament"),
      beside("Norwegian", "blue"),
    ],
  });
}
