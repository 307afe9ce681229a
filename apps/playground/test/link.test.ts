import fc from "fast-check";
import { expect, test } from "vitest";
import { readLink, writeLink } from "../src/state/link.js";

const text = fc.string({ unit: "grapheme" });
const choices = fc.array(fc.tuple(fc.nat(999_999), fc.maxSafeInteger()));

test("a link gives back the board that it was written from", () => {
  const board = fc.record({
    puzzle: text,
    input: text,
    options: fc.dictionary(text, text, { noNullPrototype: true }),
    instance: fc.nat(),
    required: choices,
    forbidden: choices,
    strokes: fc.array(fc.tuple(fc.nat(63), fc.nat(63), fc.nat(99))),
    code: text,
  });
  fc.assert(
    fc.property(board, (fields) => {
      const state = { ...readLink(""), ...fields, view: "write" };
      expect(readLink(`#${writeLink(state)}`)).toEqual(state);
    }),
  );
});

test("any fragment reads as a state, whose own link is stable", () => {
  const names = fc.constantFrom(..."place block paint run step solution instance symmetry option.__proto__".split(" "));
  const field = fc.tuple(names, fc.oneof(text, fc.stringMatching(/^[\d._%-]*$/))).map((pair) => pair.join("="));
  fc.assert(
    fc.property(fc.array(fc.oneof(field, text)), (fields) => {
      const once = writeLink(readLink(fields.join("&")));
      expect(writeLink(readLink(once))).toBe(once);
    }),
  );
});
