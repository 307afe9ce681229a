import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cli, lines, ROOT } from "./cli.js";

/** Node's flags for running `code` before the program. */
const before = (code: string) => ["--import", `data:text/javascript,${encodeURIComponent(code)}`];

test("a Windows console is written to through its stream", async () => {
  const code = `Object.defineProperty(process, "platform", { value: "win32" });
    for (const stream of [process.stdout, process.stderr]) {
      const write = stream.write.bind(stream);
      Object.assign(stream, { isTTY: true, hasColors: () => false, write: (text) => write(text && "<" + text + ">") });
    }`;
  const { stdout, stderr } = await cli("solve nqueens 4", { runtime: [process.execPath, ...before(code)] });
  expect([stdout.match(/♛/g).length, stdout.replace(/<[^>]*>/g, ""), stderr]).toEqual([8, "", "<2 solutions\n>"]);
});

test.each(["18.20.0", "20.6.0", "21.7.0", "22.11.0"])("npm test on Node %s says what it needs", (version) => {
  const code = `Object.defineProperty(process.versions, "node", { value: "${version}" });`;
  const words = [...before(code), join(ROOT, "scripts/run.mjs"), "test", "no-such-test"];
  const { status, stderr } = spawnSync(process.execPath, words, { encoding: "utf8" });
  expect([status, lines(stderr)]).toEqual([1, [expect.stringMatching(`needs Node 20.19.*Node ${version}`)]]);
});

test("a terminal is shown the lines that a hint means, and those in which two solutions differ", async () => {
  const options = { runtime: [process.execPath, ...before("process.stdout.isTTY = true")], env: { NO_COLOR: "1" } };
  expect((await cli("hint ./apps/cli/test/fences.js it", options)).stdout).toContain("[━]");
  const { stdout } = await cli("check ./apps/cli/test/fences.js open", options);
  expect(stdout).toContain("two solutions differ in 4 lines");
  expect(stdout.match(/\[[━┃]\]/g)).toHaveLength(4);
});
