// One file, so that the site is built once for all the flows in ./browser.
import { type Browser, chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { countFlows } from "./browser/count.js";
import { pageFlows } from "./browser/pages.js";
import { shareFlows } from "./browser/share.js";
import { node, serveSite } from "./browser/site.js";
import { solveFlows } from "./browser/solve.js";
import { CHROMIUM, visit } from "./browser/visit.js";
import { watchFlows } from "./browser/watch.js";
import { writeFlows } from "./browser/write.js";

type Site = Awaited<ReturnType<typeof serveSite>>;

const BUILD_MS = 600_000;
const SOFTWARE_GPU = ["--enable-unsafe-webgpu", "--use-webgpu-adapter=swiftshader"];

describe.skipIf(!CHROMIUM && !process.env.CI)("the site, in Chromium (skipped without chromium on PATH)", () => {
  let browser: Browser;
  let withGpu: Browser;
  let site: Site;
  let nested: Site;

  beforeAll(async () => {
    expect(CHROMIUM, "chromium on PATH").toBeDefined();
    await node(["scripts/reference.js"]);
    site = await serveSite("/");
    browser = await chromium.launch({ executablePath: CHROMIUM });
    withGpu = await chromium.launch({ executablePath: CHROMIUM, args: SOFTWARE_GPU });
  }, BUILD_MS);

  afterAll(() => Promise.all([browser?.close(), withGpu?.close(), site?.close(), nested?.close()]));

  const open = (path, options) => visit(browser, site, path, options);
  describe("pages", () => pageFlows(open));
  describe("Solve", () => solveFlows(open));
  describe("Watch", () => watchFlows(open));
  describe("Count", () => countFlows(open, (path) => visit(withGpu, site, path)));
  describe("Write", () => writeFlows(open, () => site));
  describe("Share", () => shareFlows(open));

  test("works under DOCS_BASE", { timeout: BUILD_MS }, async () => {
    nested = await serveSite("/some/where/");
    const { page, text, press } = await visit(browser, nested, "");
    await text(".live").toContain("Live");
    await page.getByRole("link", { name: "Open the playground" }).click();
    await text(".remaining").toBe("92 solutions");
    await press("Write");
    await press("Run");
    await text(".outcome").toContain("116 solutions");
    await page.getByRole("link", { name: "API", exact: true }).click();
    await text("h1").toContain("API reference");
  });
});
