import nqueens from "@puzzle-kit/nqueens";
import fc from "fast-check";
import { expect, test } from "vitest";
import ring from "../../cli/test/ring.js";
import { countOn } from "../src/client/count.js";
import { handlersFor } from "../src/engine/handlers.js";

const engine = handlersFor([nqueens]);
const queens = (n, marks) => ({
  ...{ puzzle: "nqueens", input: `${n}`, options: {}, instance: 0, required: [], forbidden: [], strokes: [] },
  ...marks,
});
const squares = (n, maxLength) =>
  fc.uniqueArray(fc.tuple(fc.nat(n - 1), fc.nat(n - 1)), { maxLength, selector: String });
const attack = ([a, b], [c, d]) => a === c || b === d || Math.abs(a - c) === Math.abs(b - d);

test("the cells in conflict are exactly the queens under attack", () => {
  fc.assert(
    fc.property(squares(6, 6), (required) => {
      const attacked = required.filter((queen) => required.some((other) => other !== queen && attack(queen, other)));
      const { conflicts, board } = engine.show(queens(6, { required }));
      expect(new Set(conflicts)).toEqual(new Set(attacked.map(([row, column]) => row * 6 + column)));
      expect(board.cells.filter((cell) => cell.text)).toHaveLength(required.length);
    }),
  );
});

test("with any squares blocked, the classes' images are the solutions, each once", () => {
  fc.assert(
    fc.property(squares(5, 3), (forbidden) => {
      const problem = queens(5, { forbidden });
      function all(classes) {
        const found = [];
        while (engine.solution({ problem, index: found.length, classes })?.index === found.length) {
          found.push(engine.solution({ problem, index: found.length, classes }));
        }
        return found.flatMap(({ board, images }) => (classes ? images : [board])).map((board) => JSON.stringify(board));
      }
      expect(all(true).sort()).toEqual(all(false).sort());
    }),
  );
});

test("workers that finish only part of each batch still count every unit once", async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.nat(300),
      fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 1, maxLength: 5 }),
      async (length, paces) => {
        const units = Array.from({ length }, (_, index) => index);
        const clients = paces.map((pace) => ({
          async ask(method, request) {
            if (method === "plan") return { method: "test", units, shares: units.map(() => 1) };
            if (method === "finish") return { total: request.sums[0] ?? 0n };
            const taken = request.units.slice(0, pace);
            return { done: taken.length, sums: [taken.reduce((sum, unit) => sum + 4n ** BigInt(unit), 0n)] };
          },
        }));
        const { total } = await countOn(clients, {}, () => {});
        expect(total).toBe((4n ** BigInt(length) - 1n) / 3n);
      },
    ),
  );
});

test("a unit that outlasts its batch goes on where it was, and moves the progress", async () => {
  const started = [];
  let reached = 0;
  const counter = () => ({
    id: "slow/1",
    units: () => [0, 1],
    *run(unit) {
      started.push(unit);
      for (reached = 0; reached < 1; reached += 0.25) yield void Atomics.wait(clock, 0, 0, 60);
      return [4n ** BigInt(unit)];
    },
    progress: () => reached,
    method: () => "slower/1",
    finish: ([total]) => ({ total }),
  });
  const clock = new Int32Array(new SharedArrayBuffer(4));
  const slow = handlersFor([{ ...nqueens, name: "slow", counter }]);
  const fractions = [];
  const client = { ask: async (method, request) => slow[method](request) };
  const query = { problem: queens(4, { puzzle: "slow" }), classes: false, searchOnly: false };
  const result = await countOn([client], query, ({ fraction }) => fractions.push(fraction));
  expect(result).toMatchObject({ total: 5n, method: "slower/1" });
  expect(started.sort()).toEqual([0, 1]);
  expect(fractions.some((fraction) => fraction > 0 && fraction < 0.5)).toBe(true);
});

test("hidden variables make no solutions of their own", () => {
  const rings = handlersFor([ring]);
  const problem = queens("_____", { puzzle: "ring" });
  expect(rings.remaining({ problem, patient: true })).toEqual({ count: 20n, exact: true });
  const { index, images } = rings.solution({ problem, index: 99, classes: true });
  expect([index, images.length, new Set(images.map(({ rows }) => rows[0])).size]).toEqual([3, 5, 5]);
  expect(rings.check({ ...problem, input: "01_10" }).text).toContain("exactly one solution");
  expect(rings.hint({ ...problem, input: "01_10" }).edits.required).toEqual([[2, 1]]);
  expect(() => handlersFor([{ ...ring, apiVersion: 1 }]).show(problem)).toThrow("needs apiVersion: 2");
});
