import { parseInstances } from "@puzzle-kit/core";
import { drawText } from "@puzzle-kit/grid";
import starBattle from "@puzzle-kit/star-battle";
import fc from "fast-check";
import { expect, it } from "vitest";

const read = (text, options?) => [...parseInstances(starBattle, text, options)];
const fault = (message, line?) =>
  expect.objectContaining({ code: "INVALID_INPUT", message: expect.stringContaining(message), ...(line && { line }) });

const rows = ["001112", "001122", "333122", "344422", "344555", "334555"];
const written = (labels, separator = "") =>
  rows.map((row) => [...row].map((region) => [...labels][region]).join(separator));
const board = written("ABCDEF").join("\n");
const list = written("123456", ",").join();
const shapeOf = ({ spec: { regions } }) => regions.map((region) => [...new Set(regions)].indexOf(region)).join("");

it.each([
  ["letters in both cases", written("WwAaBb").join("\r\n")],
  ["small letters", written("abcdef").join("\n")],
  ["slashes", board.replaceAll("\n", "/")],
  ["one line", board.replaceAll("\n", "")],
  ["digits", rows.join("\n")],
  ["long numbers", written([1, 2, 10, 11, 12, 21], "  ").join("\n")],
  ["spaced punctuation", written(",;|#-.", " ").join("\n")],
  ["punctuation and letters", written(",t;f-2", " ").join("\n")],
  ["punctuation run together", written('#%/"+=').join("\n")],
  ["punctuation in CSV", written("+-*.#=", ",").join("\n")],
  ["emoji", written(["🟥", "❤️", "👍🏽", "👍", "🇳🇴", "👩‍💻"]).join("\n")],
  [
    "a spreadsheet",
    `Level 3;;;;;;;\n;;;;;;;\n${written("ABCDEF", ";")
      .map((row) => `;${row};`)
      .join("\n;;;;;;;\n")}`,
  ],
  [
    "a table",
    written("ABCDEF", " | ")
      .map((row) => `| ${row} |`)
      .join("\n+---+---+\n"),
  ],
  ["a comma list", list],
  ["a comment", `# rated 3 of 5\n${board}\n# the end`],
  ...["Queens #12", "Monday", "QUEENS", "Tuesday", "2024-05-01", "Star Battle", "6", "6x6"].map((title) => [
    `the title ${title}`,
    `${title}\n${board}`,
  ]),
])("reads %s", (_, text) => {
  const instances = read(text);
  expect(instances.map(shapeOf)).toEqual([rows.join("")]);
  expect(instances[0].spec.stars).toBe(1);
});

it.each([" ", ""])("takes a column of commas for a region (%j)", (gap) => {
  const text = [",AABB", ",AABB", ",CCDD", ",CCDD", ",CCDD"].map((row) => [...row].join(gap)).join("\n");
  expect(read(text).map(({ spec }) => spec.labels)).toEqual([[...",ABCD"]]);
});

it("reads many boards, each in its own style and with its own header", () => {
  const punctuation = written(",t;f-2", " ").join("\n");
  const instances = read(`${board}\n${board}\n\n2 stars\n${board}\n\n${punctuation}\n\nLevel 5\n${board}`);
  expect(instances.map(shapeOf)).toEqual(new Array(5).fill(rows.join("")));
  expect(instances.map(({ spec }) => spec.stars)).toEqual([1, 1, 2, 1, 1]);
  expect(read(`${list}\n${list}\n3*${list}`).map(({ spec }) => spec.stars)).toEqual([1, 1, 3]);
});

it.each(["2*", "2★", "2 stars", "# stars: 2", "Two-star", "6 6 2", "6x6 2", "6\n2", "6,6,2,,,"])(
  "takes the stars from %j",
  (header) => {
    const [{ spec, caveats }] = read(`${header}\n${board}`);
    expect([spec.stars, caveats]).toEqual([2, undefined]);
  },
);

it("says what it assumed about the stars", () => {
  expect(read(board)[0].caveats).toEqual([expect.stringMatching(/^one star .* assumed/)]);
  expect(read(`2\n${board}`)[0]).toMatchObject({
    spec: { stars: 2 },
    caveats: [expect.stringContaining("2 on line 1")],
  });
  expect(read(board, { stars: 1 })[0].caveats).toBeUndefined();
  expect(read(`2*${list}`, { stars: 3 })[0]).toMatchObject({
    spec: { stars: 3 },
    notes: [expect.stringContaining("overrides")],
  });
});

