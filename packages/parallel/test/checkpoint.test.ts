import { createHash } from "node:crypto";
import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { countEach, countInParallel } from "@puzzle-kit/parallel";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readState } from "../src/checkpoint/format.js";
import { copyToy, starts, storedState, TOY, temporary, toyTotal, until } from "./support.js";

/** Leaves a checkpoint in which units 0 to 5 of 10 are done. The rest can run once the gate file exists. */
async function partDone(plugin = TOY) {
  const path = temporary();
  const checkpoint = path("count.json");
  const instance = { spec: { units: 10, gate: path("gate"), gateFrom: 6, log: path("log") } };
  const controller = new AbortController();
  const onProgress = ({ unitsLeft }) => unitsLeft === 4 && controller.abort();
  await expect(
    countInParallel(plugin, instance, { checkpoint, threads: 1, signal: controller.signal, onProgress }),
  ).rejects.toMatchObject({ reason: "cancelled" });
  writeFileSync(path("gate"), "");
  writeFileSync(path("log"), "");
  return { path, checkpoint, instance, text: readFileSync(checkpoint, "utf8") };
}

function sealed(state: unknown) {
  const checksum = createHash("sha256").update(JSON.stringify(state)).digest("hex");
  return JSON.stringify({ format: "puzzle-kit checkpoint", version: 1, checksum, state });
}

async function expectRefusal(checkpoint: string, message: RegExp, count: () => Promise<unknown>) {
  const before = readFileSync(checkpoint);
  await expect(count()).rejects.toMatchObject({ code: "INVALID_INPUT", message: expect.stringMatching(message) });
  expect(readFileSync(checkpoint).equals(before)).toBe(true);
  expect(existsSync(`${checkpoint}.lock`)).toBe(false);
}

