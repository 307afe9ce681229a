import { readFileSync } from "node:fs";
import { join } from "node:path";
import { generate, parseInstances } from "@puzzle-kit/core";
import starBattle from "@puzzle-kit/star-battle";
import sudoku from "@puzzle-kit/sudoku";
import { expect, inject, test } from "vitest";
import { inEachBrowser } from "./support/browsers.js";
import { follow } from "./support/follow.js";
import { link } from "./support/visit.js";

const GENRES = JSON.parse(readFileSync(new URL("../../../../puzzles.json", import.meta.url), "utf8"));
const SMALL = "1...\n..2.\n.3..\n...4";
/** For each genre, a puzz.link address if it has any or else a drawing, with its board's cells and its solutions. */
const PASTES = {
  nqueens: [".Q..\n....\n....\n....", 16, "1 solution"],
  sudoku: ["https://puzz.link/p?sudoku/4/4/1k2h3k4", 16, "1 solution"],
  "star-battle": ["https://puzz.link/p?starbattle/6/6/1/h9kssi8bh10c", 36, "1 solution"],
  polyomino: [`${"#".repeat(20)}\n`.repeat(3), 60, "8 solutions"],
  kenken: ["http://pzv.jp/p.html?factors/4/4/bqgkng-2092c-103", 16, "1 solution"],
  kakuro: ["http://pzv.jp/p.html?kakuro/6/6/lb079riclabn5hle0r.0alcPQ7fK6Jg", 49, "1 solution"],
  nonogram: ["https://puzz.link/p?nonogram/4/1/11g112", 4, "1 solution"],
  slitherlink: ["https://puzz.link/p?slither/3/1/8d", 3, "1 solution"],
  hashi: ["https://puzz.link/p?hashi/3/3/3g3i1g1", 9, "1 solution"],
  nurikabe: ["https://puzz.link/p?nurikabe/3/2/2j1", 6, "1 solution"],
};

const fieldOf = (page, name) => new URLSearchParams(new URL(page.url()).hash.slice(1)).get(name);
const boxOf = (page) => page.getByLabel("Size, or a pasted puzzle");
const example = (page, label) => page.getByLabel("Example").selectOption({ label });

/** Playwright cannot fill a number field in Firefox. */
async function retype(field, text) {
  await field.press("Control+a");
  await field.pressSequentially(text);
}

/** Firefox gives a made-up event no clipboard, so the event is given one. */
function pasteOn(locator, clipboard) {
  return locator.evaluate((target, types) => {
    const event = new Event("paste", { bubbles: true, cancelable: true });
    target.dispatchEvent(Object.assign(event, { clipboardData: { getData: (type) => types[type] ?? "" } }));
  }, clipboard);
}

