import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { deadLinks } from "../.vitepress/links.js";
import { node } from "./browser/support/site.js";

function folderOf(files) {
  const folder = mkdtempSync(join(tmpdir(), "puzzle-kit-build-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

test("the reference fails on each kind of missing documentation, and names the export", async () => {
  const folder = folderOf({
    "packages/a/package.json": '{ "name": "a" }',
    "packages/a/tsconfig.json": '{ "compilerOptions": { "lib": ["es2022"], "types": [] } }',
    "packages/a/src/index.ts": `/** A package. @module */

      /** Complete.\n@throws Nothing.\n@example complete() */
      export function complete(): void {}
      export const bare = 1;
      /** Documented. */
      export interface Shape { bareMember: number }
      /** A summary.\n@throws Nothing. */
      export function noExample(): void {}
      /** A summary.\n@example noThrows() */
      export function noThrows(): void {}
      /** See {@link nowhere}. */
      export const linked = 1;`,
  });
  const failure = await node(["scripts/reference.js", join(folder, "packages"), join(folder, "api")]).catch(
    (error) => error,
  );
  const report = failure.stdout + failure.stderr;
  expect(failure.code).toBe(1);
  for (const fault of [/\bbare\b/, /bareMember/, /noExample has no @example/, /noThrows has no @throws/, /nowhere/]) {
    expect(report).toMatch(fault);
  }
  expect(report).not.toContain("complete");
  expect(existsSync(join(folder, "api/functions/complete.md"))).toBe(true);
});

test("links to missing pages, files and headings are found, and no others", () => {
  const live = ["/base/", "b.html#here", "./b", "b.html#puzzle=x&amp;input=8", "logo.svg", "https://example.org/"];
  const dead = ["c.html", "b.html#gone", "/b.html", "missing.js"];
  const folder = folderOf({
    "index.html": [...live, ...dead].map((target) => `<a class="link" href="${target}">`).join(""),
    "b.html": '<h2 id="here">',
    "logo.svg": "",
  });
  expect(deadLinks(folder, "/base/")).toEqual(dead.map((target) => `index.html: ${target}`));
});
