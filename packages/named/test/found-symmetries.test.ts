import { allDifferent, list, namedModel } from "@puzzle-kit/named";
import { expect, test } from "vitest";

const definition = {
  variables: { duty: list(["Fri", "Sat", "Sun"], ["Ann", "Bob", "Cy"]) },
  constraints: ({ duty }) => [
    allDifferent([duty.at("Fri"), duty.at("Sat")]),
    allDifferent([duty.at("Sat"), duty.at("Sun")]),
  ],
};

test("found symmetries keep named givens, and another model may declare them", () => {
  const rota = namedModel(definition);
  const { generators, groupOrder } = rota.findSymmetries();
  // The people in any order, and Friday for Sunday.
  expect(groupOrder).toBe(12n);
  expect(rota.findSymmetries({ givens: { required: { duty: { Fri: "Ann" } } } }).groupOrder).toBe(2n);
  // Friday's person either works on Sunday too, or does not.
  expect(namedModel({ ...definition, symmetries: () => generators }).countClasses()).toBe(2n);
});
