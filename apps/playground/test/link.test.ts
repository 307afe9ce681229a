import fc from "fast-check";
import { createMarkdownRenderer } from "vitepress";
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
    recipe: fc.record({
      seed: fc.string({ unit: "grapheme", minLength: 1 }),
      size: fc.option(fc.integer({ min: 1 }), { nil: undefined }),
      difficulty: fc.constantFrom(undefined, "easy", "expert"),
    }),
  });
  fc.assert(
    fc.property(board, (fields) => {
      const state = { ...readLink(""), ...fields, view: "write" };
      expect(readLink(`#${writeLink(state)}`)).toEqual(state);
    }),
  );
});

test("any fragment reads as a state, whose own link is stable", () => {
  const names = fc.constantFrom(
    ..."place block paint run step solution instance symmetry seed size option.__proto__".split(" "),
  );
  const field = fc.tuple(names, fc.oneof(text, fc.stringMatching(/^[\d._%-]*$/))).map((pair) => pair.join("="));
  fc.assert(
    fc.property(fc.array(fc.oneof(field, text)), (fields) => {
      const once = writeLink(readLink(fields.join("&")));
      expect(writeLink(readLink(once))).toBe(once);
    }),
  );
});

test("a link comes whole through Markdown's auto-linker, wherever it stands in a sentence", async () => {
  const markdown = await createMarkdownRenderer(import.meta.dirname, { highlight: (code) => code, typographer: true });
  const signs = fc.string({ unit: fc.constantFrom(...`....**__--~ \n1a()[]{}<>'"!?,;:#&=+%/\\|@\`é`) });
  const board = fc.record(
    {
      input: signs,
      options: fc.dictionary(signs, signs, { noNullPrototype: true, maxKeys: 1 }),
      required: choices,
      code: signs,
    },
    { requiredKeys: ["input"] },
  );
  const around = fc.constantFrom("LINK", "Try LINK.", "(see LINK)", "LINK, or *this*", "Is it LINK?", "_a_ LINK _b_");
  fc.assert(
    fc.property(board, around, (fields, sentence) => {
      const state = { ...readLink(""), ...fields, view: "code" in fields ? "write" : "solve" };
      const address = `https://example.org/playground.html#${writeLink(state)}`;
      const [{ children }] = markdown.parseInline(sentence.replace("LINK", address), {});
      const hrefs = children.filter(({ type }) => type === "link_open").map((token) => token.attrGet("href"));
      expect(hrefs.map((href) => readLink(new URL(href).hash))).toEqual([state]);
      expect(markdown.linkify.match(sentence.replace("LINK", address)).map(({ raw }) => raw)).toEqual([address]);
    }),
    { numRuns: 1000 },
  );
});
