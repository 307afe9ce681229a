import * as core from "@puzzle-kit/core";
import {
  allDifferent,
  check,
  circuit,
  claims,
  grid,
  howMany,
  interchangeable,
  list,
  named,
  namedModel,
  pairwise,
  sequence,
  sum,
  table,
  when,
} from "@puzzle-kit/named";
import { expect, test } from "vitest";

const variables = {
  who: list(["Sat", "Sun"], ["Ann", "Bob"]),
  pet: ["cat", "dog"],
  n: list(2, [1, 2]),
  half: [0.5, 1],
};
const model = (constraints, more) => namedModel({ variables, constraints, ...more });
const other = model();
const foreign = other.variables.pet;

test.each([
  ["pet belongs to another model", () => model(({ pet }) => [allDifferent([pet, foreign])])],
  ["pet belongs to another model", () => model(({ pet }) => [when(pet.is("cat"), foreign.is("dog"))])],
  ["pet belongs to another model", () => model(() => [foreign.is("dog")])],
  ["pet ≠ dog belongs to another model", () => model(() => [foreign.isNot("dog")])],
  ["pet belongs to another model", () => model(undefined, { variableOrder: () => [foreign] })],
  ["variable of another model", () => model().count({ givens: { forbidden: [foreign.is("dog")] } })],
  ["variable of another model", () => model().encodeChoice(foreign.is("dog"))],
  ["variable of another model", () => model(undefined, { symmetries: () => [() => foreign.is("dog")] }).countClasses()],
  [
    "belong to another model",
    () => model(undefined, { symmetries: () => interchangeable(other.variables.who) }).countClasses(),
  ],
  ["must be a choice", () => model(undefined, { symmetries: () => [() => {}] }).countClasses()],
  ["share no variable", () => model(undefined, { symmetries: ({ who }) => interchangeable([who, who]) })],
  ["not made by @puzzle-kit/named", () => model(() => [core.allDifferent([0, 1])])],
  ["not made by @puzzle-kit/named", () => model(({ pet }) => [{ variables: [pet], check: () => true }])],
  ["not made by @puzzle-kit/named", () => model(({ who }) => [{ ...allDifferent(who), check: () => true }])],
  ["for a variable, write who.at(key)", () => model(({ who }) => [who.Sat.is("Ann")])],
  ['n has no field "0"', () => model(({ n }) => [n[0].is(1)])],
  [
    "the score of pet = dog must be",
    () =>
      model(undefined, { objective: { goal: "minimize", score: { pet: (_, pet) => ({ cat: 1 })[pet] } } }).optimize(),
  ],
  ["give constraint 0 its sentence", () => model(({ who }) => [{ ...allDifferent(who), sentence: () => "" }])],
  ["no place for", () => model(({ who }) => [named("both", allDifferent(who), allDifferent(who))])],
  ["spread it", () => model(({ who }) => [[allDifferent(who)]])],
  ["no value in common", () => model(({ who, pet }) => [allDifferent([...who, pet])])],
  ["no value in common", () => model(({ n, pet }) => [allDifferent([...n, pet])])],
  ["declared with 0.5", () => model(({ half }) => [sum([half], 1)])],
  ["n[0] has no value 0", () => model(({ n }) => [n.at(0).is(0)])],
  ["takes one value", () => model(({ pet }) => [pet.is("cat", "dog")])],
  ["is a variable, not a value", () => model(({ n }) => [n.at(0) < n.at(1)])],
  ["two choices, not values", () => model(({ who }) => [pairwise(who, (a, b) => a < b)])],
  ["two choices, not values", () => model(({ who }) => [pairwise(who, (a, b) => a !== b)])],
  ["must return true or false", () => model(({ pet }) => [check([pet], () => {})]).count()],
  [
    'the automaton has "accept"',
    () => model(({ who }) => [sequence(who, { start: 0, next: () => 0, accept: () => false })]),
  ],
  [
    "the number or the string",
    () => model(({ n }) => [claims(n, (_, each) => [each, `${each}`], { quotas: { 1: 1 } })]),
  ],
  ['in circuit, who has no key "Ann"', () => model(({ who }) => [circuit(who)])],
  ["no place for", () => model(({ pet }) => [when(pet.is("cat"), pet.is("cat"), pet.is("dog"))])],
  [
    "can have no score",
    () => model(undefined, { hidden: ["pet"], objective: { goal: "minimize", score: { pet: () => 1 } } }),
  ],
  ['hold "Ann" twice', () => list(["Ann", "Ann"], [1])],
  ['hold "a" twice', () => namedModel({ variables: { x: ["a", "a"] } })],
  ["must be an array", () => namedModel({ variables: { x: "abc" } })],
  ["past the limit", () => namedModel({ variables: { x: grid(50_000, 50_000, [0, 1]) } })],
  ["it is called timeoutMs", () => other.count({ timeout: 5 })],
  ["count has no option", () => other.count({ marks: { required: { pet: "cat" } } })],
  ["no choice of this model", () => other.decode([0, 0, 2, 1, 1, 0])],
  ["no choice of this model", () => other.decodeChoice([9, 0])],
])("refused: %s", (text, mistake) => {
  expect(mistake).toThrow(text);
});

