import { range } from "@puzzle-kit/core";
import { allDifferent, check, list, namedModel, type Variable } from "@puzzle-kit/named";

const houses = range(1, 6);
const together = (a: Variable<number>, b: Variable<number>) => check([a, b], ([x, y]) => x === y);
const beside = (a: Variable<number>, b: Variable<number>) => check([a, b], ([x, y]) => Math.abs(x - y) === 1);

export const zebra = namedModel({
  variables: {
    owner: list(["English", "Spanish", "Ukrainian", "Norwegian", "Japanese"], houses),
    colour: list(["red", "green", "ivory", "yellow", "blue"], houses),
    pet: list(["dog", "snails", "fox", "horse", "zebra"], houses),
    drink: list(["coffee", "tea", "milk", "juice", "water"], houses),
    smoke: list(["Old Gold", "Kools", "Chesterfield", "Lucky Strike", "Parliament"], houses),
  },
  constraints: ({ owner, colour, pet, drink, smoke }) => [
    ...[owner, colour, pet, drink, smoke].map((kind) => allDifferent(kind)),
    together(owner.at("English"), colour.at("red")),
    together(owner.at("Spanish"), pet.at("dog")),
    together(drink.at("coffee"), colour.at("green")),
    together(owner.at("Ukrainian"), drink.at("tea")),
    check([colour.at("green"), colour.at("ivory")], ([green, ivory]) => green === ivory + 1),
    together(smoke.at("Old Gold"), pet.at("snails")),
    together(smoke.at("Kools"), colour.at("yellow")),
    drink.at("milk").is(3),
    owner.at("Norwegian").is(1),
    beside(smoke.at("Chesterfield"), pet.at("fox")),
    beside(smoke.at("Kools"), pet.at("horse")),
    together(smoke.at("Lucky Strike"), drink.at("juice")),
    together(owner.at("Japanese"), smoke.at("Parliament")),
    beside(owner.at("Norwegian"), colour.at("blue")),
  ],
});
