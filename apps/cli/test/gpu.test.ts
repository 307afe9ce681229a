import { copyFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, it } from "vitest";
import { hasRedis, startRedis } from "../../../packages/cluster/test/redis.js";
import { lacksGpu, ON_GPU } from "../../../packages/core/test/gpu-support.js";
import {
  copyToy,
  countToy,
  starts,
  storedState,
  TOY,
  temporary,
  toyTotal,
  until,
} from "../../../packages/parallel/test/support.js";
import { cli, items, ROOT, start } from "./cli.js";

const MOCK = { runtime: [process.execPath, "--import", join(ROOT, "apps/cli/test/mock-gpu.js")] };
const DENO = [join(ROOT, "node_modules/.bin/deno"), "run", "--allow-read", "--allow-write", "--allow-env"];
const oneLine = (pattern: string) => expect.stringMatching(`^puzzle-kit: [^\\n]*${pattern}[^\\n]*\\n$`);
const exact = (units: number) => ({ status: 0, stdout: `${toyTotal(units)} solutions\n` });
const lacksRedis = !hasRedis && !process.env.CI;

describe("--gpu is refused in one line", () => {
  it.each([
    ["count sudoku 9", 1, "more than 64 variables are open; count it on the CPU"],
    ["count polyomino 6x10 --estimate", 1, "more than 32 values"],
    ["count nqueens 8 --method merge", 1, "the merge method has none"],
    ["count nqueens 8 --threads 2", 2, "on threads or on the GPU"],
    ["count nqueens 8 --redis redis://localhost", 2, "give --gpu to each worker"],
    ["worker --redis redis://localhost --threads 2", 2, "start one of each"],
    ["count nqueens 13", 1, "no adapter on this machine; install"],
  ])("%s", async (words, status, reason) => {
    expect(await cli(`${words} --gpu`, MOCK)).toMatchObject({ status, stdout: "", stderr: oneLine(reason) });
  });

  it("for a plugin's counter that has no kernel", async () => {
    const stderr = oneLine('toy/1, has no GPU kernel; choose the method "search"');
    expect(await cli(countToy({ units: 3 }, "--gpu"), MOCK)).toMatchObject({ status: 1, stdout: "", stderr });
  });

  it("without the package, and no checkpoint is begun", async () => {
    const path = temporary();
    const hide = `export const resolve = (name, context, next) => next(name === "webgpu" ? "absent-package" : name, context);`;
    writeFileSync(path("hooks.mjs"), hide);
    writeFileSync(path("hide.mjs"), `(await import("node:module")).register("./hooks.mjs", import.meta.url);`);
    const runtime = [process.execPath, "--import", path("hide.mjs")];
    const result = await cli(["count", "nqueens", "8", "--gpu", "--checkpoint", path("c")], { runtime });
    expect(result).toMatchObject({ status: 1, stdout: "", stderr: oneLine("npm install webgpu") });
    expect(existsSync(path("c"))).toBe(false);
  });
});

it("a plugin that has an option called gpu keeps the flag", async () => {
  const option = 'options: { gpu: { type: "boolean", default: false, description: "its own" } }, examples:';
  const plugin = copyToy(temporary()("toy.mjs"), (source) => source.replace("examples:", option));
  const words = ["count", plugin, '{"units":3,"gpu":"fine"}'];
  expect(await cli([...words, "--gpu"], MOCK)).toMatchObject({ ...exact(3), stderr: "" });
  expect((await cli([...words, "--kit-gpu"], MOCK)).stderr).toBe("method: toy/1 on Mock 3000\n");
});

