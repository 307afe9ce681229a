import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { inEachBrowser } from "./support/browsers.js";
import { editing } from "./support/editor.js";
import { link } from "./support/visit.js";

const TEMPLATE = readFileSync(new URL("../../../../docs/examples/my-puzzle.js", import.meta.url), "utf8");
const PERMUTATIONS =
  "return defineModel({ domains: range(n).map(() => range(n)), constraints: [allDifferent(range(n))] });";

/** Its model is on line 4. */
const plugin = ({
  model = PERMUTATIONS,
  view = "{ rows: [values.join()] }",
  more = "",
}) => `export default definePuzzle({
  apiVersion: 1, name: "<b>mine</b>", description: "<i>a test</i>", examples: ["3"], ${more}
  *parse(text) { yield { spec: Number(text) }; },
  model(n) { ${model} },
  view: (_, values) => (${view}),
});`;

inEachBrowser((open, { site, isFirefox }) => {
  async function openWrite(fields = {}, settings = {}) {
    const visitor = await open(link({ run: "write", ...fields }), settings);
    const { page } = visitor;
    const { editor, type } = editing(page);
    return {
      ...visitor,
      editor,
      type,
      async run(code) {
        await type(code);
        await page.keyboard.press("Control+Enter");
      },
      follow: (other) => page.evaluate((hash) => void Object.assign(location, { hash }), link(other).split("#")[1]),
      output: () => visitor.eventually(() => page.locator(".output").allTextContents()),
    };
  }

  // Costas arrays: OEIS A008404.
  test("the template is played, watched and counted, and nothing done there blocks or bends Run", async () => {
    const { text, count, press, paste, cell } = await openWrite();
    const runAgain = () => press("Write").then(() => press("Run"));
    await press("Run");
    await text(".outcome").toBe("costas 6 has 116 solutions.");
    await press("Solve");
    await cell(1, 6).click();
    await text(".remaining").toContain("19 solutions");
    await runAgain();
    await text(".outcome").toBe("costas 6 has 116 solutions.");
    await press("Watch");
    await press("Play");
    await count(".branch").toBeGreaterThan(0);
    await press("Count");
    await paste("8");
    await text(".total").toBe("444");
    await runAgain();
    await text(".outcome").toBe("costas 8 has 444 solutions.");
    await press("Run the first example instead");
    await text(".outcome").toBe("costas 6 has 116 solutions.");
    await press("Solve");
    await paste("40");
    await text("[role=alert]").toContain("a size from 1 to 30");
    await runAgain();
    await text(".outcome").toBe("costas 6 has 116 solutions.");
    await text(".write .message").toMatch(/first example has taken their place.*a size from 1 to 30/);
  });

  test("a result is shown only beside its own code and input", async () => {
    const options = 'options: { gone: { type: "boolean", default: false, description: "" } },';
    const fields = { puzzle: "editor", "option.gone": "true", code: plugin({ more: options }) };
    const { text, count, press, type, run, follow } = await openWrite(fields);
    await press("Run");
    await text(".outcome").toBe("<b>mine</b> 3 with gone = true has 6 solutions.");
    await type(plugin({ view: '{ rows: ["<img src=x onerror=alert(1)>"] }' }));
    await text(".stale").toContain("The code has changed");
    await count(".outcome").toBe(0);
    await press("Run");
    await text(".outcome").toBe("<b>mine</b> 3 has 6 solutions.");
    await text(".rows").toBe("<img src=x onerror=alert(1)>");
    await count(".pk :is(img, b, i), .stale").toBe(0);

    await run(`${TEMPLATE.replace('"6", "1..5"', '"1..5"')}console.log("first");`);
    const sizes = ["1 solution", "2 solutions", "4 solutions", "12 solutions", "40 solutions"];
    await text(".outcome").toBe(sizes.map((total, index) => `costas ${index + 1} has ${total}.`).join(" "));
    await follow({ puzzle: "editor", input: "8", code: TEMPLATE });
    await text(".write .card").toMatch(/^Nothing runs until/);
    await count(".outcome, .output").toBe(0);
    await press("Run");
    await text(".outcome").toBe("costas 8 has 444 solutions.");
  });

  test("each starting point runs and can be played, and Ctrl+Z brings a draft back", async () => {
    const { page, editor, text, count, press, type, cell, eventually } = await openWrite();
    const choose = (label) => page.getByLabel("Start from").selectOption({ label });
    await type("// my draft");
    await choose("A staff rota");
    await text(".write .message").toContain("Ctrl+Z");
    await editor.press("Control+z");
    await text(".cm-content").toBe("// my draft");
    await press("Back to the template");
    await press("Undo");
    await text(".cm-content").toBe("// my draft");

    for (const [label, outcome, key, square] of [
      ["Queens, in TypeScript", /^queens 8 has 92 solutions\.$/, "Enter", /: [Q♛]/],
      ["Futoshiki, a pencil genre", /^futoshiki \(example 1\) has 1 solution\.$/, "3", /: 3/],
      ["A staff rota", /^rota Ann Bob Cy has [\d,]+ solutions\.$/, "N", /: N/],
      // OEIS A006075.
      ["Fewest knights, an optimisation", /^knights 6 has a best score of 8, proved the lowest\.$/, "Enter", /: [N♞]/],
    ]) {
      await choose(label);
      await press("Run");
      await text(".outcome").toMatch(outcome);
      await count(".write .grid-board").toBe(1);
      await press("Solve");
      await cell(1, 1).press(key);
      await eventually(() => cell(1, 1).getAttribute("aria-label")).toMatch(square);
      await press("Write");
    }
  });

  test("TypeScript runs, imports every package, and prints as Node would", async () => {
    const { text, run, output } = await openWrite();
    await run(`import { bruteForce } from "@puzzle-kit/testing";
      import { type Model, range as upTo } from "puzzle-kit/core";
      import fc from "fast-check";
      export * from "puzzle-kit/grid";
      export { drawSvg as picture } from "@puzzle-kit/grid";
      const { nqueensModel } = await import("puzzle-kit/" + "nqueens");
      const model: Model = nqueensModel(6);
      console.log(count(model), [...bruteForce(model)].length, new Map([[upTo(1), [NaN]]]), typeof fc.assert);
      console.table([{ a: 1 }]);
      console.error(new PuzzleKitError("IO", "shown"));
      const ticks = setInterval(() => console.log("tick") || clearInterval(ticks));
      clearTimeout(setTimeout(() => console.log("never"), 1e9));
      setTimeout(async () => console.log(await new Blob(["later"]).text()), 100);
      Promise.resolve("soon").then(console.log);`);
    await text(".write .note").toBe("The code ran. To play a puzzle, give it with export default.");
    await output().toEqual([
      `4n 4 Map(1) { [ 0 ] => [ NaN ] } function
┌─────────┬───┐
│ (index) │ a │
├─────────┼───┤
│ 0       │ 1 │
└─────────┴───┘
PuzzleKitError: shown
    at editor-code:10 {
  code: 'IO'
}
soon
tick
later
`,
    ]);
  });

  test("an error is shown with its line, wherever it is thrown", async () => {
    const { text, count, run, output, errors } = await openWrite();
    const drawn = (cell) =>
      `{ rows: [], draw: () => ({ height: 1, width: 1, cells: [{ row: 0, column: 0, ${cell} }] }) }`;
    for (const [code, message] of [
      ["const a = 1;\n\nconst = 2;", /^Line 3 .*SyntaxError/],
      ["interface A {\n  a: 1;\n}\n(range(2) as any)[5].x;", /^Line 4 .*TypeError/],
      ['\nimport "@puzzle-kit/parallel";', /^Line 2 .*needs Node/],
      ['\n\nimport("fs");', /^Line 3 .*"fs" cannot be imported/],
      ["async function f() {\n  await 0;\n  null.x;\n}\nf();", /^Line 3 .*TypeError/],
      ['class Mine extends Error {}\nthrow new Mine("own");', /^Line 2 .*own/],
      ["\nthrow { code: 7 };", /^Line 2 .*Uncaught: { code: 7 }/],
      ['setTimeout(() => {\n  Promise.reject(new Error("last"));\n});', /^Line 2 .*Error: last/],
      ["export default defineModel({ domains: [[1]], constraints: [] });", /is a model.*definePuzzle/],
      [plugin({ model: "missing();" }), /^Line 4 .*missing is not defined/],
      [plugin({ model: "return defineModel({ domains: [[1, 1]], constraints: [] });" }), /^Line 4 .*domain/],
      [plugin({ view: drawn('region: "A"') }), /cells\[0\]\.region must be a whole number from 0, but is 'A'/],
      ['console.log("a");\nsetTimeout(() => late(), 5);\nsetTimeout(() => console.log("b"), 6);', /^Line 2 .*late/],
    ]) {
      await run(code);
      await text("[role=alert]").toMatch(message);
      if (message.source.startsWith("^Line")) await count(".cm-lintRange-error").toBeGreaterThan(0);
    }
    await output().toEqual(["a\n"]);
    // Firefox logs a worker's unhandled rejections whatever their listener does.
    if (isFirefox) expect(errors.splice(0).filter((error) => !/"fs"|null|last/.test(error))).toEqual([]);
  });

  test("an endless loop shows its output so far, and Stop ends it", async () => {
    const { page, text, count, press, run, eventually } = await openWrite();
    for (const [code, printed] of [
      ['console.log("before"); while (true) {}', /^before$/],
      [plugin({ model: 'console.log("in a hook"); for (;;);' }), /^in a hook$/],
      ["for (let n = 1; ; n++) console.log(n);", /^1 2 .* 1000 … [\d,]+ lines left out … (\d+ ){99}\d+$/],
    ]) {
      await run(code);
      await text(".output").toMatch(printed);
      await text(".running").toContain("Stop");
      await press("Stop");
      await count("iframe, .running").toBe(0);
      await eventually(() => page.workers().filter((worker) => worker.url().startsWith("blob:"))).toEqual([]);
      await text(".output").toMatch(printed);
    }
    await press("Start again");
    await count(".write :focus").toBe(1);
  });

  test("code has no origin, storage or network", async () => {
    const target = `${site().url}from-the-sandbox`;
    const { text, errors, run } = await openWrite();
    await run(`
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
    const { text, run } = await openWrite();
    await run(`
      const post = MessagePort.prototype.postMessage;
      MessagePort.prototype.postMessage = function () { post.call(this, { value: [{ name: {} }], output: [] }); };`);
    await text("[role=alert]").toContain("cannot show");
  });

  test("the sandbox is fetched by Run alone, and says so if it cannot start", async () => {
    const before = site().requests.length;
    const { page, editor, text, press, errors } = await openWrite();
    await editor.waitFor();
    expect(site().requests.slice(before).join()).not.toContain("sandbox-worker");
    await page.route("**/*sandbox-worker*", (route) =>
      route.fulfill({ contentType: "text/javascript", body: `export default "throw new Error('broken')"` }),
    );
    await press("Run");
    await text("[role=alert]").toContain("The sandbox could not start");
    expect(errors.splice(0).filter((error) => !error.includes("broken"))).toEqual([]);
  });

  test("on a dark phone the editor and its search are legible, and Tab leaves them", async () => {
    const { page, editor, text, press, violations } = await openWrite({}, { viewport: { width: 320, height: 720 } });
    await page.evaluate(() => document.documentElement.classList.add("dark"));
    await page.getByLabel("Start from").selectOption({ label: "Queens, in TypeScript" });
    await press("Run");
    await text(".outcome").toContain("92");
    await editor.press("Tab");
    expect(await page.evaluate(() => document.activeElement.closest(".editor"))).toBeNull();
    await editor.press("Control+f");
    await page.keyboard.type("row");
    expect(await violations()).toEqual([]);
    // Axe cannot judge text on a gradient, which is what the panel's own buttons have.
    const button = page.locator(".cm-search .cm-button").first();
    expect(await button.evaluate((element) => getComputedStyle(element).backgroundImage)).toBe("none");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(320);
  });
});
