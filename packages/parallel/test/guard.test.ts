import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { allDifferent, defineModel, pairwise, range, sum } from "@puzzle-kit/core";
import { countEach, countInParallel } from "@puzzle-kit/parallel";
import { describe, expect, it } from "vitest";
import { hashImports } from "../src/guard/imports.js";
import { probe } from "../src/guard/probe.js";
import { copyToy, temporary, toyTotal } from "./support.js";

const total = (values) => values.reduce((a, b) => a + b, 0);
const many = (values, test) => values.filter(test).length;
const isOrder = (values) => new Set(values).size === values.length;
const inversions = (values) => total(values.map((a, i) => many(values, (b, j) => j > i && b < a)));

const probeOf = (n, size, constraint) =>
  probe(defineModel({ domains: range(n).map(() => range(size)), constraints: [constraint] }), () => {});

describe("the probe", () => {
  it.each([
    ["exactly k of 30", 30, 2, [0, 2, 3, 27, 28], (x, k) => total(x) === k],
    ["at most k of 60", 60, 2, [2, 3, 57, 58], (x, k) => total(x) <= k],
    ["exactly k of 600", 600, 2, [200, 201], (x, k) => total(x) === k],
    ["digits that add up to k", 20, 10, [3, 4, 170, 171], (x, k) => total(x) === k],
    ["three wide values that add up to k", 3, 5000, [17, 18, 14_000], (x, k) => total(x) === k],
    ["k sevens", 30, 10, [20, 21, 29], (x, k) => many(x, (v) => v === 7) === k],
    ["k changes", 40, 2, [2, 3, 37, 38], (x, k) => many(x, (v, i) => i > 0 && v !== x[i - 1]) === k],
    ["two bits set, k apart", 30, 2, [3, 4, 5], (x, k) => total(x) === 2 && x.lastIndexOf(1) - x.indexOf(1) === k],
    ["three bits set, but not bit k", 30, 2, [6, 7, 29], (x, k) => total(x) === 3 && x[k] === 0],
    ["an order with k fixed points", 14, 14, [0, 1, 5, 6], (x, k) => isOrder(x) && many(x, (v, i) => v === i) === k],
    ["an order with k inversions", 12, 12, [2, 3, 60], (x, k) => isOrder(x) && inversions(x) === k],
    ["sorted, from k", 12, 9, [1, 2, 3], (x, k) => x[0] === k && x.every((v, i) => i === 0 || v >= x[i - 1])],
    ["k different values", 20, 20, [2, 3, 19, 20], (x, k) => new Set(x).size === k],
    ["a weighted total", 30, 2, [20, 21, 440], (x, k) => total(x.map((v, i) => v * (i + 1))) === k],
    ["all but one of 2^16", 16, 2, [777, 778], (x, k) => Number.parseInt(x.join(""), 2) !== k],
  ])("tells apart: %s", (_, n, size, ks, rule) => {
    const probes = [...ks, ks[0]].map((k) => probeOf(n, size, { variables: range(n), check: (x) => rule(x, k) }));
    expect(new Set(probes).size).toBe(ks.length);
    expect(probes.at(-1)).toBe(probes[0]);
  });

  it("tells apart pairwise tests that differ on one pair in 400,000", () => {
    const banning = (k) => pairwise(range(30), ([i, a], [j, b]) => !(i === 3 && j === 20 && a === 5 && b === k));
    expect(new Set([7, 8, 7].map((k) => probeOf(30, 30, banning(k)))).size).toBe(2);
  });

  it("goes by a rule's answers alone, and leaves to the fingerprint what that covers", () => {
    const plain = { variables: range(30), check: (x) => total(x) === 2 };
    const odd = {
      variables: range(30),
      name: "odd",
      check: (x) => Number(x.splice(0).join("").split("1").length === 3),
    };
    expect(probeOf(30, 2, odd)).toBe(probeOf(30, 2, plain));
    for (const covered of [allDifferent(range(9)), sum(range(9), 4), { variables: [0, 1], check: () => true }]) {
      expect(probeOf(9, 9, covered)).toBeUndefined();
    }
  });

  // Checkpoints store these.
  it("keeps its values", () => {
    const apart = (n) => pairwise(range(n), ([i, a], [j, b]) => Math.abs(a - b) !== j - i);
    expect([
      probeOf(30, 2, { variables: range(30), check: (x) => total(x) === 2 }),
      probeOf(13, 2, { variables: range(13), check: (x) => total(x) === 2 }),
      probeOf(12, 12, { variables: range(12), check: (x) => inversions(x) % 3 === 0 }),
      probeOf(8, 8, apart(8)),
      probeOf(80, 80, apart(80)),
    ]).toMatchInlineSnapshot(`
      [
        "5dc228bde2fb3628427fe9b67324682b",
        "16cfbc104d419d6a2def66a27fb0716c",
        "c19cbdddf8a998a1f0952435f2e382a0",
        "57ac543f52e9c53bde2eb83e8469cb98",
        "25800a24404968909d31c5dc6c975acc",
      ]
    `);
  });
});

/** Writes files under a new folder, and gives paths in it. */
function folderOf(files: Record<string, string>) {
  const path = temporary();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), text);
  }
  return path;
}

