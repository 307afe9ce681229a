import axe from "axe-core";
import { expect, onTestFinished } from "vitest";

const PATIENCE = Number(process.env.PATIENCE_MS ?? 45_000);

/** Opens a page for one test, which fails on any console error or request to another host. */
export async function visit(browser, site, path, options = {}) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 860 }, ...options });
  context.setDefaultTimeout(PATIENCE);
  const page = await context.newPage();
  const errors = [];
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("dialog", (dialog) => errors.push(`dialog: ${dialog.message()}`) && dialog.dismiss());
  context.on("request", (request) => {
    if (/^(http|ws)/.test(request.url()) && !request.url().startsWith(site.url)) errors.push(request.url());
  });
  onTestFinished(async () => {
    await context.close();
    expect(errors).toEqual([]);
  });
  await page.goto(site.url + path);

  const board = page.locator(".split .grid-board").first();
  const eventually = (read) => expect.poll(read, { timeout: PATIENCE });
  const texts = (selector) =>
    // biome-ignore lint/performance/useDomNodeTextContent: what a reader sees, though SVG has only its text
    page.locator(selector).evaluateAll((all) => all.map((one) => one.innerText ?? one.textContent));
  return {
    page,
    errors,
    board,
    eventually,
    /** The text of what `selector` matches, to be awaited with a matcher. */
    text: (selector) => eventually(async () => (await texts(selector)).join("\n").replace(/\s+/g, " ").trim()),
    count: (selector) => eventually(() => page.locator(selector).count()),
    /** Rows and columns count from 1. */
    cell: (row, column) => board.locator(`[aria-label^="Row ${row}, column ${column}:"]`),
    press: (name) => page.getByRole("button", { name, exact: true }).click(),
    paste: (text) => page.getByLabel("Size, or a pasted puzzle").fill(text),
    /** The name and text of the file that a button saves. Firefox reports no download, so it is read from the link. */
    async saved(name) {
      await page.evaluate(`HTMLAnchorElement.prototype.click = function () {
        window.savedFile = fetch(this.href).then((file) => file.text()).then((text) => ({ name: this.download, text }));
      }`);
      await page.getByRole("button", { name, exact: true }).click();
      return page.evaluate("savedFile");
    },
    async violations() {
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate("axe.run({ iframes: false, resultTypes: ['violations'] })");
      return violations
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .flatMap(({ id, nodes }) => nodes.slice(0, 3).map(({ html }) => `${id}: ${html.slice(0, 160)}`));
    },
  };
}

export const link = (fields) => `playground.html#${new URLSearchParams(fields)}`;
