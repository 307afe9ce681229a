import { expect, test } from "vitest";
import { inEachBrowser } from "./support/browsers.js";
import { link } from "./support/visit.js";

const THREE_FIGURES = /^(\D+[\d,.]+( \w+)? nodes){3}$/;

inEachBrowser((open, { isFirefox }) => {
  async function watch(fields, options) {
    const visit = await open(link({ puzzle: "nqueens", input: 6, run: "watch", ...fields }), options);
    const { page, eventually } = visit;
    const level = (depth) => page.locator(`.tree button[data-depth="${depth}"]`);
    return {
      ...visit,
      level,
      branch: (label) => page.locator(`.branch[aria-label^="${label}:"]`),
      /** Each button of a level, with what stands under it. */
      folds: (depth) =>
        eventually(() =>
          level(depth).evaluateAll((all) =>
            all.map((one) => `${one.textContent.trim()} ${one.dataset.fold ?? ""}`).join(" | "),
          ),
        ),
      figures: async () =>
        (await page.locator(".nodes").allInnerTexts()).map(
          (text) => Number(text.replace(/[^\d.]/g, "")) * (text.includes("million") ? 1e6 : 1),
        ),
    };
  }

  test("steps with reasons, links board and tree, plays on under a resting mouse, and ends on a solution", async () => {
    const { page, text, count, press, cell, branch, eventually } = await watch();
    await press("Step forward");
    await text(".narration").toBe("Try a queen in row 1, column 1.");
    await count(".branch.open").toBe(1);
    await count(".branch.waiting").toBe(5);
    await press("Step forward");
    await text(".narration").toMatch(/^Rule out .+: it clashes with a queen in row 1, column 1/);
    await count(".pk-cell.crossed").toBe(1);
    await press("Step back");
    await count(".pk-cell.crossed").toBe(0);

    await page.getByRole("slider").fill("12");
    await text(".totals").toContain("Step 12 ");
    await cell(6, 1).hover();
    await text(".branch.linked").toBe("1,1");
    await text(".narration").toMatch(/^Rule out .*column/);
    await branch("1,3").hover();
    await eventually(() => cell(1, 3).getAttribute("class")).toContain("focus");
    await cell(1, 1).click();
    await text(".totals").toContain("Step 1 ");

    await page.getByRole("button", { name: "Play" }).press("Enter");
    await cell(1, 1).hover({ position: { x: 9, y: 9 } });
    await text(".narration.bad").toMatch(/^Dead end: /);
    await press("Pause");
    await press("Rewind");
    await text(".totals").toBe("Step 0 · 0 nodes · 0 solutions");
    await page.getByLabel("Speed").selectOption("Fastest");
    await press("Play");
    await text(".narration.good").toMatch(/^The search is over: 4 solutions in \d+ nodes/);
    await count(".split .pk-text").toBe(6);
  });

  test("no control is offered until the first board has put it in its place", async () => {
    const { page, text, count, press } = await open(link({ puzzle: "nqueens", input: 6 }));
    await count(".split .pk-cell").toBe(36);
    await page.evaluate(`{
      const { postMessage } = Worker.prototype;
      const released = new Promise((resolve) => (window.release = resolve));
      Worker.prototype.postMessage = function (...message) {
        released.then(() => postMessage.apply(this, message));
      };
    }`);
    await press("Watch");
    await text(".narration").toBe("Replaying the search…");
    await count(".watch :is(button, input, select):visible").toBe(0);
    await page.evaluate("release()");
    await press("Step forward");
    await text(".narration").toBe("Try a queen in row 1, column 1.");
  });

  test("8 queens has the textbook's tree, half of which the mirror trick skips", async () => {
    const { page, text, count, press, folds, branch, figures, violations } = await watch({ input: 8, step: 7640 });
    await folds(0).toBe("1,1 ✓4 | 1,2 ✓8 | 1,3 ✓16 | 1,4 ✓18 | 1,5 ✓18 | 1,6 ✓16 | 1,7 ✓8 | 1,8 ✓4");
    await branch("1,8").click();
    await text(".narration.good").toMatch(/^A queen in row 1, column 8\. 4 solutions in/);
    await folds(1).toMatch(/^2,1 × \| 2,2 ✓2 \| 2,3 ✓1 \| 2,4 ✓1 \| 2,5 +\| 2,6 $/);

    await text(".modes").toMatch(THREE_FIGURES);
    const [none, mirror, all] = await figures();
    expect([2 * mirror, all < mirror]).toEqual([none, true]);
    for (const [mode, nodes] of [
      ["Whole group", all],
      ["Mirror trick", mirror],
    ]) {
      await page.getByRole("button", { name: mode }).click();
      await text(".totals").toContain("Step 0 ");
      await press("Go to the end");
      await text(".totals").toContain(`${nodes} nodes · 92 solutions`);
    }
    await folds(0).toBe("1,1 ✓4 | 1,2 ✓8 | 1,3 ✓16 | 1,4 ✓18 | 1,5 =18 | 1,6 =16 | 1,7 =8 | 1,8 =4");
    await count(".branch.skipped").toBe(4);
    await branch("1,6").click();
    await text(".narration").toContain("the mirror image of a queen in row 1, column 3, so it has 16 solutions too");
    expect(await violations()).toEqual([]);
  });

  test("the whole group's branches are told apart and explained, and keys reach them all", async () => {
    const { page, text, level, branch, eventually } = await watch({ input: 8, symmetry: "all", step: 1758 });
    await text(".totals").toContain("92 solutions");
    await level(0).first().focus();
    await page.keyboard.press("End");
    await text(".narration").toMatch(/^Neither a queen in row 1, column 1 nor any image of it/);
    await page.keyboard.press("Enter");
    await text(".glossary").toMatch(/\d,\d\+\d,\d ?means a queen in .* and a queen in .*, but no other image of them/);

    const labels = () => level(1).and(page.locator(".branch")).allInnerTexts();
    const earlier = level(1).and(page.locator(".pager", { hasText: "‹" }));
    const seen = await labels();
    const total = Number((await earlier.innerText()).replace(/\D/g, "")) + seen.length;
    while (seen.length < total) {
      await earlier.press("Enter");
      await eventually(async () => seen.includes((await labels())[0])).toBe(false);
      seen.unshift(...(await labels()));
    }
    expect(new Set(seen).size).toBe(total);
    expect(await page.evaluate("document.activeElement.dataset.depth")).toBe("1");
    await branch(seen[0]).click();
    await text(".branch.linked").toBe(seen[0]);
  });

  test("a failure says why and where, and a search with no guess says so", async () => {
    const { page, text, count, branch, press, eventually } = await watch({ symmetry: "all", step: 47 });
    await text(".narration").toMatch(/^Rule out .*: a look ahead shows that .* would leave /);
    /** Waits for the address first, which is written a moment after each step. */
    async function follow(fields) {
      const step = /[\d,]+/.exec(await page.locator(".totals").innerText())[0].replaceAll(",", "");
      await eventually(() => page.url()).toMatch(new RegExp(`#puzzle=.*step=${step}$`));
      await page.evaluate(`location.hash = "${new URLSearchParams({ run: "watch", ...fields })}"`);
    }

    await follow({ puzzle: "sudoku" });
    await text(".tree").toContain("solved without guessing");
    await press("Go to the end");
    await text(".narration.good").toContain("solved without guessing");

    await follow({ puzzle: "sudoku", input: 4, step: 40 });
    await text(".branch").toMatch(/^(\d,\d=\d ?)+$/);

    await follow({ puzzle: "nqueens", input: 6, step: 663 });
    await branch("1,6").click();
    await text(".narration.bad").toMatch(
      /^A queen in row 1, column 6\. Every way on fails.* would leave .*(row|column) \d/,
    );
    await count(".pk-cell.conflict").toBe(6);

    await follow({ puzzle: "nqueens", input: 400 });
    await text("[role=alert]").toBe("This board is too large to watch: it has more than 100,000 choices");
    await count(".branch, .totals").toBe(0);
  });

  test("a long search has estimates that compare, its far branches can be reached, and Stop ends a seek", async () => {
    const { page, text, press, paste, branch, figures, count } = await watch({ input: 14, step: 1 });
    await text(".modes").toMatch(THREE_FIGURES);
    await text(".nodes").toMatch(/^(about [^a]+){3}$/);
    await text(".mode-note").toContain("estimate");
    const [none, mirror, all] = await figures();
    expect([mirror < 0.6 * none, all < 0.6 * mirror]).toEqual([true, true]);

    await branch("1,14").click();
    await text(".narration").toContain("Replaying");
    await press("Stop");
    await press("Start again");
    await text(".totals").toContain("Step 0 ");

    // The page is read after every change to it, so that a figure which lingers for one frame is caught.
    await page.evaluate(`window.stale = [];
      new MutationObserver(() => {
        const isNew = location.hash.includes("input=5") || document.querySelectorAll(".watch .pk-cell").length === 25;
        if (isNew && /about/.test(document.querySelector(".modes")?.textContent)) stale.push(1);
      }).observe(document.body, { subtree: true, childList: true, characterData: true })`);
    await paste("5");
    await count(".watch .pk-cell").toBe(25);
    await press("Step forward");
    await branch("1,5").click();
    await text(".branch.open").toBe("1,5");
    expect(await page.evaluate("stale")).toEqual([]);
  });

  test("a phone shows the board, the tree and the controls at once, and a tap goes to a branch", async () => {
    const phone = { viewport: { width: 390, height: 720 }, hasTouch: !isFirefox };
    const { page, text, count, branch, eventually } = await watch({ input: 8, step: 150 }, phone);
    await count(".branch.open").toBeGreaterThan(1);
    const toolbar = await page.locator(".toolbar").boundingBox();
    for (const part of [".watch .pk-board", ".tree", ".transport", ".narration"]) {
      await eventually(async () => {
        const { x, y, width, height } = await page.locator(part).boundingBox();
        return y >= toolbar.height && y + height <= 720 && x + width <= 390;
      }).toBe(true);
    }
    expect((await page.locator(".watch .pk-board").boundingBox()).height).toBeGreaterThan(300);
    await branch("1,8")[isFirefox ? "click" : "tap"]();
    await text(".branch.open").toBe("1,8");
    await page.setViewportSize({ width: 320, height: 640 });
    await eventually(() => page.evaluate("document.documentElement.scrollWidth")).toBeLessThanOrEqual(320);
  });
});