test("choices and rules pass between the two forms", () => {
  const choice = foreign.is("dog");
  expect(other.encodeChoice(choice)).toEqual([2, 1]);
  expect(other.decodeChoice([2, 1])[0]).toBe(foreign);
  let rule = null;
  const mine = model(({ who }) => {
    rule = { ...allDifferent(who), name: "mine", note: 1 };
    return [rule];
  });
  expect(mine.constraints[0]).toBe(rule);
  expect({ ...mine }.count).toBeUndefined();
  expect(core.count({ ...mine, constraints: [] })).toBe(2n * mine.count());
});

test("names that objects and arrays already have are names like any other", () => {
  const keys = ["length", "__proto__", "constructor", "at"];
  const odd = namedModel({ variables: { word: list(keys, keys) }, constraints: ({ word }) => [circuit(word)] });
  expect(odd.count()).toBe(6n);
  const solution = odd.findSolution();
  expect(Object.keys(solution.word)).toEqual(keys);
  expect(odd.count({ givens: { required: JSON.parse(JSON.stringify(solution)) } })).toBe(1n);
});

test("a tour follows the keys, whatever order its values are declared in", () => {
  const tours = (roads) =>
    namedModel({
      variables: { after: list(Object.keys(roads), (town) => roads[town]) },
      constraints: ({ after }) => [circuit(after.all.toReversed())],
    });
  expect([...tours({ A: ["C"], B: ["A", "C"], C: ["B", "A"] }).solutions()]).toEqual([
    { after: { A: "C", B: "A", C: "B" } },
  ]);
  const stranded = tours({ A: ["C"], B: ["C"], C: ["B"] });
  expect(stranded.count()).toBe(0n);
  expect(() => stranded.count({ givens: { required: { after: { A: "B" } } } })).toThrow('after[A] cannot take "B"');
  expect(tours({ A: ["B"], B: ["A"] }).count({ givens: { forbidden: { after: { A: "A" } } } })).toBe(1n);
});

test("rows that change between two tables, and automata that share a method, stay apart", () => {
  const rows = [["Ann"], ["Bob"]];
  const narrowed = model(({ who }) => {
    const first = table([who.at("Sat")], rows);
    rows.shift();
    return [first, table([who.at("Sun")], rows)];
  });
  expect(narrowed.count()).toBe(other.count() / 2n);
  expect(narrowed.findSolution().who.Sun).toBe("Bob");
  class Only {
    start = 0;
    constructor(name) {
      this.name = name;
    }
    next(_state, value) {
      return value === this.name ? 0 : undefined;
    }
  }
  const both = model(({ who }) => [
    sequence([who.at("Sat")], new Only("Ann")),
    sequence([who.at("Sun")], new Only("Bob")),
  ]);
  expect(both.findSolution().who).toEqual({ Sat: "Ann", Sun: "Bob" });
});