describe("a plugin's imports", () => {
  const PACKAGE = { "node_modules/dep/package.json": '{ "name": "dep", "exports": "./k.js" }' };
  const RULES = ["$", "{name}"].join("");

  it.each([
    ["an import", 'import { k } from "./k.js";', "k.js"],
    ["a bare import", "import './k.js'", "k.js"],
    ["a cycle", 'export*from"./a/b.js"', "k.js", { "a/b.js": 'import "../p.js"; export { k } from "../k.js";' }],
    ["JSON", 'import k from "./k.json" with { type: "json" };', "k.json"],
    ["dynamic JSON", 'await import("./k.json", { with: { type: "json" } });', "k.json"],
    ["a query and a space", 'await import(/* lazy */ "./my%20k.js?v=1");', "my k.js"],
    ["a URL", 'await import(new URL("k.json", import.meta.url));', "k.json"],
    ["a joined path", 'await import(join(import.meta.dirname, "lib", "k.js"));', "lib/k.js"],
    ["a variable", 'const file = "./k.js"; await import(file);', "k.js"],
    ["a template", `await import(\`./rules/${RULES}.js\`);`, "rules/k.js"],
    ["a sum", 'await import("./rules/" + name);', "rules/k.js"],
    ["CommonJS", 'import "./a.cjs";', "lib/index.js", { "a.cjs": 'module.exports = require("./lib");' }],
    ["createRequire", 'const load = createRequire(import.meta.url); load("./k");', "k.json"],
    ["createRequire at once", 'createRequire(import.meta.url)("./k.json");', "k.json"],
    ["TypeScript", 'import { type K, k } from "./k.js"; const n: K = k;', "k.ts"],
    ["a subpath", 'import "#k";', "k.js", { "package.json": '{ "imports": { "#k": "./k.js" } }' }],
    ["a package", 'import "dep";', "node_modules/dep/k.js", PACKAGE],
    ["a file in a clone", 'import "./k.js";', "k.js", { "package.json": '{ "name": "puzzle-kit" }' }],
  ])("are followed through %s, wherever they lie", async (_, source, file, others = {}) => {
    const hashes = (text, more = {}) =>
      hashImports(folderOf({ "p.js": source, ...others, ...more, [file]: text })("p.js"));
    const original = await hashes("2\n");
    expect(await hashes("3\n")).not.toEqual(original);
    expect(await hashes("\uFEFF2\r\n", { "unrelated.js": "" })).toEqual(original);
  });

  it("leave out comments, output files, Node's modules and puzzle-kit's", async () => {
    const path = folderOf({
      "p.js":
        '// import "./old.js"\nimport "node:fs"; import "@puzzle-kit/core"; import("absent"); write("./out.json");',
      "old.js": "",
      "out.json": "",
    });
    expect(await hashImports(copyToy(path("toy.js")))).toEqual([]);
    expect(await hashImports(path("p.js"))).toEqual([]);
  });
});

describe("a checkpoint", () => {
  const count = async (plugin, checkpoint, sizes = [3, 4]) => {
    const totals = [];
    const instances = sizes.map((units) => ({ spec: { units } }));
    for await (const result of countEach(plugin, instances, { checkpoint })) totals.push(result.total);
    return totals;
  };

  it("is refused after an edit to an import of an import, but not after a move", async () => {
    const first = folderOf({ "lib/a.mjs": 'export * from "./b.mjs";', "lib/b.mjs": "export const k = 2;" });
    copyToy(first("toy.mjs"), (source) => `import "./lib/a.mjs";\n${source}`);
    await count(first("toy.mjs"), first("c"));
    const [moved, edited] = [temporary(), temporary()];
    for (const copy of [moved, edited]) cpSync(first(), copy(), { recursive: true });
    symlinkSync(moved("toy.mjs"), first("link.mjs"));
    writeFileSync(edited("lib/b.mjs"), "export const k = 3;");
    for (const sizes of [[3], [3, 4]]) {
      await expect(count(edited("toy.mjs"), edited("c"), sizes)).rejects.toThrow(
        /\.\/b\.mjs, which the plugin toy imports/,
      );
    }
    expect(readFileSync(edited("c"))).toEqual(readFileSync(first("c")));
    expect(await count(first("link.mjs"), moved("c"), [3, 4, 5])).toEqual([3, 4, 5].map(toyTotal));
  });

  it("is refused when only the data behind a check differs", async () => {
    const rule = `{ variables: range(30), check: (x) => x.filter(Boolean).length === Number(k) }`;
    const [two, again, three] = ["2", "2", "3"].map((k) =>
      copyToy(folderOf({ k })("toy.mjs"), (source) =>
        `import { readFileSync } from "node:fs";
        const k = readFileSync(new URL("k", import.meta.url));
        ${source}`.replace(
          /model: .*/,
          `model: () => defineModel({ domains: range(30).map(() => [0, 1]), constraints: [${rule}] }),`,
        ),
      ),
    );
    const checkpoint = temporary()("c");
    await count(two, checkpoint);
    await expect(count(three, checkpoint, [3])).rejects.toThrow(/a rule gives other answers/);
    expect(await count(again, checkpoint)).toEqual([3, 4].map(toyTotal));
    const alone = { checkpoint: temporary()("c"), threads: 2 };
    await countInParallel(two, { spec: { units: 9 } }, alone);
    await expect(countInParallel(three, { spec: { units: 9 } }, alone)).rejects.toThrow(/a rule gives other answers/);
  });
});
