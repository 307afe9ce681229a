import { expect, test } from "vitest";
import { inEachBrowser } from "./support/browsers.js";
import { link } from "./support/visit.js";

// The totals and classes are OEIS A000170 and A002562.
inEachBrowser((open, { isFirefox, openWithGpu }) => {
  test("both methods give the published total and classes", async () => {
    const { page, text } = await open(link({ puzzle: "nqueens", input: 13, run: "count", classes: 1 }));
    await text(".count [role=status]").toBe("73,712 solutions in 9,233 classes");
    const special = await page.locator(".facts dd").nth(2).innerText();
    expect(special).toBe("The puzzle's own method: colour split");
    await page.getByLabel("Use the general search").check();
    await text(".facts").toSatisfy((facts) => facts.includes("Method") && !facts.includes(special));
    await text(".count [role=status]").toBe("73,712 solutions in 9,233 classes");
  });

  test.each([
    [{ puzzle: "nqueens", input: 3 }, "0"],
    [{ puzzle: "nqueens", input: 8, block: "0.0" }, "88"],
  ])("%o counts %s", async (fields, total) => {
    const { text } = await open(link({ ...fields, run: "count" }));
    await text(".total").toBe(total);
  });

  test("a huge total stays whole at 320 pixels, and offers a uniform draw that goes with its input", async () => {
    const { page, text, count, press, paste } = await open(link({ puzzle: "sudoku", input: 6, run: "count" }), {
      viewport: { width: 320, height: 720 },
    });
    const lines = () =>
      page.locator(".total").evaluate((total) => {
        const groups = [...total.childNodes].filter((node) => node.data);
        const tops = groups.map((group) => {
          const range = document.createRange();
          range.selectNode(group);
          return [...range.getClientRects()].map(({ top }) => Math.round(top));
        });
        return { lines: new Set(tops.flat()).size, brokenGroups: tops.filter((own) => new Set(own).size > 1).length };
      });
    await text(".total").toBe("28,200,960");
    expect(await lines()).toEqual({ lines: 1, brokenGroups: 0 });
    await press("Random solution");
    await text(".chance").toBe("Every solution had the same chance.");
    await text(".count .pk-text").toSatisfy((digits) =>
      digits.match(/(\d ?){6}/g).every((row) => [...row.replaceAll(" ", "")].sort().join("") === "123456"),
    );
    await paste("4");
    await text(".total").toBe("288");
    await count(".count .pk-text").toBe(0);

    // The domino tilings of a 12x12 board, OEIS A004003.
    const dominoes = { puzzle: "polyomino", input: "12x12", "option.pieces": "##", "option.unlimited": true };
    await page.goto(new URL(link({ ...dominoes, run: "count" }), page.url()).href);
    await text(".total").toBe("53,060,477,521,960,000");
    expect((await lines()).brokenGroups).toBe(0);
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBeLessThanOrEqual(320);
  });

  test("the graphics card is offered only where there is one", async () => {
    const { page, text } = await open(link({ puzzle: "nqueens", input: 8, run: "count" }));
    await text(".total").toBe("92");
    expect(await page.getByLabel("graphics card").count()).toBe(0);
  });

  test.skipIf(isFirefox)(
    "both kernels count on the graphics card, which is named, and a model that neither takes is refused",
    async () => {
      const { page, text, paste } = await openWithGpu(link({ puzzle: "nqueens", input: 9, run: "count", classes: 1 }));
      await page.getByLabel("Count on the graphics card").check();
      await text(".facts").toMatch(/units on .*swiftshader.*own method: colour split/i);
      await text(".count [role=status]").toBe("352 solutions in 46 classes");
      await page.getByLabel("Use the general search").check();
      await text(".facts").toMatch(/units on .*swiftshader.*search/i);
      await text(".count [role=status]").toBe("352 solutions in 46 classes");
      await paste("40");
      await text(".count .message").toContain("No GPU kernel takes this count");
    },
  );

  test("a long count uses every core and shows the time left, and Stop ends its workers with no total", async () => {
    const { page, text, count, press, paste, eventually } = await open(
      link({ puzzle: "nqueens", input: 22, run: "count" }),
    );
    const cores = await page.evaluate("navigator.hardwareConcurrency");
    await text(".count .note").toMatch(new RegExp(`About .+ left .* ${cores} worker`));
    await press("Stop");
    await text(".count .message").toContain("Stopped");
    await count(".total").toBe(0);
    await eventually(() => page.workers().length).toBe(0);
    await press("Start again");
    await count(".count progress").toBe(1);
    expect(await page.evaluate("document.activeElement.closest('.count') !== null")).toBe(true);
    await paste("9");
    await text(".total").toBe("352");
  });
});
