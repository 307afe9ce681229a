import { range } from "@puzzle-kit/core";
import { allDifferent, check, list, named, namedModel } from "@puzzle-kit/named";

const inHouses = (things) => list(things, range(1, 6), (thing) => thing);
const clue = (words, test) => (a, b) => named(`${a} ${words} ${b}`, check([a, b], test));
const together = clue("with", ([a, b]) => a === b);
const beside = clue("beside", ([a, b]) => Math.abs(a - b) === 1);
const rightOf = clue("just right of", ([a, b]) => a === b + 1);

/** Five houses in a row: who drinks water, and who owns the zebra? Each thing's value is its house, from 1 to 5. */
export function zebraModel() {
  return namedModel({
    variables: {
      owner: inHouses(["English", "Spanish", "Ukrainian", "Norwegian", "Japanese"]),
      colour: inHouses(["red", "green", "ivory", "yellow", "blue"]),
      pet: inHouses(["dog", "snails", "fox", "horse", "zebra"]),
      drink: inHouses(["coffee", "tea", "milk", "juice", "water"]),
      smoke: inHouses(["Old Gold", "Kools", "Chesterfield", "Lucky Strike", "Parliament"]),
    },
    constraints: ({ owner, colour, pet, drink, smoke }) => [
      ...[owner, colour, pet, drink, smoke].map((kind) => allDifferent(kind)),
      together(owner.at("English"), colour.at("red")),
      together(owner.at("Spanish"), pet.at("dog")),
      together(drink.at("coffee"), colour.at("green")),
      together(owner.at("Ukrainian"), drink.at("tea")),
      rightOf(colour.at("green"), colour.at("ivory")),
      together(smoke.at("Old Gold"), pet.at("snails")),
      together(smoke.at("Kools"), colour.at("yellow")),
      named("milk in the middle", drink.at("milk").is(3)),
      named("Norwegian first", owner.at("Norwegian").is(1)),
      beside(smoke.at("Chesterfield"), pet.at("fox")),
      beside(smoke.at("Kools"), pet.at("horse")),
      together(smoke.at("Lucky Strike"), drink.at("juice")),
      together(owner.at("Japanese"), smoke.at("Parliament")),
      beside(owner.at("Norwegian"), colour.at("blue")),
    ],
  });
}
