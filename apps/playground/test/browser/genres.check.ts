import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { inEachBrowser } from "./support/browsers.js";
import { link } from "./support/visit.js";

const PHONE = { hasTouch: true, viewport: { width: 390, height: 844 } };
const SQUARE = "1234/3412/2143/4321";

/** The ways to touch a board. A point is [row, column] in cells from the top left corner, so [0.5, 0.5] is a middle. */
function handsOn({ page, board }, isTouch) {
  function locate(points) {
    return board.locator("svg").evaluate((svg, points) => {
      svg.scrollIntoView({ block: "center", behavior: "instant" });
      const side = svg.querySelector(".pk-square").getBBox().width;
      const onScreen = ([row, column]) => new DOMPoint(column * side, row * side).matrixTransform(svg.getScreenCTM());
      return points.map(onScreen).map(({ x, y }) => ({ x: Math.round(x), y: Math.round(y) }));
    }, points);
  }
  const button = (name) => page.locator(".tools").getByRole("button", { name, exact: true });
  const hands = {
    tool: (name) => (isTouch ? button(name).tap() : button(name).click()),
    async tap(point, options?) {
      const [{ x, y }] = await locate([point]);
      await (isTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y, options));
    },
    async drag(points, options?) {
      const [first, ...rest] = await locate(points);
      if (isTouch) {
        const session = await page.context().newCDPSession(page);
        const send = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
        await send("touchStart", first);
        for (const point of rest) await send("touchMove", point);
        return send("touchEnd");
      }
      await page.mouse.move(first.x, first.y);
      await page.mouse.down(options);
      for (const { x, y } of rest) await page.mouse.move(x, y);
      await page.mouse.up(options);
    },
    /** Starts in the top left cell. */
    async type(keys) {
      await board.locator(".pk-cell").first().focus();
      for (const key of keys.split(" ")) await page.keyboard.press(key.replace(/(Up|Down|Left|Right)$/, "Arrow$1"));
    },
    async enter(rows) {
      for (const [row, digits] of rows.split("/").entries()) {
        for (const [column, digit] of [...digits].entries()) {
          if (digit === ".") continue;
          await hands.tap([row + 0.5, column + 0.5]);
          await hands.tool(digit);
        }
      }
    },
  };
  return hands;
}

/** Points written as "row,column row,column"; `middles` takes whole cells. */
const corners = (text) => text.split(" ").map((point) => point.split(",").map(Number));
const middles = (text) => corners(text).map(([row, column]) => [row + 0.5, column + 0.5]);
const typed = (rows) =>
  rows
    .split("/")
    .map((row) => [...row].join(" Right "))
    .join(" Left Left Left Down ");

