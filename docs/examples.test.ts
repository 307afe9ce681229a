// Runs the code in the README, the manual and the TSDoc, against the built packages.
//
// - A `ts` or `js` block is a whole program. A line `console.log(x); // text` must print exactly that text.
// - In a `console` block, each line that starts with `$ ` is run, and must print the lines below it.
// - Blocks run in a copy of docs/examples. One that is marked `no-run` is left alone.
// - With PROJECT set, they run in that folder, against what is installed there.
// - A program marked `deno` runs on Deno, which has Web Workers.

import { execFile } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { transformSync } from "esbuild";
import { afterAll, describe, expect, test } from "vitest";

const root = fileURLToPath(new URL("..", import.meta.url));
const read = (file) => readFileSync(join(root, file), "utf8");
const list = (folder, recursive = false) =>
  existsSync(join(root, folder))
    ? readdirSync(join(root, folder), { recursive }).map((name) => join(folder, name))
    : [];

function blocksIn(file) {
  const lines = read(file).split("\n");
  const text = (file.endsWith(".ts") ? lines.map((line) => /^\s*\* ?(.*)/.exec(line)?.[1] ?? "") : lines).join("\n");
  return [...text.matchAll(/^( *)```(\w*)(.*)\n([\s\S]*?)^\1```$/gm)]
    .filter(([, , language, flags]) => ["ts", "js", "console"].includes(language) && !flags.includes("no-run"))
    .map(({ 1: indent, 2: language, 3: flags, 4: body, index }) => ({
      file,
      language,
      flags,
      line: text.slice(0, index).split("\n").length + 1,
      lines: body.split("\n").map((line) => line.slice(indent.length)),
    }));
}

// Under docs/node_modules, a program finds the packages as it would in a user's project.
const { PROJECT } = process.env;
const scratch = mkdtempSync(join(PROJECT ?? join(root, "docs/node_modules"), ".examples-"));
const bin = PROJECT ? join(PROJECT, "node_modules/.bin/puzzle-kit") : join(root, "apps/cli/bin.js");
writeFileSync(join(scratch, "package.json"), '{ "type": "module" }');
const launcher = `#!/bin/sh\nexec "${process.execPath}" "${bin}" "$@"\n`;
writeFileSync(join(scratch, "puzzle-kit"), launcher, { mode: 0o755 });
// Deno takes whatever is under node_modules for a package, which may not import the workspace's.
const denoScratch = mkdtempSync(join(PROJECT ?? join(root, "docs"), ".examples-"));
afterAll(() => {
  for (const folder of [scratch, denoScratch]) rmSync(folder, { recursive: true, force: true });
});

const NODE = [process.execPath, "--enable-source-maps"];
const DENO = [join(root, "node_modules/.bin/deno"), "run", "--no-prompt", "--no-lock", "--allow-read"];

function run(cwd, command, ...args) {
  const env = {
    ...process.env,
    PATH: `${scratch}${delimiter}${process.env.PATH}`,
    NO_COLOR: "1",
    DENO_NO_UPDATE_CHECK: "1",
    FORCE_COLOR: undefined,
  };
  return new Promise((resolve) => {
    const child = execFile(command, args, { cwd, env, timeout: 100_000 }, (error, stdout, stderr) =>
      resolve({ failed: error !== null, stdout, stderr }),
    );
    child.stdin.end();
  });
}

async function checkProgram({ file, language, flags, line, lines }, folder) {
  const promised = [];
  const tagged = lines.map((code, offset) => {
    const text = /^\s*console\.log\(.*\); +\/\/ (.*)$/.exec(code)?.[1];
    if (text === undefined) return code;
    promised.push(`@line ${line + offset}: ${text}`);
    return code.replace("console.log(", `console.log("@line ${line + offset}:", `);
  });
  const source = "\n".repeat(line - 1) + tagged.join("\n");
  const { code } = transformSync(source, { loader: language, sourcefile: file, sourcemap: "inline" });
  writeFileSync(join(folder, "example.js"), code);
  const { failed, stdout, stderr } = await run(folder, ...(flags.includes("deno") ? DENO : NODE), "example.js");
  expect(failed, stderr).toBe(false);
  expect(new Set(stdout.match(/^@line .*/gm))).toEqual(new Set(promised));
}

async function checkSession({ file, line, lines }, folder) {
  const tidy = (text) => text.replace(/ +$/gm, "").replace(/^\n+|\n+$/g, "");
  const prompts = lines.flatMap((text, index) => (text.startsWith("$ ") ? [index] : []));
  expect(prompts[0], "a console block starts with a command").toBe(0);
  for (const [i, start] of prompts.entries()) {
    const expected = tidy(lines.slice(start + 1, prompts[i + 1]).join("\n"));
    const { stdout, stderr } = await run(folder, "sh", "-c", lines[start].slice(2));
    // A page may show the messages on stderr before the results, after them, or not at all.
    const printed = [stdout, stderr + stdout].map(tidy).find((text) => text && text === expected);
    expect(printed ?? tidy(stdout + stderr), `${file}:${line + start}: ${lines[start]}`).toBe(expected);
  }
}

const sources = list("packages").flatMap((folder) => list(join(folder, "src"), true));
const blocks = [...list("."), ...list("docs"), ...sources]
  .filter((file) => /\.md$|^packages.*\.ts$/.test(file))
  .flatMap(blocksIn);

describe.concurrent("the example at", () => {
  test.for(blocks.map((block) => [`${block.file}:${block.line}`, block]))("%s", async ([, block]) => {
    const folder = mkdtempSync(join(block.flags.includes("deno") ? denoScratch : scratch, "block-"));
    cpSync(join(root, "docs/examples"), folder, { recursive: true });
    await (block.language === "console" ? checkSession : checkProgram)(block, folder);
  });
});

test("examples are found in both the TSDoc and the manual", () => {
  expect(new Set(blocks.map(({ file }) => file.slice(-3)))).toEqual(new Set([".ts", ".md"]));
});

test.for([
  ["writing-a-puzzle.md", "my-puzzle.js"],
  ["writing-a-puzzle.md", "my-puzzle.test.js"],
  ["in-your-page.md", "game/worker.js"],
])("%s shows %s as it is", ([page, name]) => {
  expect(read(`docs/${page}`)).toContain(read(`docs/examples/${name}`));
});
