import { parseInstances, range } from "@puzzle-kit/core";
import starBattle from "@puzzle-kit/star-battle";
import fc from "fast-check";
import { expect, it } from "vitest";

const instances = (text) => [...parseInstances(starBattle, text)];
const shapeOf = (labels) => labels.map((label) => [...new Set(labels)].indexOf(label)).join("");
const read = (text) => instances(text).map(({ spec }) => `${spec.stars} ${shapeOf(spec.regions)}`);
const fault = (message, line?) =>
  expect.objectContaining({ code: "INVALID_INPUT", message: expect.stringContaining(message), ...(line && { line }) });

const rows = ["EBBBBF", "EEBBBF", "CEEFFF", "CEDFFF", "CADFFF", "CAAAFF"];
const board = rows.join("\n");
const shape = shapeOf([...rows.join("")]);
const named = (names) => rows.map((row) => [...row].map((label) => names["ABCDEF".indexOf(label)]));
const written = (names, gap) =>
  named(names)
    .map((row) => row.join(gap))
    .join("\n");
const colours = ["red", "blue", "green", "yellow", "grey", "purple"];
const cellLists = (base) =>
  [..."ABCDEF"].map((label) =>
    range(36)
      .filter((cell) => rows.join("")[cell] === label)
      .map((cell) => [Math.floor(cell / 6) + base, (cell % 6) + base]),
  );
const played = ["x...Q.", ...new Array(5).fill("......")].join("\n");
// pzpr 0.10.1 wrote the address, and the layout of the file.
const link = "https://puzz.link/p?starbattle/6/6/1/h9kssi8bh10c";
const pzpr = `pzprv3\nstarbattle\n6\n6\n1\n6\n${written("012345", " ")}\n+ . . . # . \n${". . . . . . \n".repeat(5)}`;
const level = `import { red, blue } from "../colors";

const level = {
  size: 6,
  colorRegions: [
${named("ABCDEF")
  .map((row) => `    ${JSON.stringify(row)},`)
  .join("\n")}
  ],
  regionColors: {
${colours.map((colour, at) => `    ${"ABCDEF"[at]}: ${colour},`).join("\n")}
  },
};

export default level;`;

const FORMS = {
  "a link": link,
  ".sbn": `6x1.${rows.join("")}`,
  pzprv3: pzpr,
  "a program": level,
  JSON: JSON.stringify({ name: "Monday", regions: named(range(6)) }),
  "JSON with a solution": JSON.stringify(
    {
      regions: named(range(6)),
      solution: [4, 1, 5, 2, 0, 3].map((star) => range(6).map((column) => Number(column === star))),
    },
    null,
    1,
  ),
  "JSON of colours": JSON.stringify(named(colours)),
  "a list of strings": `board = [\n${rows.map((row) => `  '${row}',`).join("\n")}\n]`,
  colours: written(colours, ","),
  "colours and spaces": written(colours, " "),
  "colours in either case": written(colours, "\t").replace("grey", "Grey"),
  "colours of two words": `Monday;;;;;\n${written(colours.with(1, "light blue"), ";")}`,
  "colours' codes": written(["#f00", "#00f", "#0f0", "#ff0", "#888", "#f0f"], ","),
  "numbered names": written(
    range(6).map((at) => `R${at}`),
    " ",
  ),
  "large numbers": written([1, 2, 30, 104, 105, 106], ","),
  labels: `  1 2 3 4 5 6\n${named("ABCDEF")
    .map((row, at) => `${at + 1} ${row.join(" ")}`)
    .join("\n")}`,
  remarks: named("ABCDEF")
    .map((row, at) => `${row},${at === 1 ? "by me" : ""}`)
    .join("\n"),
  "one cell to a line": [...rows.join("")].join("\n"),
  ...Object.fromEntries(
    ["No. 4512", "12/25/2026", "03:25"].map((title) => [`the title ${title}`, `${title}\n${written("012345", "")}`]),
  ),
  "a player's board": `${board}\n\n${played}`,
  "a player's board with labels": `${board}\nMy try\n${board.replace("BF", "*F")}`,
  "a player's sheet": `${written("ABCDEF", ",")}\n\n,,,,Q,\n${",,,,,\n".repeat(5)}`,
};

it.each(Object.entries(FORMS))("reads %s, once and twice", (_, text) => {
  expect(read(text)).toEqual([`1 ${shape}`]);
  expect(read(`${text}\n\n${text}`)).toEqual([`1 ${shape}`, `1 ${shape}`]);
});

it("reads the cells of each region", () => {
  for (const lists of [cellLists(0), { ...cellLists(1) }]) expect(read(JSON.stringify(lists))).toEqual([`1 ${shape}`]);
});

it("takes each board's stars from its own notation", () => {
  const regions = named(range(6));
  const json = JSON.stringify([{ regions, stars: 2 }, { regions }, { stars: 3, regions }], null, 2);
  const text = [link.replace("/1/", "/2/"), `6x3.${rows.join("")}`, board].join("\n");
  const stars = (text) => instances(text).map(({ spec }) => spec.stars);
  expect([json, text, pzpr.replace("\n1\n", "\n2\n")].map(stars)).toEqual([[2, 1, 3], [2, 3, 1], [2]]);
});

it("reads the player's board of such a file as marks", () => {
  for (const text of [`${board}\n\n${played}`, pzpr]) {
    expect(starBattle.readMarks(instances(text)[0], text)).toEqual({ required: [[0, 4]], forbidden: [[0, 0]] });
  }
});

it.each([
  [link.replace("/1/", "/0/"), "from 1 to 16", 1],
  [link.replace("starbattle", "lits"), '"lits" puzzle', 1],
  [pzpr.replace("starbattle", "lits"), "not of a Star Battle", 2],
  [FORMS.colours.replace("grey", "gray"), "needs 6 regions, but this one has 7", 1],
  [FORMS.colours.replace(/,\w+$/gm, ""), "needs 5 rows, but this one has 6", 1],
  [FORMS.colours.replace("yellow,", ""), "needs 6 cells, but this one has 5", 4],
  [JSON.stringify(cellLists(0)).replace("[0,0]", "[0,1]"), "[0, 1] is listed twice", 1],
  [JSON.stringify(cellLists(0)).replace("[0,0],", ""), "[0, 0] is in no region", 1],
  [`${board}\n\n${board.replace("E", "Z")}`, "needs 6 regions", 8],
])("names what is wrong (%#)", (text, message, line) => {
  expect(() => read(text)).toThrow(fault(message, line));
});

it("gives instances or an input error for any slip in those forms", () => {
  const slip = fc.constantFrom("", "\n", " ", ...'1A.,"[]{|/:+?');
  const form = fc.constantFrom(...Object.values(FORMS), JSON.stringify(cellLists(0)));
  fc.assert(
    fc.property(form, fc.nat(), fc.nat(9), slip, (text, at, length, put) => {
      try {
        read([...text].toSpliced(at % text.length, length, put).join(""));
      } catch (error) {
        expect(error).toEqual(fault(""));
      }
    }),
    { numRuns: 300 },
  );
});