// Each answer can be checked against its clues by eye. `play` stops one move short, and `finish` makes that move.
// `rule` is the one that the first hint rests on, and `area` how many cells and lines that covers.
const GENRES = [
  {
    puzzle: "nqueens",
    input: "4",
    by: "keyboard",
    rule: /column|diagonal/,
    area: 0,
    play: ({ type }) => type("x Right Enter Down Right Right Space Down Left Left Left Enter"),
    finish: ({ type }) => type("Down Down Down Right Right q"),
  },
  {
    puzzle: "sudoku",
    input: "12.4/3..2/2.43/.321",
    by: "touch",
    rule: /box \d/,
    play: ({ enter }) => enter("..3./.41./.1.."),
    finish: ({ enter }) => enter("///4"),
  },
  {
    puzzle: "sudoku",
    variant: "Killer",
    input: "3 . 4 6\n5 5 . .\n. . 7 .\n4 5 . 1\n\n1 1 2 3\n4 5 2 3\n4 5 6 6\n7 8 8 9",
    by: "keyboard",
    rule: /the sum \d of the cage/,
    area: 1,
    play: ({ type }) => type(typed(SQUARE).slice(0, -2)),
    finish: ({ enter }) => enter("///...1"),
  },
  {
    puzzle: "sudoku",
    variant: "jigsaw",
    input: "12.4\n3.12\n2.43\n.321\n\naaab\ncabb\nccdb\ncddd",
    by: "mouse",
    rule: /region [a-d]/,
    play: ({ enter }) => enter("..3/.4/.1"),
    finish: ({ enter }) => enter("///4"),
  },
  {
    puzzle: "star-battle",
    input: "ABAA/AAAA/CCDD/CCDD",
    by: "touch",
    rule: /one star in each region/,
    area: 0,
    async play({ tool, drag, tap }) {
      await tool("Block");
      await drag(middles("1,0 1,2"));
      await tool("Place");
      for (const point of middles("0,1 1,3 2,0")) await tap(point);
    },
    marks: [".crossed", 3],
    finish: ({ tap }) => tap([3.5, 2.5]),
  },
  {
    // CCBAA / CBBAA / CCBBA
    puzzle: "polyomino",
    input: "3x5",
    "option.pieces": "##/##/#.,.##/##./.#.,#.#/###",
    by: "mouse",
    rule: /the covering rule/,
    area: 0,
    async play({ drag }) {
      await drag(middles("0,1 0,0 2,0 2,1"));
      await drag(middles("0,2 1,2 1,1 1,2 2,2 2,3"));
    },
    finish: ({ enter }) => enter("...A"),
  },
  {
    puzzle: "kenken",
    input: "2× . 3× 2÷\n1- 3- . .\n. . 12× .\n4 5+ . 1\n\nA A B C\nD E B C\nD E F F\nG H H I",
    by: "keyboard",
    rule: /the \d cage at row 4/,
    area: 1,
    play: ({ type }) => type(`Shift+Digit1 Shift+Digit2 ${typed(SQUARE).slice(0, -2)}`),
    finish: ({ type }) => type("Down Down Down Right Right Right 1"),
  },
  {
    puzzle: "kakuro",
    input: "- 4, 6,\n,3 0 0\n,7 0 0",
    by: "touch",
    rule: /the sum of \d/,
    play: ({ enter }) => enter("/.12/.3"),
    finish: ({ enter }) => enter("//..4"),
  },
  {
    // ### / #.. / #.#
    puzzle: "nonogram",
    input: "3x3:3/1/1.1/3/1/1.1",
    by: "mouse",
    rule: /the clue .* of (row|column)/,
    area: 3,
    async play({ drag }) {
      await drag(middles("1,1 1,2"), { button: "right" });
      await drag(middles("0,2 0,0 2,0"));
    },
    marks: [".pk-clear", 2],
    finish: ({ tap }) => tap([2.5, 2.5]),
  },
  {
    // The loop goes round every cell but the bottom left one.
    puzzle: "slitherlink",
    input: "32\n23",
    by: "touch",
    rule: /the \d in row|one loop/,
    async play({ drag, tap, tool }) {
      await tool("Cross out");
      await tap([1.9, 0.5]);
      await tool("Draw");
      await drag(corners("0,0 0,2 2,2 2,1 1,1 1,0"));
    },
    marks: [".pk-edge .pk-cross", 1],
    finish: ({ tap }) => tap([0.5, 0.3]),
  },
  {
    puzzle: "slitherlink",
    variant: "by keys",
    input: "3 - 3",
    by: "keyboard",
    rule: /the \d in row|one loop/,
    play: ({ type }) =>
      type(
        "Shift+Up Shift+Down Right Shift+Up Shift+Down Right Shift+Up Shift+Down Shift+Right Space Shift+Left Space Space",
      ),
    marks: [".pk-edge .pk-cross", 1],
    finish: ({ type }) => type("Shift+Left"),
  },
  {
    // Two bridges along the top and down the left, and one down the right.
    puzzle: "hashi",
    input: "4.3\n...\n2.1",
    by: "mouse",
    rule: /the 4 in row 1, column 1/,
    area: 3,
    async play({ drag, tap }) {
      await drag(middles("2,0 0,0 0,2 2,2"));
      await tap([0.5, 1.5]);
    },
    marks: [".pk-bridge[data-count='1']", 2],
    finish: ({ type }) => type("Shift+Down"),
  },
  {
    // 2## / .#1
    puzzle: "nurikabe",
    input: "2 - -\n- - 1",
    by: "touch",
    rule: /island/,
    area: 0,
    play: ({ drag }) => drag(middles("0,2 0,1")),
    finish: ({ tap }) => tap([1.5, 1.5]),
  },
];

test("every built-in puzzle is played", () => {
  const builtIn = JSON.parse(readFileSync(new URL("../../../../puzzles.json", import.meta.url), "utf8"));
  expect(new Set(GENRES.map(({ puzzle }) => puzzle))).toEqual(new Set(builtIn.map(({ name }) => name)));
});

inEachBrowser((open, { isFirefox }) => {
  for (const { variant = "", by, rule, area, play, marks, finish, ...fields } of GENRES) {
    test(`${`${fields.puzzle} ${variant}`.trim()} is hinted, and played to its end by ${by}`, async () => {
      const isPhone = by === "touch";
      const visit = await open(link(fields), isPhone ? PHONE : {});
      const { page, text, count, press } = visit;
      // Playwright sends Firefox no touches, so there a mouse plays on the phone's screen.
      const hands = handsOn(visit, isPhone && !isFirefox);
      await press("Hint");
      await text(".finding .rules").toMatch(rule);
      await count(".split .focus").toBeGreaterThan(0);
      if (area === undefined) await count(".split .rule").toBeGreaterThan(0);
      else await count(".split .rule").toBe(area);

      await play(hands);
      await text(".remaining").toBe("1 solution remains");
      if (marks) await count(marks[0]).toBe(marks[1]);
      await count(".message.good, .message.bad, .finding").toBe(0);
      await finish(hands);
      await text(".message.good").toBe("Solved. Well done!");
      if (!isPhone) return;
      const sizes = await page
        .locator(".tools [role=group] button")
        .evaluateAll((buttons) => buttons.flatMap(({ offsetWidth, offsetHeight }) => [offsetWidth, offsetHeight]));
      expect(Math.min(...sizes)).toBeGreaterThanOrEqual(40);
    });
  }

  test("a board too fine for a finger is enlarged, and scrolls within the page", async () => {
    const { page, count, cell, press, violations } = await open(link({ puzzle: "nqueens", input: 16 }), PHONE);
    await press("Enlarge");
    await cell(1, 13).focus();
    await page.keyboard.press("ArrowRight");
    const { x, y, width } = await cell(1, 14).evaluate((cell) => cell.getBoundingClientRect().toJSON());
    expect(x + width).toBeLessThanOrEqual(390);
    await page.mouse.click(x + width / 2, y + width / 2);
    await count('.pk-cell[data-row="0"][data-column="13"] .pk-text').toBe(1);
    expect(width).toBeGreaterThanOrEqual(44);
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBeLessThanOrEqual(390);
    expect(await violations()).toEqual([]);
  });
});
