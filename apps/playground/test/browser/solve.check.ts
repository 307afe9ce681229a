import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { inEachBrowser } from "./support/browsers.js";
import { link } from "./support/visit.js";

const MARKUP = '<img src=x onerror="alert(1)"><script>alert(2)</script>';
const THIRD_SUDOKU = "3...9.2../.4.3....1/5.1....../...94..../.6......4/..8..3.7./7....2..8/..3.6.7../...8.9.5.";
const example = (name) => readFileSync(new URL(`../../../../docs/examples/${name}.js`, import.meta.url), "utf8");
const DOMINATION = `${example("queen-domination")}
import { definePuzzle, PuzzleKitError } from "@puzzle-kit/core";
${example("domination-puzzle")
  .replace(/^import .*$/gm, "")
  .replace(/examples: .*/, 'examples: ["5"],')}`;

const focused = (page) =>
  page.evaluate(
    "document.activeElement === document.body ? 'the page' : document.activeElement.ariaLabel ?? document.activeElement.textContent.trim()",
  );
const pixels = (text) => text.getAttribute("font-size") * text.getScreenCTM().a;

inEachBrowser((open) => {
  test("opens on a solution of 8 queens, which is told from the player's marks and stays while they fit it", async () => {
    const { page, text, count, cell, press } = await open("playground.html");
    await count(".split .pk-cell").toBe(64);
    await count(".suggested .pk-text").toBe(8);
    await text(".remaining").toBe("92 solutions");
    await text(".position").toBe("Solution 1 of 92");
    await page.locator(".suggested").first().click();
    await count(".suggested .pk-text").toBe(7);
    await count(".split .pk-text").toBe(8);
    await text(".board-title").toBe("A solution that fits your marks");
    await page.locator(".pk-cell:not(:has(.pk-text))").last().click();
    await text(".board-title").toBe("Your board");
    await count(".split .pk-text").toBe(2);

    await press("Clear");
    await cell(1, 1).click();
    await text(".remaining").toBe("4 solutions remain");
    await press("Random solution");
    await text(".chance").toBe("Every solution had the same chance.");
    await count(".suggested").toBe(7);
    await press("Hide the solution");
    await count(".split .pk-text").toBe(1);
    await text(".chance").toBe("");
  });

  test("queens are placed and squares blocked by mouse, with conflicts and the solutions that remain", async () => {
    const { text, count, cell, press } = await open(link({ puzzle: "nqueens", input: 8 }));
    await cell(1, 1).click();
    await text(".remaining").toBe("4 solutions remain");
    await cell(2, 5).click();
    await cell(8, 8).click();
    await count(".conflict").toBe(2);
    await text(".remaining").toBe("0 solutions remain");
    await press("Clear");
    await cell(3, 1).click();
    await cell(3, 6).click();
    await count(".conflict .pk-text").toBe(2);
    await press("Clear");
    await press("Block");
    await cell(1, 1).click();
    await text(".remaining").toBe("88 solutions remain");
    await cell(1, 1).click({ button: "right" });
    await text(".remaining").toBe("92 solutions");
  });

  test("digits are entered by keypad and by keyboard, and clues cannot be changed", async () => {
    const { page, text, count, cell } = await open(link({ puzzle: "sudoku", input: "1.../..2./.3../...4" }));
    await cell(1, 1).click();
    await page.keyboard.press("3");
    await text(".refusal").toBe("That cell is part of the puzzle.");
    await cell(1, 2).click();
    await page.getByRole("button", { name: "1", exact: true }).click();
    await text(".conflict").toBe("1 1");
    await cell(1, 2).click();
    await page.keyboard.press("2");
    await count(".conflict").toBe(0);
    await text(".remaining").toBe("1 solution remains");
  });

  test("regions bear the pasted board's labels, as hints do", async () => {
    const { text, cell, press } = await open(link({ puzzle: "star-battle", input: "z<zz/zzzz/7799/7799" }));
    await text(".remaining").toBe("1 solution");
    await text(".split .pk-label").toBe("z < 7 9");
    expect(await cell(3, 1).getAttribute("aria-label")).toContain("region 7");
    await press("Paint");
    await text(".swatch").toBe("7 9 < z");
  });

  test("regions are painted by dragging, as one step to undo, and are told apart without colour", async () => {
    const { page, text, cell, press, eventually } = await open(
      link({ puzzle: "star-battle", input: "AABB/AABB/CCDD/CCDD" }),
    );
    await text(".remaining").toBe("2 solutions");
    await press("Paint");
    await press("B");
    await cell(2, 2).hover();
    await page.mouse.down();
    await cell(2, 1).hover();
    await cell(1, 1).hover();
    await eventually(() => cell(1, 1).getAttribute("aria-label")).toContain("region B");
    await page.mouse.up();
    await text(".split .pk-label").toBe("B A C D");
    await text(".remaining").toBe("1 solution");
    await press("Undo");
    await text(".remaining").toBe("2 solutions");
    await eventually(() => cell(2, 2).getAttribute("aria-label")).toContain("region A");
  });

  test("hints point out a mistake, and then finish a puzzle", async () => {
    const input = "1.../..2./.3../...4";
    const { page, text, count, press } = await open(link({ puzzle: "sudoku", input, place: "1.4" }));
    await press("Hint");
    await count(".finding.bad").toBe(1);
    await press("Take the hint");
    await count(".split .pk-text").toBe(4);
    expect(await focused(page)).toBe("Hint");
    for (let filled = 5; filled <= 16; filled++) {
      await press("Hint");
      await text(".finding").toMatch(/row \d/i);
      await press("Take the hint");
      await count(".split .pk-text").toBe(filled);
    }
    await page.getByText("Solved").waitFor();
  });

  test.each([
    ["1.../..2./.3../...4", /exactly one solution, and is easy/, ".focus", 0],
    ["..43/3421/..34/4312", /more than one solution/, ".focus", 4],
    ["11../..../..../...2", /no solution/, ".conflict", 2],
  ])("Check explains %s", async (input, verdict, marked, cells) => {
    const { text, count, press } = await open(link({ puzzle: "sudoku", input }));
    await press("Check");
    await text(".finding").toMatch(verdict);
    await count(`.pk-cell${marked}`).toBe(cells);
    if (marked !== ".conflict") return;
    await press("Hint");
    await text(".finding").toMatch(
      /no solution has a 1 in row 1, column 1 and a 1 in row 1, column 2. Rule: (row|box) 1/i,
    );
  });

  test.each(["sudoku", "star-battle"])("a generated %s has one solution", async (puzzle) => {
    const { page, text, count, press } = await open(link({ puzzle }));
    await page.locator(".pk-cell").first().waitFor();
    await page.getByLabel("New size").fill("6");
    await press("Generate");
    await count(".split .pk-cell").toBe(36);
    await text(".remaining").toBe("1 solution");
  });

  test("classes are browsed with their images, which add up to every solution, and any board is a jump away", async () => {
    const { page, text, press, paste, eventually } = await open(link({ puzzle: "nqueens", input: 5 }));
    await page.getByLabel("One board per class").check();
    await text(".position").toBe("Class 1 of 2");
    const first = await page.locator(".images .board").count();
    await press("Next solution");
    await text(".position").toBe("Class 2 of 2");
    expect(first + (await page.locator(".images .board").count())).toBe(10);
    await eventually(() => focused(page)).toBe("Previous solution");

    await paste("8");
    await text(".classes").toBe("Symmetry sorts the 92 solutions into 12 classes.");
    await page.getByLabel("Go to class").fill("11");
    await press("Go");
    await text(".position").toBe("Class 11 of 12");
    await page.getByLabel("One board per class").uncheck();
    await page.getByLabel("Go to solution").fill("92");
    await press("Go");
    await text(".position").toBe("Solution 92 of 92");
  });

  test("one digit is pencilled or ruled out, by keypad and by keyboard, and is legible on a phone", async () => {
    const { page, text, count, cell, press, eventually } = await open(link({ puzzle: "sudoku", input: THIRD_SUDOKU }), {
      viewport: { width: 390, height: 720 },
    });
    const marks = () => eventually(async () => (await cell(1, 2).getAttribute("aria-label")).split(": ")[1]);
    await cell(1, 2).click();
    await press("Rule out");
    await press("7");
    await marks().toBe("one of 8");
    await press("Erase");
    await marks().toBe("empty");
    await press("Pencil");
    await page.keyboard.press("7");
    await marks().toBe("one of 7");
    expect(await page.locator(".pk-pencil-mark").evaluate(pixels)).toBeGreaterThanOrEqual(12);
    await press("9");
    await text(".refusal").toBe('A 9 in row 1, column 2 would break "row 1".');
    await press("Place");
    await page.keyboard.press("Shift+Digit8");
    await marks().toBe("one of 7 8");
    await count(".refusal").toBe(0);
    await page.keyboard.press("Space");
    await text(".tools [aria-pressed=true]").toBe("Pencil");
  });

  test("a best answer improves on the board, is kept unproved on Stop, and is proved where that is quick", async () => {
    const { page, text, press, paste } = await open(link({ code: DOMINATION }));
    await press("Run");
    await text(".outcome").toContain("domination");
    await press("Solve");
    const queens = async () => (await page.locator(".split .rows").innerText()).split("Q").length - 1;
    // OEIS A075458.
    await text(".verdict").toBe("Proved best: no value is lower.");
    await text(".best-value").toBe("Lowest value 3");
    expect(await queens()).toBe(3);

    await page.evaluate(`window.titles = new Set();
      const title = document.querySelector(".board-title");
      new MutationObserver(() => titles.add(title.textContent)).observe(title, { childList: true, characterData: true, subtree: true })`);
    await paste("7");
    await text(".board-title").toBe("The best: 4");
    expect(await page.evaluate("[...titles].join()")).toMatch(/^Your board,Best so far: ([5-9]|\d\d),.*The best: 4$/);

    await paste("18");
    await text(".verdict").toBe("Best so far, not proved. Searching for a lower value…");
    await press("Stop");
    await text(".verdict").toBe("Best so far, not proved. There may be a lower value.");
    await text(".board-title").toBe(`Best so far: ${await queens()}`);
    await page.locator(".best").getByRole("button", { name: "Start again" }).click();
    await text(".verdict").toContain("Searching");
    expect(await focused(page)).not.toBe("the page");
    await press("Stop");
  });

  test("examples, options and pieces come from the plugin", async () => {
    const { page, text, count, cell, press } = await open(link({ puzzle: "nqueens", input: 10 }));
    await page.getByLabel("variant").selectOption("amazons");
    await text(".remaining").toBe("4 solutions");
    await press("Polyominoes");
    await page.getByLabel("Example").selectOption({ label: "Pentominoes, 3x20" });
    await text(".remaining").toBe("8 solutions");
    await cell(1, 1).click();
    await page.keyboard.press("u");
    await count(".split .pk-text").toBe(5);
  });

  test("edges and shading are played by mouse and by keyboard", async () => {
    const code = readFileSync(new URL("../../../cli/test/fences.js", import.meta.url), "utf8");
    const { page, board, text, count, cell, press, violations } = await open(link({ code }));
    await press("Run");
    await text(".outcome").toContain("1 solution");
    await press("Solve");
    const edge = (from, to) => board.locator(`.pk-edge[data-from="${from}"][data-to="${to}"]`);
    await edge("2,0", "2,1").click({ button: "right" });
    await count(".pk-edge .pk-cross").toBe(1);
    await edge("0,0", "0,1").click();
    await count(".pk-stroke").toBe(1);
    await cell(1, 1).click();
    await count(".pk-shaded").toBe(1);
    expect(await cell(1, 1).getAttribute("aria-label")).toContain("shaded, edge up drawn");
    const keys = "Shift+ArrowLeft Shift+ArrowDown ArrowRight Enter Shift+ArrowUp Shift+ArrowRight Shift+ArrowDown";
    for (const key of keys.split(" ")) await page.keyboard.press(key);
    await text(".message.good").toContain("Solved");
    expect(await violations()).toEqual([]);
  });

  test("a bad paste gets its line and cause, markup stays text, and a good paste recovers", async () => {
    const { text, count, paste } = await open(link({ puzzle: "sudoku" }));
    await paste("1...\n..2.\n.3.\n...4");
    await text("[role=alert]").toMatch(/^Line 3 of the input: /);
    await paste(MARKUP);
    await text("[role=alert]").toMatch(/^(?!Line 3)./);
    await count(".pk img, .pk script").toBe(0);
    await paste("\uFEFFMy puzzle\r\n1...\r\n..2.\r\n.3..\r\n...4\r\n");
    await text(".remaining").toBe("1 solution");
  });

  test("a board of 1,000 queens is drawn as dots, and one past the limit is refused", async () => {
    const { page, text, eventually, paste, press } = await open(link({ puzzle: "nqueens", input: 1000 }));
    await eventually(async () => (await page.locator(".dots path").getAttribute("d")).split("M").length - 1).toBe(1000);
    await press("Stop");
    await paste("1000000000");
    await text("[role=alert]").toMatch(/3,?000/);
  });

  test("a count out of reach still offers a solution, which is not called uniform", async () => {
    const { page, text, count, press, eventually } = await open(link({ puzzle: "nqueens", input: 30 }));
    await press("Random solution");
    await text(".chance").toMatch(/^Not uniform/);
    await count(".suggested .pk-text").toBe(30);
    await press("Count them all");
    await eventually(() => focused(page)).toBe("The count");
    await press("Stop");
  });

  test("a saved board has its pencil marks", async () => {
    const { text, saved } = await open(link({ puzzle: "sudoku", input: "1.../..2./.3../...4", block: "1.4" }));
    await text(".split .pk-pencil-mark").toBe("2");
    const { text: svg } = await saved("Save as SVG");
    expect(svg.match(/(?<=>)\d(?=<\/text>)/g).join("")).toBe("12234");
    expect(svg).toMatch(/font-size="1\d"[^>]*>2</);
  });

  test("a board is saved as SVG", async () => {
    const { count, saved } = await open(link({ puzzle: "sudoku", input: "1.../..2./.3../...4", place: "1.2" }));
    await count(".split .pk-text").toBe(5);
    const { name, text: svg } = await saved("Save as SVG");
    expect(name).toBe("board.svg");
    expect([...svg.matchAll(/>(\d)<\/text>/g)].map(([, digit]) => digit).join("")).toBe("12234");
  });
});