it.each([
  [board.replace("AABBCC", "AABBC"), "row needs 6 cells, but this one has 5", 2],
  [board.replace("AABBBC", "AABBB"), "row needs 6 cells, but this one has 5", 1],
  [board.slice(7), "needs 6 rows, but this one has 5", 1],
  [`${board}\nDDEFFF`, "needs 6 rows, but this one has 1", 7],
  [`${board}\n\n${board.replace("A", "a")}`, "needs 6 regions, but this one has 7: A B C D E F a", 8],
  [written("123456", ",").with(2, "4,4,,2,3,3").join("\n"), "row 3, column 3 is empty", 3],
  [written(",;|#-.", " ").with(4, "# - -").join("\n"), "row needs 6 cells, but this one has 3", 5],
  [`2*${list},1`, "needs 36 cells, but this one has 37", 1],
  [`0 stars\n${board}`, "from 1 to 16", 1],
  [`about ${written("123456", ", ").join("\n")}`, '"about 1" in column 1', 1],
  ["65", "from 1 to 64", undefined],
  ["abc", 'found "abc"', undefined],
])("refuses bad board %#", (text, message, line) => {
  expect(() => read(text)).toThrow(fault(message, line));
});

it("takes no list of sizes for boards of one cell", () => {
  expect(() => read("4\n5\n6\n")).toThrow(fault("the lone number 4"));
});

it("reads answers and marks", () => {
  const [instance] = read("BABB/BBBB/CCDD/CCDD");
  const values = [1, 3, 0, 2];
  const drawn = drawText(starBattle.view(instance, values).draw()).split("\n");
  for (const answer of [
    values,
    [".*..", "...*", "*...", "..*."],
    ["xQxx", "xxxQ", "Qxxx", "xxQx"],
    ["0100", "0001", "1000", "0010"],
    drawn,
  ]) {
    expect(starBattle.readAnswer(instance, answer)).toEqual(values);
  }
  expect(() => starBattle.readAnswer(instance, ["**..", "...*", "*...", "..*."])).toThrow(
    fault("row 1 needs one star"),
  );
  expect(() => starBattle.readAnswer(instance, [1, 3, 0, 4])).toThrow(fault("from 0 to 3"));
  expect(starBattle.readMarks(instance, "x*BB/BBBB/CCDD/CCDD")).toEqual({ required: [[0, 1]], forbidden: [[0, 0]] });
  expect(() => starBattle.readMarks(instance, ".o../..../..../....")).toThrow(fault('"o" in column 2'));
});

it("paints one cell of a copy", () => {
  const [instance] = read("AABB/AABB/CCDD/CCDD");
  expect(shapeOf(starBattle.paint(instance, 0, 1, 4))).toBe("0122002233443344");
  expect(starBattle.paint(instance, 0, 1, 4).spec.labels).toEqual([..."ABCDE"]);
  expect(shapeOf(instance)).toBe("0011001122332233");
  expect(() => starBattle.paint(instance, 4, 0, 0)).toThrow(fault("cannot paint"));
});

it("gives instances or an input error for any text", () => {
  const unit = fc.constantFrom(board, list, "AABB\n", "2*", "stars", "🟥", ...'\n\nAB12-,;\t|" /#');
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit, maxLength: 30, size: "max" }), fc.string({ unit: "binary" })), (text) => {
      try {
        read(text);
      } catch (error) {
        expect(error).toEqual(fault(""));
      }
    }),
    { numRuns: 1000 },
  );
});

it.each([
  `Monday's board: ${board.replaceAll("\n", "/")}`,
  `Monday's board: ${board.replaceAll("\n", "")}`,
  `Monday's board: ${list}`,
  `# ${list}`,
  `6x1.${board.replaceAll("\n", "").slice(1)}`,
  "https://puzz.link/p?starbattle/6/6/1/h9kssi8bh1",
  board.replace(/^/gm, "// "),
])("does not skip %j as a title or a comment", (text) => {
  expect(() => read(`${board}\n\n${text}`)).toThrow(fault("", 8));
  expect(() => read(`${text}\n\n${board}`)).toThrow(fault("", 1));
});

it("reads a title between boards on one line each", () => {
  expect(read("AABBAABBCCDDCCDD\nFourth level here\nAABBAABBCCDDCCDD")).toHaveLength(2);
});

it("reads a board whose every row starts with a comment sign", () => {
  expect(read(`${board}\n\n#AAB\n#AAB\n#CCB\n#CCB`).map(shapeOf)).toEqual([rows.join(""), "0112011203320332"]);
});

it.each([",", ";", "\t"])("names any empty cell of a sheet parted by %j, and gives no board", (separator) => {
  for (const size of [5, 8, 9, 16, 17]) {
    for (const [row, column] of [
      [0, 0],
      [0, 2],
      [0, size - 1],
      [1, 0],
      [2, 3],
      [size - 1, size - 1],
    ]) {
      // Its first row has three regions, as a 4x4 has besides a separator.
      const label = (y, x) => (y > 0 ? Math.max(y + 1, Math.min(x + 1, 3)) : Math.min(x + 1, 3));
      const sheet = Array.from({ length: size }, (_, y) =>
        Array.from({ length: size }, (_, x) => (y === row && x === column ? "" : label(y, x))).join(separator),
      );
      expect(() => parseInstances(starBattle, sheet.join("\n"))[Symbol.iterator]().next(), sheet.join("\n")).toThrow(
        fault(`row ${row + 1}, column ${column + 1} is empty`, row + 1),
      );
    }
  }
});
