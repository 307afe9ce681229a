import { decodeText, gridSymmetries, readGrids, readSize, splitFields } from "@puzzle-kit/grid";
import fc from "fast-check";
import { describe, expect, it } from "vitest";

const queens = { name: "board", cell: /^[Q.#]$/, blank: /^\.$/, square: true, max: 20 };
const shapes = { name: "shape", cell: /^[.#]$/, blank: /^\.$/, max: 20 };
const read = (text, format = queens) =>
  [...readGrids(text, format)].map(({ rows }) =>
    rows.map(({ cells }) => cells.map((cell) => cell || ".").join("")).join("/"),
  );
const fault = (message, line?) =>
  expect.objectContaining({ code: "INVALID_INPUT", message: expect.stringContaining(message), ...(line && { line }) });

describe("readGrids", () => {
  it.each([
    ["slashes", "#Q../..../Q..#/..Q."],
    ["a byte-order mark and CRLF", "\ufeff#Q..\r\n....\r\nQ..#\r\n..Q.\r\n"],
    ["CR", "#Q..\r....\rQ..#\r..Q."],
    ["spaces", "  # Q . .  \n  . . . .\n  Q . . #\u00a0\n  . . Q ."],
    ["empty lines", "\n#Q..\n\n....\n \nQ..#\n..Q.\n\n"],
    ["titles and comments", "My board\n// by me\n#Q..\n% half way\n....\nQ..#\n..Q.\nThe end"],
    ["a code fence", "```text\n#Q..\n....\nQ..#\n..Q.\n```"],
    ["a spreadsheet", "sep=;\nMy board;;;\n;;;\n#;Q;;\n;;;\nQ;;;#\n;;Q;\n;;;\n;;;"],
    ["tabs", "#\tQ\t\t\n\t\t\t\nQ\t\t\t#\n\t\tQ\t"],
    ["a spare column", "#,Q,,,\n,,,,\nQ,,,#,\n,,Q,,"],
    ["drawn blanks and padding", ",#,Q,.,.,\n,,,,,\n,.,.,.,.,\n,Q,.,.,#,\n,.,.,Q,.,\n,,,,,"],
    ["quoted cells", '"#","Q","",""\n"","","",""\n"Q","","","#"\n"","","Q",""'],
    ["quoted rows", '"#Q..",\n"....",\n"Q..#",\n"..Q."'],
    ["a table", "| # | Q |   |   |\n|---|---|---|---|\n|   |   |   |   |\n| Q |   |   | # |\n|   |   | Q |   |"],
    ["box drawing", "┌────┬────┐\n│# Q │ . .│\n│. . │ . .│\n├────┼────┤\n│Q . │ . #│\n│. . │ Q .│\n└────┴────┘"],
    ["an editor's ellipsis", "#Q..\n….\nQ..#\n..Q."],
  ])("reads a board with %s", (_, text) => {
    expect(read(text)).toEqual(["#Q../..../Q..#/..Q."]);
  });

  it("takes an emoji as one cell", () => {
    const [{ rows }] = readGrids("👩🏽‍💻🇳🇴\n❤️1️⃣", { name: "board", cell: /^\S+$/, square: true, max: 9 });
    expect(rows.map(({ cells }) => cells.length)).toEqual([2, 2]);
  });

  it("gives each board its heading and line numbers", () => {
    const boards = [...readGrids("First\nQ.\n..\n\n// second\n.Q\r\n\r\n..", queens)];
    expect(boards.map(({ heading }) => heading.map(({ text }) => text))).toEqual([["First"], ["// second"]]);
    expect(boards.map(({ rows }) => rows.map(({ line }) => line))).toEqual([
      [2, 3],
      [6, 8],
    ]);
  });

  it("tells what is drawn above each row", () => {
    const [{ rows }] = readGrids("Q...\n\n....\n--+--\n\n....\n....", queens);
    expect(rows.map(({ above }) => above)).toEqual([undefined, "", "--+--", undefined]);
  });

  it("ends a free shape at an empty line", () => {
    expect(read("A shape\n###\n#.\n\n#,,#\n,,\n#,#,#\n,,", shapes)).toEqual(["###/#.", "#.#/.../###"]);
  });

  it.each([
    ["Q...\n...\n....\n....", "a board row needs 4 cells, but this one has 3", 2],
    ["Q..\n....\n....\n....", "a board row needs 4 cells, but this one has 3", 1],
    ["Q...\n....\n..z.\n....", '"z" in column 3 is not a board cell', 3],
    ["\nQ...\n....\n....", "needs 4 rows, but this one has 3", 2],
    [",,,\nQ,,,\n,Q,,\n,,Q,\n,,,", "an empty row may be blank cells or padding", 1],
    [".".repeat(21), "at most 20 rows", 1],
    ["Q".repeat(200_000), "may have 100000 characters", 1],
    ["abc", 'found "abc"', undefined],
    ["Q.\n.\x1b", '"\ufffd" in column 2', 2],
  ])("refuses bad board %#", (text, message, line) => {
    expect(() => read(text)).toThrow(fault(message, line));
  });

  it("yields the boards before a bad one", () => {
    for (const bad of ["Q.\n.", "Q".repeat(200_000)]) {
      const boards = readGrids(`Q.\n..\n${bad}`, queens);
      expect(boards.next().value.rows).toHaveLength(2);
      expect(() => boards.next()).toThrow(fault(""));
    }
  });

  it("reads back any boards in any style", () => {
    const board = fc.integer({ min: 2, max: 7 }).chain((n) => {
      const times = (item) => fc.array(item, { minLength: n, maxLength: n });
      return times(times(fc.constantFrom("Q", ".", "#")));
    });
    const styles = [fc.constantFrom("", " ", ",", ", ", ";", "\t", " | "), fc.constantFrom("\n", "\r\n", "\r")];
    fc.assert(
      fc.property(fc.array(board, { minLength: 1, maxLength: 3 }), ...styles, (boards, separator, end) => {
        const text = boards.map((rows) => rows.map((row) => row.join(separator)).join(end)).join(end + end);
        expect(read(text)).toEqual(boards.map((rows) => rows.map((row) => row.join("")).join("/")));
      }),
    );
  });

  it("gives boards or an input error for any text", () => {
    const unit = fc.constantFrom(...'Q.#,;\t|-+ "\n\n\r/─│ab\ud800');
    fc.assert(
      fc.property(fc.string({ unit, maxLength: 60, size: "max" }), fc.constantFrom(queens, shapes), (text, format) => {
        try {
          read(text, format);
        } catch (error) {
          expect(error).toEqual(fault(""));
        }
      }),
      { numRuns: 2000 },
    );
  });
});

it("splitFields reads back any quoted fields", () => {
  const field = fc.string({ unit: fc.constantFrom(...'a1 ",;\t') });
  const styles = [fc.constantFrom(",", ";", "\t"), fc.constantFrom("", " ")];
  fc.assert(
    fc.property(fc.array(field, { minLength: 1 }), ...styles, (fields, separator, space) => {
      const line = fields.map((text) => `${space}"${text.replaceAll('"', '""')}"${space}`).join(separator);
      expect(splitFields(line, separator)).toEqual(fields.map((text) => text.trim()));
    }),
  );
});

describe("readSize", () => {
  it("reads sizes, and leaves other text", () => {
    expect(readSize(" 8\n", { max: 10 })).toEqual({ height: 8, width: 8 });
    expect(readSize("6 × 10", { max: 10 })).toEqual({ height: 6, width: 10 });
    for (const text of ["abc", "12345678901", "1..4"]) expect(readSize(text, { max: 10 })).toBeUndefined();
  });

  it.each(["0", "-3", "8.5", "11", "3x0", "99999x99999", "1000000000"])("refuses %s", (text) => {
    expect(() => readSize(text, { max: 10 })).toThrow(fault(`from 1 to 10, but this is "${text}"`));
  });

  it("can insist on a square", () => {
    expect(() => readSize("6x10", { max: 10, square: true })).toThrow(fault("must be square"));
  });
});

describe("decodeText", () => {
  const text = "Été – 1\r\nQ .\n";
  const utf16 = (content) => Buffer.from(content, "utf16le");
  it.each([
    ["UTF-8", Buffer.from(text)],
    ["marked UTF-8", Buffer.from(`\ufeff${text}`)],
    ["UTF-16LE", utf16(text)],
    ["marked UTF-16LE", utf16(`\ufeff${text}`)],
    ["UTF-16BE", utf16(text).swap16()],
    ["marked UTF-16BE", utf16(`\ufeff${text}`).swap16()],
    ["Windows-1252", Buffer.from(text.replace("–", "\x96"), "latin1")],
  ])("reads %s", (_, bytes) => {
    expect(decodeText(bytes)).toBe(text);
  });

  it("refuses binary data", () => {
    const png = Buffer.from("89504e470d0a1a0a0000000d49484452000000100000001008060000", "hex");
    for (const bytes of [png, new Uint8Array(100), Buffer.from(`${"a".repeat(5000)}\0`)]) {
      expect(() => decodeText(bytes)).toThrow(fault("binary"));
    }
  });

  it("gives text or an input error for any bytes", () => {
    fc.assert(
      fc.property(fc.uint8Array(), (bytes) => {
        try {
          decodeText(bytes);
        } catch (error) {
          expect(error).toEqual(fault("binary"));
        }
      }),
    );
  });
});

it.each([
  [3, 3, 8],
  [2, 5, 4],
])("gridSymmetries(%i, %i) lists the group that its first two generate", (height, width, order) => {
  const maps = gridSymmetries(height, width);
  const cells = Array.from({ length: height * width }, (_, cell) => [Math.floor(cell / width), cell % width]);
  const apply = (map, image) => JSON.stringify(JSON.parse(image).map(([row, column]) => map(row, column)));
  const identity = JSON.stringify(cells);
  const group = new Set([identity]);
  for (const image of group) for (const map of maps.slice(0, 2)) group.add(apply(map, image));
  expect(group.size).toBe(order);
  expect(new Set([identity, ...maps.map((map) => apply(map, identity))])).toEqual(group);
  expect(maps[0](1, 0)).toEqual([1, width - 1]);
});
