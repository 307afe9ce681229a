import { allDifferent, defineModel, range, sum } from "@puzzle-kit/core";

/** Give each letter its own digit so that the words add up: `alphameticModel(["SEND", "MORE"], "MONEY")`. */
export function alphameticModel(terms, total) {
  const words = [...terms, total];
  const letters = [...new Set(words.join(""))];
  // A letter may appear in the sum many times, with the place value of each appearance.
  const variables = [...words.join("")].map((letter) => letters.indexOf(letter));
  const coefficients = words.flatMap((word, index) =>
    [...word].map((_, i) => (index < terms.length ? 1 : -1) * 10 ** (word.length - 1 - i)),
  );
  return defineModel({
    names: letters,
    domains: letters.map((letter) => range(words.some((word) => word[0] === letter) ? 1 : 0, 10)),
    constraints: [allDifferent(range(letters.length)), sum(variables, 0, { coefficients })],
  });
}
