import { expect, test } from "vitest";
import { inEachBrowser } from "./support/browsers.js";
import { link } from "./support/visit.js";

inEachBrowser((open) => {
  const watch = (fields) => open(link({ puzzle: "nqueens", input: 6, run: "watch", ...fields }));

  test("steps, gives each removal's reason, rewinds, plays and pauses", async () => {
    const { page, text, count, press } = await watch();
    await press("Step forward");
    await text(".narration").toMatch(/^Try a queen/);
    await count(".branch.open").toBe(1);
    await press("Step forward");
    await text(".narration").toMatch(/^Rule out .+: .+/);
    await count(".pk-cell.crossed").toBe(1);
    await press("Step back");
    await count(".pk-cell.crossed").toBe(0);
    await press("Play");
    await count(".branch.failed").toBeGreaterThan(0);
    await press("Pause");
    await press("Rewind");
    await text(".totals").toBe("Step 0 · 0 nodes · 0 solutions");
    await page.getByLabel("Speed").selectOption("Fastest");
    await press("Play");
    await text(".narration").toContain("The search is over");
    await text(".totals").toContain("4 solutions");
  });

  test("each symmetry finds all 92 solutions, in fewer nodes than none", async () => {
    const { page, text, count } = await watch({ input: 8 });
    await text(".modes").toMatch(/^(\D+[\d,]+ nodes){3}$/);
    const [none, mirror, all] = (await page.locator(".nodes").allInnerTexts()).map((nodes) =>
      Number(nodes.replace(/\D/g, "")),
    );
    expect(mirror).toBeLessThan(0.6 * none);
    expect(all).toBeLessThan(mirror);
    for (const [mode, nodes] of [
      ["No symmetry", none],
      ["Mirror trick", mirror],
      ["Whole group", all],
    ]) {
      await page.getByRole("button", { name: mode }).click();
      await text(".totals").toContain("Step 0 ");
      await page.getByRole("slider").press("End");
      await text(".totals").toContain(`${nodes.toLocaleString("en")} nodes · 92 solutions`);
      await count(".branch.skipped").toSatisfy((skipped) => skipped > 0 === (mode !== "No symmetry"));
    }
  });

  test("the board and the tree are linked both ways", async () => {
    const { page, text, count, cell, eventually } = await watch({ step: 12 });
    await cell(6, 1).hover();
    await text(".branch.linked").toBe("1,1");
    await text(".narration").toMatch(/^Rule out .*column/);
    await page.locator(".branch").first().hover();
    await eventually(() => cell(1, 1).getAttribute("class")).toContain("focus");
    await cell(1, 1).click();
    await text(".totals").toContain("Step 1 ");
    await page.getByRole("slider").press("End");
    await text(".totals").toContain("4 solutions");
    await page.locator(".branch.solved").first().click();
    await text(".totals").toContain("1 solution");
    await count(".split .pk-text").toBe(6);
  });

  test("Stop ends a seek far into a trace", async () => {
    const { page, text, press } = await watch({ input: 30, step: 1e14 });
    await page.getByText("Replaying").waitFor();
    await press("Stop");
    await press("Start again");
    await text(".totals").toContain("Step 0 ");
  });
});
