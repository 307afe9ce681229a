// Each of these must fail to compile, and each must be refused when it runs, with a message that holds its text.
import * as core from "@puzzle-kit/core";
import {
  allDifferent,
  check,
  claims,
  connected,
  grid,
  howMany,
  interchangeable,
  list,
  namedModel,
  sum,
  table,
  when,
} from "@puzzle-kit/named";
import { futoshiki } from "./futoshiki.js";
import { onCall, rota } from "./rota.js";

const { shift } = rota.variables;
const { duty } = onCall.variables;
const monday = duty.at("Mon");
const variables = { size: ["small", "large"], pet: list(["Ann", "Bob"], ["cat", "dog"]) } as const;

export const MISTAKES: Record<string, () => unknown> = {
  // @ts-expect-error
  'the model has no variable "shfit"; did you mean "shift"?': () => rota.variables.shfit,
  'the model has no variable "pets"; did you mean "pet"?': () =>
    // @ts-expect-error
    namedModel({ variables, constraints: ({ pets }) => [pets] }),
  // @ts-expect-error
  'shift has no row "Anne"; did you mean "Ann"?': () => shift.at("Anne", "Mon"),
  // @ts-expect-error
  'shift has no row "Mon"; it has "Ann", "Bob", "Cy"': () => shift.row("Mon"),
  // @ts-expect-error
  'shift has no column "mon"; did you mean "Mon"?': () => shift.column("mon"),
  // @ts-expect-error
  'duty has no key 0; it has "Mon"': () => duty.at(0),
  // @ts-expect-error
  'shift[Ann, Mon] has no value "nigth"; did you mean "night"?': () => shift.at("Ann", "Mon").is("nigth"),
  // @ts-expect-error
  'duty[Mon] has no value 1; it has "Ann"': () => monday.isNot(1),
  // @ts-expect-error
  'duty[Mon] has no value "Bbo"': () => howMany([[monday, "Bbo"]], 1),
  // @ts-expect-error
  'no choice that claims "Anne"; did you mean "Ann"?': () => claims(duty, { quotas: { Anne: 1, Bob: 1, Cy: 1 } }),
  // @ts-expect-error
  'claims has no quota for "Cy"': () => claims(duty, { quotas: { Ann: 1, Bob: 1 } }),
  'no choice that claims "Ann"; it has 0, 1, 2': () =>
    // @ts-expect-error
    claims(duty, (each, who) => [each.values.indexOf(who)], { quotas: { Ann: 1 } }),
  // @ts-expect-error
  'no choice that claims "bussy"': () => claims(duty, () => ["busy"], { quotas: { bussy: 1 } }),
  'the quota of "Cy" has no "maxx"; did you mean "max"?': () =>
    // @ts-expect-error
    claims(duty, { quotas: { Ann: 1, Bob: 1, Cy: { min: 1, maxx: 2 } } }),
  // @ts-expect-error
  'sum adds integers, but duty[Mon] is declared with "Ann"': () => sum(duty, 3),
  // @ts-expect-error
  'duty[Mon] has no value "off"': () => table([monday, duty.at("Tue")], [["off", "Ann"]]),
  // @ts-expect-error
  "entry 0 of allDifferent must be a variable, but is 0": () => allDifferent([0, 1]),
  // @ts-expect-error
  "entry 0 of allDifferent must be a variable, but is an array": () => allDifferent(shift.rows),
  // @ts-expect-error
  "the condition of when must be a rule or variable.is(value), but is duty[Mon]": () => when(monday, monday.is("Ann")),
  // @ts-expect-error
  "the test of check gets one array": () => check([monday, monday], (a, b) => a === b),
  'the graph of connected has no node "Bth"; did you mean "Bath"?': () =>
    // @ts-expect-error
    connected({ nodes: ["Ayr", "Bath"], edges: [["Ayr", "Bth"]] }),
  // @ts-expect-error
  'has no "presnt"; did you mean "present"?': () => connected({ nodes: duty, edges: [], presnt: () => true }),
  // @ts-expect-error
  'duty[Mon] has no value "Di"': () => interchangeable(duty, ["Ann", "Di"]),
  'shift has no row "Bobb"; did you mean "Bob"?': () =>
    // @ts-expect-error
    rota.count({ givens: { required: { shift: { Bobb: { Mon: "off" } } } } }),
  'shift[Bob, Mon] has no value "Day"; did you mean "day"?': () =>
    // @ts-expect-error
    rota.count({ givens: { forbidden: { shift: { Bob: { Mon: ["Day"] } } } } }),
  // @ts-expect-error
  'the model has no variable "shifts"': () => rota.hints({ marks: { required: { shifts: {} } } }),
  'givens has no "shift"; it has "required", "forbidden"': () =>
    // @ts-expect-error
    rota.count({ givens: { shift: { Ann: { Mon: "off" } } } }),
  // @ts-expect-error
  "shift is no option": () => rota.count({ shift: { Ann: { Mon: "off" } } }),
  // @ts-expect-error
  "givens.required[0] must be a choice": () => rota.count({ givens: { required: [[0, 1]] } }),
  // @ts-expect-error
  "duty[Mon] has no value an array": () => onCall.count({ givens: { required: { duty: { Mon: ["Ann", "Bob"] } } } }),
  // @ts-expect-error
  "duty needs an object by key": () => onCall.count({ givens: { required: { duty: ["Ann"] } } }),
  'cell[0, 0] has no value "1"; did you mean 1?': () =>
    // @ts-expect-error
    futoshiki({ n: 2, signs: [] }).count({ givens: { required: { cell: [["1"]] } } }),
  // @ts-expect-error
  'duty[Tue] has no value "Zed"': () => onCall.isSolution({ duty: { Tue: "Zed" } }),
  // @ts-expect-error
  'duty has no key "Tues"': () => onCall.violations({ duty: { Tues: "Ann" } }),
  // @ts-expect-error
  "the required givens must be an array": () => core.count(rota, { givens: { required: { shift: {} } } }),
  // @ts-expect-error
  'the model has no variable "sise"': () => namedModel({ variables, hidden: ["sise"] }),
  'the model has no variable "siz"': () =>
    // @ts-expect-error
    namedModel({ variables, objective: { goal: "minimize", score: { siz: () => 1 } } }),
  'a named model has no "constraint"; did you mean "constraints"?': () =>
    // @ts-expect-error
    namedModel({ variables, constraint: () => [] }),
  // @ts-expect-error
  "constraints must be a function of the variables": () => namedModel({ variables, constraints: [] }),
  // @ts-expect-error
  "the rows must be a count": () => grid([1, 2], 2, [0, 1]),
  // @ts-expect-error
  "must be numbers or strings, but one is true": () => namedModel({ variables: { on: [true, false] } }),
};

/** These only have to fail to compile. */
export function readings(): unknown[] {
  const helped = namedModel({
    variables,
    hidden: ["size"],
    symmetries: ({ pet }) => [{ pet: ({ key }, animal) => pet.at(key === "Ann" ? "Bob" : "Ann").is(animal) }],
    objective: { goal: "maximize", score: { pet: ({ key }, animal) => Number(key === "Ann" && animal === "dog") } },
  });
  const [solution] = helped.solutions();
  const animal: "cat" | "dog" = solution.pet.Ann;
  const digits: number[][] | undefined = futoshiki({ n: 2, signs: [] }).findSolution()?.cell;
  const [{ choice }] = rota.hints();
  const who: "Ann" | "Bob" | "Cy" = choice[0].row;
  return [
    [animal, digits, who, rota.hints({ marks: { required: [choice] } })],
    // @ts-expect-error
    solution.pet.Anne,
    // @ts-expect-error
    solution.size,
    // @ts-expect-error
    check([monday, shift.at("Ann", "Mon")], ([person, work]) => person === "Ann" && work === "Ann"),
    // @ts-expect-error
    allDifferent(duty, (_day, person) => (person === "Anne" ? 0 : 1)),
  ];
}
