// A program written against a release keeps compiling and working. Each release adds one to `released/`.
import { copyFileSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { ROOT, run, startRedis, tool } from "./support.js";

const PROGRAMS = join(ROOT, ".ci/checks/released");

test.each(readdirSync(PROGRAMS))("%s compiles under strict TypeScript, and passes", async (name) => {
  // Under docs/node_modules, a program finds the packages as it would in a user's project.
  const folder = mkdtempSync(join(ROOT, "docs/node_modules/.released-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  copyFileSync(join(PROGRAMS, name), join(folder, "program.ts"));
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  const { compilerOptions } = JSON.parse(readFileSync(join(ROOT, "tsconfig.base.json"), "utf8"));
  const emitting = { ...compilerOptions, types: ["node"], declaration: false, emitDeclarationOnly: false };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify({ compilerOptions: emitting, files: ["program.ts"] }));
  run(folder, tool("tsc"));
  expect(run(folder, process.execPath, "program.js", await startRedis(folder))).toBe("done\n");
});
