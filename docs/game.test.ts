// The guide's game, built by Vite and played in Chromium; and what only a real browser's workers can show.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { generate, parseInstances, solutions } from "@puzzle-kit/core";
import { buildSync } from "esbuild";
import { type Browser, chromium } from "playwright-core";
import { build, type PreviewServer, preview } from "vite";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { CHROMIUM } from "../apps/playground/test/browser/support/browsers.js";
import { visit } from "../apps/playground/test/browser/support/visit.js";
import futoshiki from "./examples/futoshiki.js";

const root = fileURLToPath(new URL("examples/game", import.meta.url));
const DAY = "2027-03-14";

describe.skipIf(!CHROMIUM && !process.env.CI)("in Chromium (skipped without chromium on PATH)", () => {
  let browser: Browser;
  let server: PreviewServer;
  let outDir: string;

  beforeAll(async () => {
    outDir = mkdtempSync(join(tmpdir(), "puzzle-kit-game-"));
    const config = { root, configFile: false, logLevel: "error", appType: "mpa", build: { outDir } };
    await build(config);
    const bundle = (contents, name, options) =>
      buildSync({ stdin: { contents, resolveDir: root }, bundle: true, outfile: join(outDir, name), ...options });
    bundle('export * from "@puzzle-kit/web";', "web.js", { globalName: "web" });
    bundle('await new Promise((go) => setTimeout(go, 50)); await import("./worker.js");', "late.js", { format: "esm" });
    writeFileSync(join(outDir, "blank.html"), '<link rel="icon" href="data:,"><script src="web.js"></script>');
    server = await preview({ ...config, preview: { host: "127.0.0.1", port: 0 } });
    browser = await chromium.launch({ executablePath: CHROMIUM });
  });

  afterAll(async () => {
    await Promise.all([browser?.close(), server?.close()]);
    rmSync(outDir, { recursive: true });
  });

  const open = (path) => visit(browser, { url: server.resolvedUrls.local[0] }, path);

  async function openGame(difficulty) {
    const visitor = await open("blank.html");
    const { page, text } = visitor;
    await page.clock.setFixedTime(`${DAY}T12:00:00Z`);
    await page.goto(server.resolvedUrls.local[0]);
    await page.getByLabel("Difficulty").selectOption(difficulty);
    await text("#message").toBe(`The ${difficulty} puzzle of ${DAY}.`);
    const [{ instance, solution }] = generate(futoshiki, 5, { seed: DAY, difficulty });
    const at = (cell) => `.pk-cell[data-row="${Math.floor(cell / 5)}"][data-column="${cell % 5}"]`;
    return {
      ...visitor,
      solution,
      empty: [...solution.keys()].filter((cell) => !instance.givens.required.some(([given]) => given === cell)),
      click: (cell) => page.click(at(cell)),
      shown: (selector) => visitor.eventually(() => page.locator(selector).allTextContents()),
      at,
    };
  }

  test("the day's puzzle is played to the end, by mouse and by keyboard", async () => {
    const { page, text, press, count, violations, solution, empty, click, shown, at } = await openGame("easy");
    const [first] = empty;
    await click(first);
    for (const key of "p1232p") await page.keyboard.press(key);
    await shown(`${at(first)} .pk-pencil-mark`).toEqual(["1", "3"]);
    await press("Erase");
    await count(".pk-pencil-mark").toBe(0);

    const rival = empty.find((cell) => cell !== first && cell % 5 === first % 5);
    for (const cell of [first, rival]) {
      await click(cell);
      await press(`${solution[first]}`);
    }
    await text("#message").toContain(`column ${(first % 5) + 1}`);
    await count(`${at(rival)}.broken`).toBe(1);
    expect(await violations()).toEqual([]);
    await press("Hint");
    await shown(`${at(rival)} .pk-text`).toEqual([]);

    await click(0);
    for (const [cell, digit] of solution.entries()) {
      // A clue cannot be overwritten.
      await page.keyboard.press(`${empty.includes(cell) ? digit : (digit % 5) + 1}`);
      await page.keyboard.press("ArrowRight");
      if (cell % 5 === 4) await page.keyboard.press("ArrowDown");
    }
    await text("#message").toMatch(/^Solved!/);
    await shown(".pk-cell .pk-text").toEqual(solution.map(String));
  });

  test("hints alone finish a hard puzzle, and name its rules", async () => {
    const { page, press, eventually, solution, shown } = await openGame("hard");
    const message = () => page.locator("#message").textContent();
    const reasons = [await message()];
    let highlighted = 0;
    while (!reasons.at(-1).startsWith("Solved!")) {
      await press("Hint");
      await eventually(message).not.toBe(reasons.at(-1));
      reasons.push(await message());
      highlighted += await page.locator(".pk-cell.rule").count();
    }
    expect(reasons.join("\n")).toContain("the sign between");
    expect(highlighted).toBeGreaterThan(0);
    await shown(".pk-cell .pk-text").toEqual(solution.map(String));
  });

  test("an abort ends a search in a worker that began late, and the handle goes on", async () => {
    const { page, eventually } = await open("blank.html");
    const [small] = parseInstances(futoshiki, ".../.../...");
    const outcome = await page.evaluate(async (small) => {
      const puzzle = web.connectPuzzle(() => new Worker("late.js", { type: "module" }));
      const boards = puzzle.solutions(small);
      const found = [(await boards.next()).value];
      const controller = new AbortController();
      const options = { signal: controller.signal, onProgress: () => controller.abort() };
      const stopped = puzzle
        .generate(9, options)
        .next()
        .catch((error) => error.reason);
      for await (const board of boards) found.push(board);
      const { name, code, line } = await puzzle.parse("../..\n?").catch((error) => error);
      return { stopped: await stopped, found, error: [name, code, line], isolated: crossOriginIsolated };
    }, small);
    expect(outcome).toEqual({
      stopped: "cancelled",
      found: [...solutions(futoshiki.model(small.spec))],
      error: ["PuzzleKitError", "INVALID_INPUT", 2],
      isolated: false,
    });
    await eventually(() => page.workers().length).toBe(1);
  });

  test.each([
    ["is missing", undefined, "failed to load: check its address"],
    ["does not parse", "const = 1;", "failed to load"],
    ["imports what is missing", 'import "./missing.js";', "failed to load: check its address"],
    ["throws", 'throw new Error("no such luck");', "no such luck"],
    ["throws after an await", 'await 0; throw new Error("no such luck");', "no such luck"],
    ["never serves", "", "must call servePuzzle"],
  ])("a worker whose file %s gives an error", async (name, source, message) => {
    const file = `${name.replaceAll(" ", "-")}.js`;
    if (source !== undefined) writeFileSync(join(outDir, file), source);
    const { page, errors } = await open("blank.html");
    const error = await page.evaluate(
      ([file, startTimeoutMs]) =>
        web
          .connectPuzzle(() => new Worker(file, { type: "module" }), { startTimeoutMs })
          .parse("")
          .catch(({ code, message }) => ({ code, message })),
      [file, source === "" ? 200 : undefined],
    );
    expect(error).toEqual({ code: "IO", message: expect.stringContaining(message) });
    // The browser logs the failure too.
    errors.length = 0;
  });
});
