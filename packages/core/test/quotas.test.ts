import { claims, count, defineModel, fingerprint, range } from "@puzzle-kit/core";
import { expect, test } from "vitest";

const lamps = (quota) =>
  defineModel({
    domains: range(4).map(() => [0, 1]),
    constraints: [claims(range(4), (_lamp, on) => (on ? ["lit"] : []), { quotas: [{ key: "lit", ...quota }] })],
  });

test("a quota may give one bound, and is then the same rule as with both", () => {
  expect([count(lamps({ min: 2 })), count(lamps({ max: 1 })), count(lamps({ max: 0 }))]).toEqual([11n, 5n, 1n]);
  expect(fingerprint(lamps({ min: 2 }))).toBe(fingerprint(lamps({ min: 2, max: Infinity })));
  expect(fingerprint(lamps({ max: 1 }))).toBe(fingerprint(lamps({ min: 0, max: 1 })));
});

test.each([{}, { count: 2 }, { min: 1, maximum: 2 }, { mn: 1, max: 2 }, { min: null, max: 2 }, { max: "2" }])(
  "the quota %o is refused",
  (quota) => expect(() => lamps(quota)).toThrow('the quota of key "lit" needs'),
);

test("a quota with both bounds may have other fields, and a key that nothing claims", () => {
  expect(count(lamps({ min: 2, max: 2, cost: 7 }))).toBe(6n);
  expect(count(lamps({ key: "dark", min: 1, max: 1 }))).toBe(0n);
});