describe("a checkpoint", () => {
  it("holds the sums and the remaining units, and only those are run again", async () => {
    const { path, checkpoint, instance } = await partDone();
    expect(storedState(checkpoint)).toMatchObject({ sums: [String(toyTotal(6)), "6"], remaining: [6, 7, 8, 9] });
    for (const threads of [3, 1]) {
      expect((await countInParallel(TOY, instance, { checkpoint, threads })).total).toBe(toyTotal(10));
      expect(
        starts(path("log"))
          .map(({ unit }) => unit)
          .sort(),
      ).toEqual([6, 7, 8, 9]);
    }
    expect(readdirSync(path()).sort()).toEqual(["count.json", "gate", "log"]);
  });

  it("covers a series of instances, which may grow", async () => {
    const path = temporary();
    const totals = async (sizes: number[]) => {
      const instances = sizes.map((units) => ({ spec: { units, log: path("log") } }));
      const found = [];
      for await (const { total } of countEach(TOY, instances, { checkpoint: path("c") })) found.push(total);
      return found;
    };
    for (const sizes of [[2, 0, 3], [2, 0, 3, 4], [2], [2, 0, 3, 4, 5]]) {
      expect(await totals(sizes)).toEqual(sizes.map(toyTotal));
    }
    expect(starts(path("log"))).toHaveLength(2 + 3 + 4 + 5);
    await expectRefusal(path("c"), /another count.*number 2/, () => totals([2, 3]));
  });

  it("still opens after an editor has saved it again, and through a link", async () => {
    const { path, checkpoint, instance, text } = await partDone();
    writeFileSync(checkpoint, `\uFEFF${JSON.stringify(JSON.parse(text), null, 2).replaceAll("\n", "\r\n")}`);
    symlinkSync(checkpoint, path("link"));
    expect((await countInParallel(TOY, instance, { checkpoint: path("link") })).total).toBe(toyTotal(10));
    expect(lstatSync(path("link")).isSymbolicLink()).toBe(true);
    expect(storedState(checkpoint).remaining).toEqual([]);
  });

  it("is refused, untouched, when damaged or newer", async () => {
    const { checkpoint, instance, text } = await partDone();
    for (const [content, message] of [
      ["", /empty/],
      [text.slice(0, -40), /damaged/],
      [text.replace(`"${toyTotal(6)}"`, '"1366"'), /checksum/],
      [text.replace("[6,7,8,9]", "[7,8,9]"), /checksum/],
      [text.replace('"version":1', '"version":2'), /newer format 2/],
      ['{"name":"my-project"}', /not a checkpoint/],
      [Buffer.alloc(2_000_000, 0xfe), /not a checkpoint/],
    ] as const) {
      writeFileSync(checkpoint, content);
      await expectRefusal(checkpoint, message, () => countInParallel(TOY, instance, { checkpoint }));
    }
  });

  it("is refused, untouched, for another count", async () => {
    const { checkpoint, instance } = await partDone();
    for (const [other, options, message] of [
      [{ spec: { units: 11 } }, {}, /another instance/],
      [{ ...instance, givens: { required: [[0, 1]] } }, {}, /another instance/],
      [instance, { classes: true }, /does not count classes/],
      [instance, { method: "search" }, /method is auto/],
      [instance, { useSymmetry: false }, /uses symmetry/],
    ] as const) {
      await expectRefusal(checkpoint, message, () => countInParallel(TOY, other, { checkpoint, ...options }));
    }
  });

  it("is refused for an edited plugin, but not for one that has moved", async () => {
    const folder = temporary();
    const { checkpoint, instance } = await partDone(copyToy(folder("first.mjs")));
    for (const [index, [from, to, message]] of [
      ["? 3 : 2", "? 3 : 5", /fingerprint/],
      ['"toy/1"', '"toy/2"', /counter is toy\/1/],
      ['name: "toy"', 'name: "other"', /puzzle toy/],
      ["4n **", "5n **", /edit/],
    ].entries()) {
      const edited = copyToy(folder(`${index}.mjs`), (source) => source.replace(from, to));
      await expectRefusal(checkpoint, message, () => countInParallel(edited, instance, { checkpoint }));
    }
    const moved = copyToy(folder("moved.mjs"), (source) => source.replaceAll("\n", "\r\n"));
    expect((await countInParallel(moved, instance, { checkpoint })).total).toBe(toyTotal(10));
  });

  it.each([
    [{ name: "@puzzle-kit/toy" }, false],
    [{ name: "puzzle-kit", exports: { "./toy": { default: "./toy.mjs" } } }, false],
    [{ name: "puzzle-kit", exports: { "./toy": "./dist/toy/index.js" } }, true],
    [{ name: "toy" }, true],
  ])("is tied to the plugin's file unless that is built in: %j", async (manifest, isTied) => {
    const path = temporary();
    writeFileSync(path("package.json"), JSON.stringify(manifest));
    await countInParallel(copyToy(path("toy.mjs")), { spec: { units: 1 } }, { checkpoint: path("c") });
    expect(storedState(path("c")).plugin.moduleHash !== null).toBe(isTied);
  });

  it("that cannot be created stops the count before it starts", async () => {
    const path = temporary();
    const count = (checkpoint) => countInParallel(TOY, { spec: { units: 1, log: path("log") } }, { checkpoint });
    await expect(count(path("no/c.json"))).rejects.toMatchObject({
      code: "IO",
      message: expect.stringMatching(/folder does not exist/),
    });
    mkdirSync(path("folder"));
    await expect(count(path("folder"))).rejects.toThrow(/not a regular file/);
    expect(starts(path("log"))).toEqual([]);
  });

  it("that cannot be locked gives the answers that it holds, and no more", async () => {
    const { checkpoint, instance } = await partDone();
    const count = () => countInParallel(TOY, instance, { checkpoint });
    // Permissions would not stop root, but a file in the lock's place stops everyone.
    writeFileSync(`${checkpoint}.lock`, "");
    await expect(count()).rejects.toMatchObject({ code: "IO", message: expect.stringMatching(/not finished.*copy/) });
    rmSync(`${checkpoint}.lock`);
    await count();
    writeFileSync(`${checkpoint}.lock`, "");
    expect((await count()).total).toBe(toyTotal(10));
    const longer = countEach(TOY, [instance, { spec: { units: 2 } }], { checkpoint });
    expect((await longer.next()).value.total).toBe(toyTotal(10));
    await expect(longer.next()).rejects.toMatchObject({ code: "IO" });
  });

  it("that cannot be written for a while is reported, kept, and written again", async () => {
    const path = temporary();
    mkdirSync(path("disk"));
    const warnings = [];
    const controller = new AbortController();
    const options = { checkpoint: path("disk/c"), threads: 1, onWarning: (message) => warnings.push(message) };
    const spec = { units: 100_000, ms: 20, light: true };
    const running = countInParallel(TOY, { spec }, { ...options, signal: controller.signal });
    await until(() => existsSync(path("disk/c")));
    renameSync(path("disk"), path("unplugged"));
    await until(() => warnings.length === 1);
    expect(warnings[0]).toMatch(/cannot write the checkpoint/);
    const kept = readState(readFileSync(path("unplugged/c"), "utf8"));
    renameSync(path("unplugged"), path("disk"));
    await until(() => warnings.length === 2);
    expect(storedState(path("disk/c")).remaining.length).toBeLessThan(kept.last.units.length);
    controller.abort();
    await expect(running).rejects.toMatchObject({ code: "STOPPED" });
  });
});

describe("the checkpoint reader", () => {
  function read(text: string) {
    try {
      return readState(text);
    } catch (error) {
      expect(error).toMatchObject({ name: "PuzzleKitError", code: "INVALID_INPUT" });
    }
  }

  it("refuses any other text", () => {
    const texts = fc.oneof(fc.string({ unit: "binary" }), fc.json(), fc.jsonValue().map(sealed));
    fc.assert(
      fc.property(texts, (text) => read(text) === undefined && read(`${text}puzzle-kit checkpoint`) === undefined),
    );
    expect(read(sealed(0).replace(/0}$/, `${"[".repeat(1e5)}${"]".repeat(1e5)}}`))).toBeUndefined();
  });

  it("never reads a damaged file as a different state", async () => {
    const { text } = await partDone();
    const original = readState(text);
    fc.assert(
      fc.property(fc.nat(text.length), fc.nat(3), fc.string({ maxLength: 3 }), (at, removed, inserted) => {
        expect(read(text.slice(0, at) + inserted + text.slice(at + removed)) ?? original).toEqual(original);
      }),
      { numRuns: 2000 },
    );
  });

  it("gives a result or a coded error for any field under a valid checksum", async () => {
    const { checkpoint, instance, text } = await partDone();
    const { state } = JSON.parse(text);
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...Object.keys(state)), fc.jsonValue({ maxDepth: 2 }), async (field, value) => {
        writeFileSync(checkpoint, sealed({ ...state, [field]: value }));
        const outcome = await countInParallel(TOY, instance, { checkpoint, timeoutMs: 10_000 }).catch((error) => error);
        expect(typeof outcome.total === "bigint" || outcome.name === "PuzzleKitError").toBe(true);
      }),
    );
  });
});
