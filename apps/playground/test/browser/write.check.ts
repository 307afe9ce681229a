import { expect, test } from "vitest";
import { inEachBrowser } from "./support/browsers.js";
import { link } from "./support/visit.js";

/** A plugin with no `draw`. Its model is on line 4. */
const plugin = (model, rows = "[values.join()]") => `export default definePuzzle({
  apiVersion: 1, name: "<b>mine</b>", description: "<i>a test</i>", examples: ["3"],
  *parse(text) { yield { spec: Number(text) }; },
  model(n) { ${model} },
  view: (_, values) => ({ rows: ${rows} }),
});`;
const PERMUTATIONS =
  "return defineModel({ domains: range(n).map(() => range(n)), constraints: [allDifferent(range(n))] });";

inEachBrowser((open, { site }) => {
  async function run(code) {
    const visitor = await open(link({ code }));
    await visitor.press("Run");
    return visitor;
  }

  // Costas arrays: OEIS A008404.
  test("the template runs, and is then played, watched and counted like any puzzle", async () => {
    const { text, count, press, paste, cell } = await open(link({ run: "write" }));
    await press("Run");
    await text(".outcome").toBe("costas 6 has 116 solutions.");
    await press("Solve");
    await cell(1, 1).click();
    await text(".remaining").toBe("19 solutions remain");
    await press("Watch");
    await press("Play");
    await count(".branch").toBeGreaterThan(0);
    await press("Count");
    await paste("8");
    await text(".total").toBe("444");
  });

  test("typed code has the engine in scope, and can import the puzzles", async () => {
    const { page, text } = await open(link({ run: "write" }));
    await page
      .getByRole("textbox", { name: "Code" })
      .fill('import { nqueensModel } from "@puzzle-kit/nqueens";\nconsole.log(count(nqueensModel(6)), [1n]);');
    await page.keyboard.press("Control+Enter");
    await text(".output").toBe('4 ["1n"]');
  });

  test("a plugin without a drawing is shown as its rows, and its markup as text", async () => {
    const { text, count, press } = await run(plugin(PERMUTATIONS, '["<img src=x onerror=alert(1)>"]'));
    await text(".outcome").toBe("<b>mine</b> 3 has 6 solutions.");
    await press("Solve");
    await text(".rows").toBe("<img src=x onerror=alert(1)>");
    await count(".pk :is(img, b, i)").toBe(0);
  });

  test.each([
    ["a syntax error", "const a = 1;\n\nconst = 2;", /^Line 3 .*SyntaxError/],
    ["a thrown error", 'import { range } from "@puzzle-kit/core";\nrange(2)[5].x;', /^Line 2 .*TypeError/],
    ["an unknown package", '\nimport fs from "fs";', /^Line 2 .*cannot be imported/],
    ["an unknown export", 'import {\n  nope } from "@puzzle-kit/core";', /^Line 2 .*no export named nope/],
    ["an error in a hook", plugin("missing();"), /^Line 4 .*missing is not defined/],
    ["an invalid model", plugin("return defineModel({ domains: [[1, 1]], constraints: [] });"), /^Line 4 /],
  ])("%s points to its line", async (_, code, message) => {
    const { text, count } = await run(code);
    await text("[role=alert]").toMatch(message);
    await count(".cm-lintRange-error").toBeGreaterThan(0);
  });

  test.each([
    ["at the top", "for (;;);"],
    ["in a hook", plugin("for (;;);")],
  ])("Stop ends an endless loop %s", async (_, code) => {
    const { page, text, press, eventually } = await run(code);
    const sandboxed = () => page.workers().filter((worker) => worker.url().startsWith("blob:")).length;
    await eventually(sandboxed).toBe(1);
    await text(".write .note").toContain("Running");
    await press("Stop");
    await eventually(sandboxed).toBe(0);
    await page.getByRole("textbox", { name: "Code" }).fill("console.log('alive')");
    await press("Run");
    await text(".output").toBe("alive");
  });

  test("code has no origin, storage or network", async () => {
    const target = `${site().url}from-the-sandbox`;
    const { text, errors } = await run(`
      const outcome = async (attempt) => { try { await attempt(); return "allowed"; } catch { return "refused"; } };
      console.log(self.origin, typeof document);
      console.log(await outcome(() => indexedDB.open("a")));
      console.log(await outcome(() => fetch("${target}", { mode: "no-cors" })));
      console.log(await outcome(() => import("${target}")));
      console.log(await outcome(() => importScripts("${target}")));
      for (const type of ["classic", "module"]) {
        const source = 'fetch("${target}", { mode: "no-cors" }).then(() => postMessage(1), () => postMessage(0))';
        console.log(await outcome(() => new Promise((resolve, reject) => {
          const worker = new Worker("data:text/javascript," + source, { type });
          worker.onmessage = ({ data }) => (data ? resolve() : reject());
          worker.onerror = (event) => reject(event.preventDefault());
        })));
      }
      console.log(await outcome(() => WebAssembly.compile(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]))));`);
    await text(".output").toBe("null undefined refused refused refused refused refused refused allowed");
    expect(site().requests).not.toContain("/from-the-sandbox");
    // The browser logs each refusal.
    expect(errors.splice(0).filter((error) => !error.includes(target))).toEqual([]);
  });

  test("a reply that breaks the protocol is refused", async () => {
    const { text } = await run(`
      const post = MessagePort.prototype.postMessage;
      MessagePort.prototype.postMessage = function () { post.call(this, { value: [{ name: {} }], output: [] }); };`);
    await text("[role=alert]").toContain("cannot show");
  });
});
