import { expect, test } from "vitest";
import { inEachBrowser } from "./support/browsers.js";
import { follow } from "./support/follow.js";
import { link } from "./support/visit.js";

// People keep links, so these must work in every later version. Add to the list, and never edit it.
const LINKS = [
  ["puzzle=nqueens&input=14&run=count", ".total", "365,596"],
  ["puzzle=nqueens&input=8&run=count&classes=1&method=search", ".unit", "solutions in 12 classes"],
  ["puzzle=nqueens&input=8&place=0.0_1.4&block=2.6", ".remaining", "1 solution remains"],
  ["puzzle=nqueens&input=10&option.variant=amazons&solution=4", ".position", "Solution 4"],
  ["puzzle=nqueens&input=4..6&instance=2", ".remaining", "10 solutions"],
  ["puzzle=nqueens&input=6&run=watch&symmetry=mirror&order=any&step=9", ".totals", "Step 9 "],
  ["puzzle=sudoku&input=1...%0A..2.%0A.3..%0A...4&place=1.2", ".remaining", "1 solution remains"],
  ["puzzle=star-battle&input=AABB/AABB/CCDD/CCDD&paint=0.0.1_1.0.1_1.1.1", ".remaining", "1 solution"],
  ["puzzle=polyomino&input=2x4&option.pieces=%23%23&option.unlimited=true", ".remaining", "5 solutions"],
  ["run=write&code=console.log%281+%2B+1%29", ".cm-content", "console.log(1 + 1)"],
];

inEachBrowser((open) => {
  test.each(LINKS)("#%s", async (fragment, selector, expected) => {
    const { text } = await open(`playground.html#${fragment}`);
    await text(selector).toContain(expected);
  });

  test("the address follows the board, and Share copies it", async () => {
    const permissions = ["clipboard-read", "clipboard-write"];
    const { page, text, cell, press, eventually } = await open("playground.html", { permissions });
    await cell(1, 1).click();
    await eventually(() => new URL(page.url()).hash).toBe("#puzzle=nqueens&input=8&place=0.0");
    await press("Share");
    await text(".toast").toBe("Link copied.");
    expect(await page.evaluate("navigator.clipboard.readText()")).toBe(page.url());
    await page.reload();
    await text(".remaining").toBe("4 solutions remain");
  });

  test("a link on the page is followed in place, and one to a heading leaves the board alone", async () => {
    const { page, text } = await open("playground.html");
    await text(".remaining").toBe("92 solutions");
    await page.getByRole("link", { name: "run=count" }).click();
    await text(".total").toBe("365,596");
    await page.evaluate(
      "new Promise((resolve) => { onhashchange = () => setTimeout(resolve); location.hash = 'links'; })",
    );
    await text(".total").toBe("365,596");
  });

  test("code from a link never runs until Run is pressed, even after other code has", async () => {
    const { page, text, count, press } = await open(link({ run: "write" }));
    await press("Run");
    await text(".outcome").toContain("116");
    await follow(page, link({ puzzle: "editor", run: "count", code: "console.log('ran')" }));
    await text(".cm-content").toBe("console.log('ran')");
    await press("Count");
    await text(".message").toContain("Press Run");
    await press("Write");
    await count("iframe, .output").toBe(0);
    await press("Run");
    await text(".output").toBe("ran");
  });

  test("a link to the editor's puzzle keeps its input and marks", async () => {
    const { page, text, press, paste, cell, eventually } = await open(link({ run: "write" }));
    await press("Run");
    await text(".outcome").toContain("116");
    await press("Solve");
    await paste("3");
    await text(".remaining").toBe("4 solutions");
    await cell(1, 1).click();
    await eventually(() => page.url()).toContain("place=0.0");
    await page.reload();
    await press("Run");
    await text(".outcome").toBe("costas 3 has 4 solutions.");
    await press("Solve");
    await text(".remaining").toBe("1 solution remains");
  });

  test.each([
    [{ puzzle: "<img src=x onerror=alert(1)>" }, "<img src=x onerror=alert(1)>"],
    [{ "option.<img src=x onerror=alert(1)>": "1" }, "option"],
    [{ "option.given": "<img src=x onerror=alert(1)>" }, "img"],
    [{ place: "99.99" }, "not on this board"],
  ])("the bad link %o gets a message", async (fields, message) => {
    const { text, count } = await open(link(fields));
    await text("[role=alert]").toContain(message);
    await count(".pk img").toBe(0);
  });
});
