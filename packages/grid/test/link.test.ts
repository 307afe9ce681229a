import { readLink } from "@puzzle-kit/grid";
import fc from "fast-check";
import { describe, expect, it } from "vitest";

// pzpr 0.10.1 wrote the bodies in this file, from boards made for it.
const format = { name: "Puzzle", genres: ["nurikabe", "slither", "sudoku", "starbattle"], max: 30, line: 7 };
const open = (text) => readLink(text, format);
const show = (clues) => clues.flatMap((clue, cell) => (clue === null ? [] : `${cell}=${clue}`)).join(" ");
const readAll = (text) => {
  const link = open(text);
  const clues = link?.numbers();
  link?.end();
  return clues;
};

describe("readLink", () => {
  it.each([
    "https://puzz.link/p?sudoku/4/4/1k2h3k4",
    "http://pzv.jp/p.html?sudoku_edit/4/4/1k2h3k4/",
    "pzplus.tck.mn/p?type=editor&sudoku/4/4/1k2h3k4&fbclid=x",
    "Try [this](https://puzz.link/p?sudoku/4/4/1k2h3k4), it is easy",
    'Monday,"https://puzz.link/p?sudoku%2F4%2F4%2F1k2h3k4",easy',
    "It is at https://puzz.link/p?sudoku/4/4/1k2h3k4.",
  ])("finds the address in %s", (text) => expect(show(readAll(text))).toBe("0=1 6=2 9=3 15=4"));

  it("reads large and unknown numbers, and long runs", () => {
    const text = "http://pzv.jp/p.html?nurikabe/7/5/3-11zh.+12cn./";
    expect(open(text)).toMatchObject({ width: 7, height: 5 });
    expect(show(readAll(text))).toBe("0=3 1=17 24=? 25=300 34=?");
  });

  it("reads Slitherlink's packed clues", () => {
    const clues = open("http://pzv.jp/p.html?slither/4/3/35cg.ie").smallNumbers();
    expect([clues.length, show(clues)]).toEqual([12, "0=3 1=0 3=2 7=? 11=4"]);
  });

  it("reads walls as regions", () => {
    const link = open("https://puzz.link/p?starbattle/6/6/1/h9kssi8bh10c");
    expect(link.take(2)).toBe("1/");
    expect(link.regions().join("")).toBe("011112001112300222304222354222355522");
    expect(link.rest).toBe("");
  });

  it("leaves other text alone", () => expect(open("https://example.com/?page=1/2/3")).toBeUndefined());

  it.each([
    ["mashu/4/4/000000", 'a "mashu" puzzle'],
    ["slither/f/4/4/v", 'the flag "f"'],
    ["sudoku/v:/4/4/v", 'the flag "v:"'],
    ["sudoku/31/4/v", "1 to 30 rows"],
    ["sudoku/4/4/1k2h", "ends before its board"],
    ["sudoku/4/4", "ends before its board"],
    ["sudoku/4/4/1k2h3k44", "goes on past"],
    ["sudoku/4/4/z", "more cells"],
    ["sudoku/4/4/1K2h3k4", '"K" where a clue'],
  ])("refuses %s", (tail, message) => {
    const fault = expect.objectContaining({ line: 7, message: expect.stringContaining(message) });
    expect(() => readAll(`https://puzz.link/p?${tail}`)).toThrow(fault);
  });

  it("gives a whole board or a clear error for any body", () => {
    const side = fc.integer({ min: 1, max: 4 });
    const method = fc.constantFrom("numbers", "smallNumbers", "regions");
    fc.assert(
      fc.property(side, side, fc.stringMatching(/^[\w.+%/-]*$/), method, (width, height, body, name) => {
        let length = width * height;
        try {
          length = open(`p?sudoku/${width}/${height}/${body}`)[name]().length;
        } catch (error) {
          expect(error.code).toBe("INVALID_INPUT");
        }
        expect(length).toBe(width * height);
      }),
    );
  });
});
