import fc from "fast-check";
import { afterEach, expect, it, vi } from "vitest";
import { UnitLedger } from "../src/ledger.js";

afterEach(() => vi.useRealTimers());

function ledgerOf(length: number, fraction = 0) {
  return new UnitLedger({ sums: [], fraction, units: [...Array(length).keys()] }, Array(length).fill(1 / length));
}

it("hands out every unit and adds each once, however batches come back", () => {
  const turn = fc.record({ most: fc.integer({ min: 1, max: 9 }), done: fc.nat(9), repeat: fc.boolean() });
  fc.assert(
    fc.property(fc.nat(60), fc.array(turn), (length, turns) => {
      const ledger = ledgerOf(length);
      for (const { most, done, repeat } of [...turns, ...Array(length).fill({ most: 1, done: 1 })]) {
        const batch = ledger.take(most, 2);
        expect(batch.length > 0).toBe(ledger.unitsLeft > 0);
        const finished = batch.slice(0, done);
        for (const index of repeat ? [...finished, ...finished] : finished) ledger.settle(index, [1n << BigInt(index)]);
        ledger.giveBack(batch);
      }
      expect(ledger.sums[0] ?? 0n).toBe((1n << BigInt(length)) - 1n);
      expect(ledger.fraction).toBe(1);
    }),
  );
});

it("gives the time left within a factor of two from 5% on, for uneven units and a resumed count", () => {
  vi.useFakeTimers({ toFake: ["performance"] });
  const costs = fc.array(fc.integer({ min: 60, max: 100 }), { minLength: 100, maxLength: 400 });
  fc.assert(
    fc.property(costs, fc.constantFrom(0, 0.7), (times, resumedAt) => {
      const ledger = ledgerOf(times.length, resumedAt);
      let left = times.reduce((sum, time) => sum + time);
      for (const [index, time] of times.slice(0, -1).entries()) {
        vi.advanceTimersByTime(time);
        left -= time;
        ledger.settle(index, []);
        const { fraction, remainingMs } = ledger.progress();
        if (fraction >= 0.05) expect(Math.abs(Math.log2(remainingMs / left))).toBeLessThan(1);
      }
    }),
  );
});

it("leaves a wait for workers out of the pace", () => {
  vi.useFakeTimers({ toFake: ["performance"] });
  const ledger = ledgerOf(10);
  vi.advanceTimersByTime(3_600_000);
  ledger.resetPace();
  expect(ledger.progress().remainingMs).toBeUndefined();
  vi.advanceTimersByTime(1000);
  ledger.settle(0, []);
  expect(ledger.progress().remainingMs).toBeCloseTo(9000);
});