test("one test on several groups of strings is tabulated once, so its symmetry is proved", () => {
  let calls = 0;
  const mixed = (values) => ++calls > 0 && new Set(values).size > 1;
  const flags = namedModel({
    variables: { a: list(3, ["red", "blue"]), b: list(3, ["red", "blue"]) },
    constraints: ({ a, b }) => [check(a, mixed), named("the second", check(b, mixed))],
    symmetries: ({ a, b }) => interchangeable([a, b]),
  });
  expect(flags.constraints[0].check).toBe(flags.constraints[1].check);
  expect([flags.count(), flags.countClasses(), core.verifySymmetries(flags)]).toEqual([36n, 21n, ["proved"]]);
});

test("your own names and wording replace the plain ones", () => {
  const worded = namedModel({
    variables: { who: list(["Sat", "Sun"], ["Ann", "Bob"], (day) => `${day}urday`) },
    constraints: ({ who }) => [howMany([who.at("Sat").is("Ann")], 0)],
    wording: { choice: (day, who) => `${who} on ${day}` },
  });
  expect(worded.findContradiction({ givens: { required: { who: { Sat: "Ann" } } } }).reason).toContain(
    "Ann on Saturday",
  );
});

test("a rule's sentence and a ruled-out choice get the user's variables and values", () => {
  const sentence = ({ action, choice: [day, who], involved }) =>
    `${action} ${who} on ${day.key}, given ${involved[0][1]}`;
  const { constraints, wording } = model(
    ({ who }) => [
      named("renamed", named("turns", allDifferent(who), sentence)),
      named("b", who.at("Sat").is("Ann"), "Ann asked"),
    ],
    { wording: { ruledOut: { who: (day, who) => `${who} is away on ${day.key}` } } },
  );
  expect(constraints[0].sentence({ action: "place", choice: [1, 1], involved: [[0, 0]] })).toBe(
    "place Bob on Sun, given Ann",
  );
  expect(constraints[1].sentence).toBe("Ann asked");
  expect([wording.ruledOut(0, 0), wording.ruledOut(2, 1)]).toEqual(["Ann is away on Sat", "pet is not dog"]);
});

test("hints use a rule's sentence, and go on to a value that no rule counts", () => {
  const sentence = ({ action, choice: [day, who] }) => `${action} ${who} on ${day.key}`;
  const rota = namedModel({
    variables: { who: list(["Sat", "Sun"], ["Ann", "off"]) },
    constraints: ({ who }) => [
      named("not Sunday", who.at("Sun").isNot("Ann"), "Ann is away on Sunday"),
      named("one shift", howMany([who.at("Sat").is("Ann"), who.at("Sun").is("Ann")], 1), sentence),
    ],
  });
  const path = [...rota.hints()];
  expect(path.map(({ constraints }) => constraints[0].name)).toEqual(["not Sunday", "one shift"]);
  expect(path.map(({ reason }) => reason)).toEqual(["Ann is away on Sunday", "place Ann on Sat"]);
});

test("hints pass over a value that goes without saying", () => {
  const placed = (wording) => {
    const rota = namedModel({
      variables: { who: list(["Fri", "Sat", "Sun"], ["Ann", "off"]) },
      constraints: ({ who }) => [
        who.at("Fri").isNot("Ann"),
        who.at("Sun").isNot("Ann"),
        claims(who, (_day, name) => (name === "Ann" ? [name] : []), { quotas: { Ann: 1 } }),
      ],
      wording,
    });
    return [...rota.hints()].map(({ choice }) => choice[1]);
  };
  expect(placed({}).sort()).toEqual(["Ann", "off", "off"]);
  expect(placed({ isBlank: (_day, who) => who === "off" })).toEqual(["Ann"]);
});
