import { onTestFinished, test } from "vitest";
import { inEachBrowser } from "./support/browsers.js";
import { buildSite, serveSite } from "./support/site.js";

inEachBrowser((_, { isFirefox, openOn }) => {
  // Each run builds the site again, so one browser is enough.
  test.skipIf(isFirefox)("works under DOCS_BASE", { timeout: 600_000 }, async () => {
    const { folder, remove } = await buildSite({ DOCS_BASE: "/some/where/" });
    const site = await serveSite(folder, "/some/where/");
    onTestFinished(() => Promise.all([site.close(), remove()]));
    const { page, text, press } = await openOn(site, "");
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
