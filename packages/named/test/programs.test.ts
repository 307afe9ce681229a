import { fileURLToPath } from "node:url";
import * as core from "@puzzle-kit/core";
import { assertPuzzle, bruteForce } from "@puzzle-kit/testing";
import ts from "typescript";
import { expect, test } from "vitest";
import plugin, { futoshiki } from "./programs/futoshiki.js";
import { MISTAKES } from "./programs/mistakes.js";
import { annAway, onCall, rota } from "./programs/rota.js";
import { zebra } from "./programs/zebra.js";

test("the programs compile under strict TypeScript, with declarations, and none of the mistakes does", () => {
  const path = fileURLToPath(new URL("programs/tsconfig.json", import.meta.url));
  const { fileNames, options } = ts.getParsedCommandLineOfConfigFile(path, {}, ts.sys);
  expect(fileNames).toHaveLength(4);
  const faults = ts.getPreEmitDiagnostics(ts.createProgram(fileNames, options));
  expect(ts.formatDiagnostics(faults, ts.createCompilerHost(options))).toBe("");
});

test.each(Object.entries(MISTAKES))("refused at run time: %s", (text, mistake) => {
  expect(mistake).toThrow(text);
  expect(mistake).toThrow(core.PuzzleKitError);
});

test("the Japanese owns the zebra", () => {
  expect(zebra.checkUniqueness()).toMatchObject({
    verdict: "unique",
    solutions: [{ owner: { Japanese: 5 }, pet: { zebra: 5 } }],
  });
});

test("quotas by name are counted", () => {
  // Cy takes one of 4 days, and Ann one of the other 3 or none.
  expect(onCall.count()).toBe(16n);
  expect(bruteForce(onCall)).toHaveLength(16);
});

test("the rota's searches agree with each other, in records", () => {
  const all = [...rota.solutions()];
  const away = all.filter(({ shift }) => shift.Ann.Mon === "off");
  expect([all.length > away.length, away.length > 0]).toEqual([true, true]);
  expect([rota.count(), core.count(rota)]).toEqual([BigInt(all.length), BigInt(all.length)]);
  expect(new Set(rota.solutions({ givens: annAway }))).toEqual(new Set(away));
  expect(rota.count({ givens: { forbidden: { shift: { Ann: { Mon: ["day", "night"] } } } } })).toBe(
    BigInt(away.length),
  );
  const unnamed = all.map(({ shift }) => Object.values(shift).map(JSON.stringify).sort().join());
  expect(rota.countClasses()).toBe(BigInt(new Set(unnamed).size));
  expect(core.verifySymmetries(rota)).toEqual(["proved", "proved"]);

  const improved = [];
  const best = rota.optimize({ onImprove: (solution) => improved.push(solution) });
  const nights = ({ shift }) => Object.values(shift.Cy).filter((each) => each === "night").length;
  expect([best.value, nights(best.solution)]).toEqual(Array(2).fill(Math.min(...all.map(nights))));
  expect(improved.at(-1)).toEqual(best.solution);
  expect(rota.isSolution(best.solution)).toBe(true);
  expect(rota.isSolution({ shift: { Ann: best.solution.shift.Ann } })).toBe(false);
});

test("explanations use the names and the strings, and give back the model's own rules", () => {
  const { shift } = rota.variables;
  const nights = { shift: { Ann: { Mon: "night" }, Bob: { Mon: "night" } } };
  expect(rota.violations(nights)).toHaveLength(1);
  expect(rota.violations(nights)[0]).toBe(rota.constraints[0]);
  const found = rota.findContradiction({ givens: { required: nights } });
  expect(found.required).toEqual([shift.at("Ann", "Mon").is("night"), shift.at("Bob", "Mon").is("night")]);
  expect(found.reason).toMatch(/shift\[Ann, Mon\] = night.*shift\[Bob, Mon\] = night/);

  const steps = [...rota.hints({ givens: annAway, marks: { required: { shift: { Bob: { Mon: "off" } } } } })];
  expect(steps[0]).toMatchObject({ technique: "mistake", choice: shift.at("Bob", "Mon").is("off") });
  for (const { reason } of steps) expect(reason).not.toMatch(/variable \d|constraint \d|= \d|take \d|the \d|undefined/);
  const placed = steps.filter(({ action }) => action === "place").map(({ choice }) => choice);
  expect(placed.filter(([, value]) => value === "night")).toHaveLength(4);
  expect(rota.findSolution({ givens: { required: [...placed, shift.at("Ann", "Mon").is("off")] } })).toBeDefined();
  expect(rota.grade()).toBe("expert");
});

test("a plugin's model may be a named one", () => {
  assertPuzzle(plugin);
  const [instance] = core.parseInstances(plugin, ".<.<./. . ./. 1 .");
  const [solution, ...others] = core.solutions(plugin.model(instance.spec), instance);
  expect([plugin.view(instance, solution).rows, others]).toEqual([["123", "231", "312"], []]);
  expect(plugin.view(instance, [1, ...Array(8).fill(null)]).rows).toEqual(["1..", "...", "..."]);
  expect(futoshiki({ n: 4, signs: [] }).count()).toBe(576n);
});