describe("on a mock device", () => {
  function saved(spec: object) {
    const path = temporary();
    const words = countToy({ units: 12, gpuFrom: 8, log: path("log"), ...spec }, "--checkpoint", path("c"));
    const on = (isGpu: boolean) => starts(path("log")).filter(({ thread }) => thread < 0 === isGpu);
    return { words, on, left: () => existsSync(path("c")) && storedState(path("c")).remaining };
  }

  it("the result names the adapter, and a few units are counted again", async () => {
    const { words, on } = saved({ gpu: "fine" });
    const { stdout } = await cli([...words, "--gpu", "--format", "jsonl"], MOCK);
    expect(items(stdout)).toMatchObject([{ total: String(toyTotal(12)), adapter: "Mock 3000" }]);
    expect([on(true).length, on(false).length >= 3]).toEqual([12, true]);
  });

  it("a lost device loses no finished unit, though their check is still under way", async () => {
    const { words, left } = saved({ gpu: "lose", ms: 100 });
    const { status, stdout, stderr } = await cli([...words, "--gpu"], MOCK);
    expect({ status, stdout, left: left() }).toEqual({ status: 1, stdout: "", left: [8, 9, 10, 11] });
    expect(stderr).toMatch(/progress is saved.*\n.*the GPU Mock 3000 was lost: it was unplugged\n$/);
    expect(await cli(words)).toMatchObject(exact(12));
  });

  it("a device that miscounts stops the count, and its wrong results are not saved", async () => {
    const { words, left } = saved({ gpu: "miscount", gpuMs: 50 });
    const stderr = oneLine("Mock 3000 gave \\d+, 1 for the unit \\d+, but the CPU gives");
    expect(await cli([...words, "--gpu"], MOCK)).toMatchObject({ status: 1, stdout: "", stderr });
    expect(left()).toEqual(expect.arrayContaining([9, 10, 11]));
  });

  it.each([
    ["skip", "left 4 units out"],
    ["stray", "not for a unit"],
  ])("a kernel that would %s a unit is blamed", async (gpu, reason) => {
    const result = await cli([...saved({ gpu }).words, "--gpu"], MOCK);
    expect(result).toMatchObject({ status: 1, stdout: "", stderr: oneLine(`"toy" failed: .*${reason}`) });
  });

  it("Ctrl-C and --timeout keep what is finished, and the CPU carries on", async () => {
    const { words, left } = saved({ gpu: "wait" });
    const { child, ended } = start([...words, "--gpu"], MOCK);
    await until(() => left().length === 4);
    child.kill("SIGINT");
    expect(await ended).toMatchObject({ status: 130, stdout: "" });
    expect(await cli([...words, "--gpu", "--timeout", "1"], MOCK)).toMatchObject({ status: 124, stdout: "" });
    expect(await cli(words)).toMatchObject(exact(12));
  });

  it("--estimate runs the start of the count", async () => {
    const words = countToy({ units: 10_000, gpu: "fine", gpuMs: 20 }, "--gpu", "--estimate", "--format", "jsonl");
    const [{ adapter, seconds, sampled }] = items((await cli(words, MOCK)).stdout);
    expect([adapter, seconds > 150, sampled > 0 && sampled < 1000]).toEqual(["Mock 3000", true, true]);
  });
});

async function startWorker(url: string, flags: string[], options = {}) {
  const worker = start(["worker", "--redis", url, "--plugin", TOY, ...flags], options);
  await worker.shown("stderr", /ready on/);
  return worker;
}

describe.skipIf(lacksRedis)("worker --gpu, on a mock device", () => {
  it("shares a count with a CPU worker", async () => {
    const [{ url }, log] = [await startRedis(), temporary()("log")];
    const cpu = await startWorker(url, ["--threads", "1"]);
    await startWorker(url, ["--gpu"], MOCK);
    const words = countToy({ units: 300, gpu: "fine", ms: 20, gpuMs: 10, log }, "--redis", url);
    expect(await cli(words)).toMatchObject(exact(300));
    const helpers = new Set(starts(log).map(({ pid, thread }) => (pid === cpu.child.pid ? "cpu" : thread)));
    expect([...helpers].sort()).toEqual([-1, 0, "cpu"]);
  });

  it.each([
    ["lose", "was lost"],
    ["miscount", "but the CPU gives"],
  ])("ends if the device should %s, and the count goes on without it", async (gpu, reason) => {
    const { url } = await startRedis();
    const worker = await startWorker(url, ["--gpu"], MOCK);
    const count = start(countToy({ units: 40, gpu, gpuFrom: gpu === "lose" ? 20 : 0 }, "--redis", url));
    expect(await worker.ended).toMatchObject({ status: 1, stderr: expect.stringContaining(reason) });
    await startWorker(url, ["--threads", "1"]);
    expect(await count.ended).toMatchObject(exact(40));
  });

  it.each([
    ["polyomino 5x12", "more than 32 values"],
    ["nqueens 8 --method frontier", "the frontier method has none"],
  ])("refuses %s, and says why", async (words, reason) => {
    const { url } = await startRedis();
    await startWorker(url, ["--gpu"], MOCK);
    await start(`count ${words} --redis ${url}`).shown(
      "stderr",
      new RegExp(`a worker refuses this count: .*${reason}`),
    );
  });
});

