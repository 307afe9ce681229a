import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium, firefox } from "playwright-core";
import { afterAll, beforeAll, describe, expect, inject, onTestFinished } from "vitest";
import { serveSite } from "./site.js";
import { visit } from "./visit.js";

const onPath = (...names) =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);

export const CHROMIUM = onPath("chromium", "chromium-browser");
const SOFTWARE_GPU = ["--enable-unsafe-webgpu", "--use-webgpu-adapter=swiftshader"];

const BROWSERS = [
  { name: "chromium", type: chromium, options: { executablePath: CHROMIUM } },
  // This channel drives a stock Firefox, over WebDriver BiDi. Playwright 1.65 and later send a command that ESR 153 lacks.
  {
    name: "firefox",
    type: firefox,
    options: { executablePath: onPath("firefox-esr", "firefox"), channel: "moz-firefox" },
  },
].filter(({ name }) => name === (process.env.ONLY_BROWSER ?? name));

/** Declares the same tests for each browser. One that is not on PATH is skipped, except in CI. */
export function inEachBrowser(declare) {
  for (const { name, type, options } of BROWSERS) {
    describe.skipIf(!options.executablePath && !process.env.CI)(`in ${name}`, () => {
      let browser: Browser;
      let site: Awaited<ReturnType<typeof serveSite>>;
      beforeAll(async () => {
        expect(options.executablePath, `${name} on PATH`).toBeDefined();
        site = await serveSite(inject("site"));
        browser = await type.launch(options);
      });
      afterAll(() => Promise.all([browser?.close(), site?.close()]));

      declare((path, settings) => visit(browser, site, path, settings), {
        isFirefox: name === "firefox",
        site: () => site,
        openOn: (other, path) => visit(browser, other, path),
        async openWithGpu(path) {
          const withGpu = await type.launch({ ...options, args: SOFTWARE_GPU });
          onTestFinished(() => withGpu.close());
          return visit(withGpu, site, path);
        },
      });
    });
  }
}
