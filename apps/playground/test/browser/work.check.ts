import nqueens from "@puzzle-kit/nqueens";
import { expect, test } from "vitest";
import { inEachBrowser } from "./support/browsers.js";
import { editing } from "./support/editor.js";
import { follow } from "./support/follow.js";
import { link } from "./support/visit.js";

const SMALL = "1...\n..2.\n.3..\n...4";
/** The address holds the marks, whichever way the board draws them. */
const fieldOf = (page, name) => new URLSearchParams(new URL(page.url()).hash.slice(1)).get(name);

/** A visit, with what these tests keep asking of it. */
function working(visitor) {
  const { page, eventually } = visitor;
  return {
    ...visitor,
    box: page.getByLabel("Size, or a pasted puzzle"),
    ...editing(page),
    field: (name) => eventually(() => fieldOf(page, name)),
    example: (label) => page.getByLabel("Example").selectOption({ label }),
    go: (path) => follow(page, path),
    /** A new tab has the drafts, but no record of its own. */
    async asNewTab(path) {
      await page.goto(new URL("limits.html", page.url()).href);
      await page.evaluate("sessionStorage.clear()");
      await page.goto(new URL(path, page.url()).href);
    },
  };
}

inEachBrowser((open) => {
  test("marks stay while the puzzle is the same, and every change can be undone", async () => {
    const { page, box, text, count, press, paste, field, example, eventually } = working(
      await open(link({ puzzle: "sudoku", input: SMALL, place: "1.2_2.4" })),
    );
    const isMarked = async () => {
      await field("input").toBe(SMALL);
      await field("place").toBe("1.2_2.4");
      await text(".remaining").toBe("1 solution remains");
    };
    await isMarked();
    await paste("1.....2..3.....4 ");
    await field("input").toBe("1.....2..3.....4 ");
    await field("place").toBe("1.2_2.4");
    await paste("1...\n..2.\n.3.");
    await text("[role=alert]").toContain("Line 3");
    await paste("1...\n..2.\n.3..\n....");
    await field("place").toBe(null);
    await paste(SMALL);
    await isMarked();

    // In the box, the keys are the browser's own.
    await box.blur();
    await example("Killer");
    await count(".split .pk-cell").toBe(81);
    await box.dispatchEvent("keydown", { key: "z", ctrlKey: true });
    await eventually(() => box.inputValue()).toContain("10 8 . 17");
    await page.keyboard.press("Control+z");
    await isMarked();
    await page.keyboard.press("Control+Shift+Z");
    await count(".split .pk-cell").toBe(81);
    await page.keyboard.press("Meta+z");
    await isMarked();
    await page.keyboard.press("Control+y");
    await count(".split .pk-cell").toBe(81);
    await press("Undo");
    await isMarked();

    for (const button of ["Generate", "Clear", "Hashi"]) {
      await press(button);
      await field("place").toBe(null);
      await press("Undo");
      await isMarked();
    }
    for (const button of ["Generate", "Clear"]) {
      await press(button);
      await field("place").toBe(null);
      await page.evaluate("history.back()");
      await isMarked();
    }
    await press("N-Queens");
    await field("input").toBe(nqueens.examples[0]);
    await press("Sudoku");
    await isMarked();
    await press("Clear");
    await page.reload();
    await press("Undo");
    await isMarked();
  });

  test("a board survives the page's own links, a reload and a new tab, and leaks into no link", async () => {
    const { page, text, cell, press, field, go, asNewTab } = working(
      await open(link({ puzzle: "nqueens", input: 10, "option.variant": "toroidal" })),
    );
    await page.getByLabel("variant").selectOption("amazons");
    await text(".remaining").toBe("4 solutions");
    await cell(1, 3).click();
    await text(".remaining").toBe("1 solution remains");
    for (const selector of [".VPNavBarMenuLink[href*=playground]", ".vp-doc .header-anchor", ".VPSkipLink"]) {
      await page.locator(selector).first().dispatchEvent("click");
      await page.reload();
      await text(".remaining").toBe("1 solution remains");
    }

    await asNewTab(link({ puzzle: "nqueens" }));
    await text(".remaining").toBe("92 solutions");
    await asNewTab("playground.html");
    await text(".remaining").toBe("1 solution remains");
    await go(link({ input: 6 }));
    await text(".remaining").toBe("4 solutions");
    await field("option.variant").toBe(null);
    await press("Back to your own work");
    await field("place").toBe("0.2");

    // Even work on another's board leaves the reader's own on the shelf.
    await asNewTab(link({ input: 6 }));
    await cell(1, 2).click();
    await text(".remaining").toBe("1 solution remains");
    await asNewTab("playground.html");
    await field("input").toBe("6");
    await page.getByText("Your drafts (2)").click();
    await press("N-Queens: Ten amazons");
    await field("place").toBe("0.2");
    await press("Delete N-Queens: 6");
    await text(".drafts summary").toBe("Your drafts (1)");
  });

  test("code survives other pages, other views, the template and another's link, and never runs unasked", async () => {
    // Too narrow for VitePress's outline, whose timer throws if its page is left at once.
    const viewport = { width: 940, height: 860 };
    const { page, type, text, count, press, go, asNewTab } = working(await open(link({ run: "write" }), { viewport }));
    const isMine = () => text(".cm-content").toBe("console.log(6 * 7);");
    await type("console.log(6");
    await page.keyboard.press("End");
    await page.keyboard.type(" * 7);");
    await isMine();
    await page.evaluate(`document.querySelector(".vp-doc a[href*=limits]").click()`);
    await text("h1").toContain("Limits");
    await page.evaluate("history.back()");
    await isMine();
    await press("Solve");
    await page.reload();
    await text(".remaining").toBe("92 solutions");
    await press("Write");
    await isMine();

    // The typing was one step, and to replace it all is another.
    await type("throw 1;");
    await press("Undo");
    await isMine();
    await press("Undo");
    await text(".cm-content").toContain("definePuzzle");
    await press("Redo");
    await isMine();

    await go(link({ code: "console.log('theirs')" }));
    await text(".cm-content").toBe("console.log('theirs')");
    await press("Undo");
    await isMine();
    await asNewTab(link({ run: "write" }));
    await text(".cm-content").toContain("definePuzzle");
    await asNewTab(link({ code: "console.log('theirs')" }));
    await text(".cm-content").toBe("console.log('theirs')");
    await asNewTab("playground.html");
    await isMine();
    await count("iframe, .output").toBe(0);
  });

  test("code that has been edited since it ran is said to be so, and Share has the new code", async () => {
    const { page, editor, text, count, press, field } = working(await open(link({ run: "write" })));
    await press("Run");
    await text(".outcome").toContain("116");
    await press("Count");
    await text(".total").toBe("116");
    await count(".outdated").toBe(0);
    await press("Write");
    await editor.press("Control+End");
    await page.keyboard.type("// newer");
    await press("Count");
    await text(".outdated").toContain("changed the code");
    await field("run").toBe("count");
    await field("code").toContain("// newer");
  });

  test("two tabs keep each other's drafts", async () => {
    const { page, text, cell } = await open(link({ input: 5 }));
    const other = await page.context().newPage();
    await other.goto(new URL(link({ input: 6 }), page.url()).href);
    await other.locator('.split .grid-board [aria-label^="Row 1, column 2:"]').click();
    await page.bringToFront();
    await text(".drafts summary").toBe("Your drafts (1)");
    await text(".remaining").toBe("10 solutions");
    await cell(1, 1).click();
    await text(".drafts summary").toBe("Your drafts (2)");
    await other.reload();
    await other.getByText("1 solution remains").waitFor();
    expect(fieldOf(other, "input")).toBe("6");
  });

  test("storage that is damaged, full or blocked breaks nothing", async () => {
    const { page, text, cell, press, go } = working(await open("limits.html"));
    await page.evaluate(`localStorage.setItem("puzzle-kit.drafts.1", '["puzzle=sud');
      sessionStorage.setItem("puzzle-kit.tab.1", '{"address":"","steps":[],"at":3}')`);
    await page.goto(new URL("playground.html", page.url()).href);
    await text(".position").toContain("Solution 1");
    for (const fault of [
      `Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError"); }`,
      `for (const name of ["localStorage", "sessionStorage"])
         Object.defineProperty(window, name, { get() { throw new DOMException("blocked", "SecurityError"); } })`,
    ]) {
      await go(link({ input: 5 }));
      await text(".remaining").toBe("10 solutions");
      await page.evaluate(`${fault}; undefined`);
      await cell(1, 1).click();
      await text(".remaining").toBe("2 solutions remain");
      await text(".aside").toContain("keeps no draft");
      await press("Undo");
      await text(".remaining").toBe("10 solutions");
    }
  });
});