describe.skipIf(lacksGpu)(ON_GPU, () => {
  const onAdapter = (method: string) => expect.stringMatching(`^method: ${method} on \\S.*\\n$`);

  // OEIS A051223, and A008404 with A001441.
  it.each([
    ["nqueens 8", "92 solutions in 12 classes", "colour-split/1"],
    ["nqueens 13 --variant amazons", "1876 solutions in 239 classes", "search/1"],
    ["docs/examples/my-puzzle.js 8", "444 solutions in 60 classes", "search/1"],
  ])("counts %s", async (words, answer, method) => {
    const result = await cli(`count ${words} --gpu --up-to-symmetry`);
    expect(result).toMatchObject({ status: 0, stdout: `${answer}\n`, stderr: onAdapter(method) });
  });

  it("counts on Deno, which needs no package", async () => {
    for (const [words, stdout] of [
      ["8", "92 solutions\n"],
      ["12 --variant amazons", "156 solutions\n"],
    ]) {
      expect(await cli(`count nqueens ${words} --gpu`, { runtime: DENO })).toMatchObject({ status: 0, stdout });
    }
  });

  it("says only one line where the package finds no adapter", async ({ skip }) => {
    const result = await cli("count nqueens 4 --gpu", { env: { VK_ICD_FILENAMES: temporary()("none.json") } });
    if (result.status === 0) skip("this machine's adapter is not Vulkan's");
    expect(result).toMatchObject({ status: 1, stdout: "", stderr: oneLine("no adapter") });
  });

  it.each(["auto", "search"])("finishes the released checkpoint of 16 queens by %s", async (method) => {
    const file = temporary()("c");
    copyFileSync(join(ROOT, `apps/cli/test/fixtures/format-1-${method}.json`), file);
    const words = ["count", "nqueens", "15..16", "--up-to-symmetry", "--method", method, "--checkpoint", file, "--gpu"];
    const stdout = expect.stringMatching(/\b14772512 solutions in 1846955 classes\n$/);
    expect(await cli(words)).toMatchObject({ status: 0, stdout });
  });

  it.skipIf(process.platform !== "linux")("saves its units if the driver dies, and the CPU finishes", async () => {
    const file = temporary()("c");
    const words = ["count", "nqueens", "18", "--variant", "amazons", "--checkpoint", file];
    const { child, ended } = start([...words, "--gpu"]);
    const driver = await until(() => existsSync(file) && readFileSync(`/proc/${child.pid}/task/${child.pid}/children`));
    await until(() => storedState(file).fraction > 0);
    if (storedState(file).remaining.length > 0) {
      process.kill(Number(driver), "SIGKILL");
      expect(await ended).toMatchObject({ status: 1, stderr: expect.stringMatching(/was lost: its process ended/) });
    }
    expect(await cli(words)).toMatchObject({ status: 0, stdout: "8924976 solutions\n" });
  });

  it.skipIf(lacksRedis)("a worker counts, and refuses units that were planned for the frontier", async () => {
    const { url } = await startRedis();
    const path = temporary()("path.mjs");
    const core = pathToFileURL(join(ROOT, "packages/core/dist/index.js"));
    writeFileSync(
      path,
      `import { allDifferent, defineModel, definePuzzle, range } from "${core}";
      const constraints = range(1, 60).map((at) => allDifferent([at - 1, at]));
      export default definePuzzle({
        apiVersion: 1,
        name: "path",
        description: "three-colourings of a path",
        examples: ["any"],
        parse: () => [{ spec: {} }],
        model: () => defineModel({ domains: range(60).map(() => range(3)), constraints }),
        view: () => ({ rows: [], line: "" }),
      });`,
    );
    await startWorker(url, ["--gpu", "--plugin", path]);
    expect(await cli(`count nqueens 14 --variant amazons --redis ${url}`)).toMatchObject({
      stdout: "5180 solutions\n",
    });
    const count = start(["count", path, "any", "--redis", url]);
    await count.shown("stderr", /a worker refuses this count: .*frontier/);
  });
});
