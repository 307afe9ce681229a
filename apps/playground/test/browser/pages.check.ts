import { expect, test } from "vitest";
import { inEachBrowser } from "./support/browsers.js";
import { link } from "./support/visit.js";

const PAGES = [
  ["", ".live .pk-cell"],
  ["writing-a-puzzle.html", "h1"],
  ["command-line.html", "h1"],
  ["api/core/functions/definePuzzle.html", "h1"],
  [link({ classes: 1, solution: 1 }), ".images .board"],
  [link({ puzzle: "sudoku" }), ".keypad"],
  [link({ puzzle: "star-battle", solution: 1 }), ".pk-text"],
  [link({ run: "watch", symmetry: "all", step: 900 }), ".branch"],
  [link({ run: "count" }), ".total"],
  [link({ run: "write" }), ".cm-line"],
];

inEachBrowser((open) => {
  test("the home page shows a live board and the headline figures", async () => {
    const { text, count } = await open("");
    await count(".live .pk-cell").toBe(64);
    await text(".live figcaption").toMatch(/from [1-9]\d* node/);
    await text(".vp-doc table").toMatch(/\d/);
    // VitePress includes the whole of a page whose region it cannot find.
    await count(".vp-doc h1").toBe(0);
  });

  test("on a phone, nothing covers Stop once the page has scrolled", async () => {
    const { page, count } = await open(link({}), { viewport: { width: 390, height: 600 } });
    await count(".split .pk-cell").toBeGreaterThan(0);
    await page.evaluate("scrollTo(0, 400)");
    await count(".VPLocalNav").toBe(1);
    const { x, y, width, height } = await page.locator(".stop").boundingBox();
    const onTop = `document.elementFromPoint(${x + width / 2}, ${y + height / 2})?.textContent`;
    expect(await page.evaluate(onTop)).toContain("Stop");
  });

  test("search finds an export's page, which has its example and what it throws", async () => {
    const { page, text } = await open("getting-started.html");
    await page.getByRole("button", { name: "Search" }).click();
    await page.locator("#localsearch-input").fill("definePuzzle");
    await page.locator('.results a[href*="functions/definePuzzle"]').first().click();
    await text("h1").toContain("definePuzzle");
    await text("main").toMatch(/Throws.*Example|Example.*Throws/);
    await text("main pre").toContain("apiVersion: 1");
  });

  test("the reference is grouped by task, and a page says once what is thrown", async () => {
    const { page, text, count } = await open("api/core/");
    await text("main h2").toMatch(/^Define a model.*Count and sample/);
    await page.locator("main").getByRole("link", { name: "count", exact: true }).first().click();
    await text("h1").toContain("count()");
    await count('main [id^="throws"]').toBe(1);
  });

  test("copying a console block takes its commands alone", async () => {
    const { page, eventually } = await open("command-line.html");
    await page.evaluate("navigator.clipboard.writeText = async (text) => { window.copied = text; }");
    const block = page.locator(".language-console").first();
    const lines = (await block.locator("code").textContent()).split("\n");
    const commands = lines.filter((line) => line.startsWith("$ ")).map((line) => line.slice(2));
    expect(lines.length).toBeGreaterThan(commands.length);
    await eventually(async () => {
      await block.locator("button.copy").dispatchEvent("click");
      return page.evaluate("window.copied");
    }).toBe(commands.join("\n"));
  });

  test.each([
    ["light", 1280],
    ["dark", 390],
  ])("in %s at %i pixels, no page overflows or has a serious axe violation", async (colorScheme, width) => {
    const { page, violations } = await open("", {
      colorScheme,
      viewport: { width, height: 860 },
      reducedMotion: "reduce",
    });
    const home = page.url();
    for (const [path, ready] of PAGES) {
      await page.goto(home + path);
      await page.locator(ready).first().waitFor();
      expect.soft(await violations(), path).toEqual([]);
      expect.soft(await page.evaluate("document.documentElement.scrollWidth"), path).toBeLessThanOrEqual(width);
    }
  });
});