inEachBrowser((open, { site }) => {
  test("each genre has a picture, is fetched only once chosen, and takes a paste that its link gives back", async () => {
    const from = site().requests.length;
    const { page, text, count, press, paste, eventually } = await open("playground.html");
    const fetched = () => {
      const scripts = [...new Set(site().requests.slice(from))].filter((path) => path.endsWith(".js"));
      const source = scripts.map((path) => readFileSync(join(inject("site"), path), "utf8")).join("");
      return GENRES.filter(({ name }) => new RegExp(`apiVersion:\\d,name:"${name}"`).test(source));
    };
    await text(".gallery button").toBe(GENRES.map(({ title }) => title).join(" "));
    const pictures = await page
      .locator(".gallery .picture")
      .evaluateAll((all) => all.map((one) => one.style.backgroundImage));
    expect(new Set(pictures.filter((picture) => picture.includes("svg"))).size).toBe(GENRES.length);

    const shared = [];
    for (const [index, { name, title }] of GENRES.entries()) {
      const [input, cells, solutions] = PASTES[name];
      await press(title);
      await eventually(() => fieldOf(page, "puzzle")).toBe(name);
      await paste(input);
      await eventually(() => fieldOf(page, "input")).toBe(input);
      await count(".split .pk-cell").toBe(cells);
      await text(".remaining").toBe(solutions);
      expect(fetched()).toEqual(GENRES.slice(0, index + 1));
      shared.push([page.url(), cells, solutions]);
    }
    for (const [url, cells, solutions] of shared) {
      await follow(page, url);
      await count(".split .pk-cell").toBe(cells);
      await text(".remaining").toBe(solutions);
    }
  });

  test("a text pasted under the wrong puzzle is offered to the right one, and a table keeps its empty cells", async () => {
    const { page, text, count, cell, press, paste, eventually } = await open("playground.html");
    await text(".remaining").toBe("92 solutions");
    await pasteOn(boxOf(page), { "text/plain": sudoku.examples[1] });
    await text(".offers button").toBe("Open as Sudoku");
    await press("Open as Sudoku");
    await text(".remaining").toBe("1 solution");
    expect(await boxOf(page).inputValue()).toBe(sudoku.examples[1]);
    await press("N-Queens");
    await text(".remaining").toBe("92 solutions");
    await paste(SMALL);
    await count("[role=alert]").toBe(1);
    await press("Sudoku");
    await count(".split .pk-cell").toBe(16);

    // Nurikabe can read these digits too, as a puzzle with no solution.
    const classic = "53..7.... 6..195... .98....6. 8...6...3 4..8.3..1 7...2...6 .6....28. ...419..5 ....8..79";
    await paste(classic.replaceAll(" ", "\n"));
    await count(".split .pk-cell").toBe(81);
    await press("Nurikabe");
    await count(".split .pk-cell").toBe(49);
    await press("Sudoku");
    await count(".split .pk-cell").toBe(81);
    await cell(1, 3).press("4");
    await text(".remaining").toBe("1 solution remains");
    await press("N-Queens");
    await text(".remaining").toBe("92 solutions");
    await paste(classic.replaceAll(" ", "\n"));
    await press("Open as Sudoku");
    await text(".remaining").toBe("1 solution remains");

    const rows = [".........", ...sudoku.examples[1].split("\n").slice(1)];
    const cellsOf = (row) =>
      [...row].map((digit) => `<td>\n ${digit === "." ? "&nbsp;" : `<b>${digit}</b>`}</td>`).join("");
    const table = `<table>${rows.map((row) => `<tr>${cellsOf(row)}</tr>\n`).join("")}</table>`;
    await pasteOn(page.locator("body"), {
      "text/html": `<style>td { color: red }</style><h2>Today</h2>${table}<img src=x onerror=alert(1)>`,
      "text/plain": rows.map((row) => [...row].join("\t").replaceAll(".", "").trimStart()).join("\n"),
    });
    await count(".split .pk-cell").toBe(81);
    await text(".split .pk-text").toBe(rows.join("").match(/\d/g).join(" "));
    await eventually(() => cell(3, 2).getAttribute("aria-label")).toContain("6");
  });

  test("a seed can be read, typed and linked to, and its message goes with its puzzle", async () => {
    const textOf = (seed, size, difficulty) => generate(sudoku, size, { seed, difficulty }).next().value.text;
    const { page, text, count, press, paste, eventually } = await open(
      link({ puzzle: "sudoku", seed: "new year", size: 6, difficulty: "easy" }),
    );
    const [seed, box] = [page.getByLabel("Seed", { exact: true }), () => boxOf(page).inputValue()];
    await text(".made").toBe("A new easy puzzle, from seed new year.");
    expect([await box(), await seed.inputValue()]).toEqual([textOf("new year", 6, "easy"), "new year"]);

    await press("Hint");
    await press("Take the hint");
    await text(".remaining").toBe("1 solution remains");
    await press("Generate");
    await text(".made").toMatch(/seed \d+\./);
    const drawn = await seed.inputValue();
    expect(await box()).toBe(textOf(drawn, 6, "easy"));
    await eventually(() => ["seed", "input"].map((name) => fieldOf(page, name))).toEqual([drawn, await box()]);
    await text(".remaining").toBe("1 solution");
    await seed.fill("new year");
    await press("Generate");
    await text(".remaining").toBe("1 solution remains");
    await seed.fill("7");
    await page.getByLabel("New size").fill("9");
    await press("Generate");
    await eventually(box).toBe(textOf(7, 9, "easy"));
    await paste(SMALL);
    await count(".made").toBe(0);
    await eventually(() => fieldOf(page, "seed")).toBe(null);

    // No Sudoku of this size is expert, so the attempts go on for a while.
    await page.getByLabel("New size").fill("6");
    await page.getByLabel("Difficulty").selectOption("expert");
    await press("Generate");
    await text(".generate").toMatch(/Generating… [\d,]+ attempt/);
    await press("Cancel");
    await text(".generate").toContain("Stopped");
    expect(await box()).toBe(SMALL);

    await follow(page, link({ puzzle: "sudoku", input: 4, seed: 3 }));
    await eventually(box).toBe(textOf(3, 4));
    await follow(page, link({ puzzle: "nqueens", input: 6, seed: 3 }));
    await text(".remaining").toBe("4 solutions");
  });

  test("the box holds the puzzle on the screen, and an example brings its own options", async () => {
    const { page, text, count, cell, press, eventually } = await open(
      link({ puzzle: "star-battle", size: 5, seed: 1 }),
    );
    const copied = async () => [...parseInstances(starBattle, await boxOf(page).inputValue())][0].spec;
    const setStars = async (stars) => {
      await retype(page.getByLabel("stars", { exact: true }), stars);
      await page.keyboard.press("Tab");
    };
    await count(".made").toBe(1);
    const before = await copied();
    await press("Paint");
    await press("B");
    await cell(1, 1).click();
    await eventually(copied).toEqual({ ...before, regions: before.regions.with(0, 1) });
    await count(".made").toBe(0);
    await setStars("2");
    await eventually(copied).toEqual({ ...before, stars: 2, regions: before.regions.with(0, 1) });

    await page.getByLabel("Seed", { exact: true }).fill("1");
    await press("Generate");
    await count(".made").toBe(1);
    expect(await copied()).toMatchObject({ size: 10, stars: 2 });
    await setStars("1");
    await count(".made").toBe(0);
    await text(".setup").toContain("the option Stars = 1 overrides");
    await eventually(copied).toMatchObject({ size: 10, stars: 1 });
    await setStars("2");
    await example(page, "Queens, 8x8");
    await count(".split .pk-cell").toBe(64);
    await text(".remaining").toBe("1 solution");

    await press("N-Queens");
    await example(page, "Ten amazons");
    await text(".remaining").toBe("4 solutions");
    await example(page, "Eight queens");
    await text(".remaining").toBe("92 solutions");
  });

  test("on a phone the whole board is on the first screen, and nothing overflows", async () => {
    const viewport = { width: 390, height: 720 };
    const { page, board, count, violations } = await open(link({ puzzle: "sudoku", place: "1.9" }), { viewport });
    await page.evaluate("localStorage.setItem('vitepress-theme-appearance', 'dark')");
    await page.reload();
    await count(".dark .split .pk-cell").toBe(81);
    const { y, height } = await board.boundingBox();
    expect(y + height).toBeLessThanOrEqual(viewport.height);
    await page.getByText("New puzzles and options").click();
    await page.getByRole("button", { name: "Generate" }).click();
    await page.getByText("Your drafts (1)").click();
    await page.setViewportSize({ width: 320, height: 720 });
    expect(await violations()).toEqual([]);
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBeLessThanOrEqual(320);
    expect((await page.locator(".toolbar").boundingBox()).height).toBeLessThan(2 * 38);
  });
});
