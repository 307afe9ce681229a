import { spawn } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const BIN = join(ROOT, "apps/cli/bin.js");

interface Options {
  /** Written to stdin, which is then closed. `null` leaves it open. */
  stdin?: string | Uint8Array | null;
  cwd?: string;
  env?: Record<string, string>;
  /** The program and its own arguments, in place of plain Node. */
  runtime?: string[];
}

interface Result {
  status: number | null;
  signal: string | null;
  stdout: string;
  stderr: string;
}

/** Starts the built command. A string is split at spaces. The process is killed when the test ends. */
export function start(words: string | string[], { stdin = "", cwd = ROOT, env, runtime }: Options = {}) {
  const [program, ...flags] = runtime ?? [process.execPath];
  const rest = typeof words === "string" ? words.split(" ") : words;
  const child = spawn(program, [...flags, BIN, ...rest], { cwd, env: { ...process.env, ...env } });
  onTestFinished(() => void child.kill("SIGKILL"));
  child.stdin.on("error", () => {});
  if (stdin !== null) child.stdin.end(stdin);

  const seen = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name].setEncoding("utf8").on("data", (text) => {
      seen[name] += text;
    });
  }
  const ended = new Promise<Result>((resolve) => {
    child.on("close", (status, signal) => resolve({ status, signal, ...seen }));
  });

  /** Resolves once a stream has shown the pattern, and rejects if the process ends first. */
  function shown(name: "stdout" | "stderr", pattern: RegExp) {
    return new Promise<void>((resolve, reject) => {
      const look = () => pattern.test(seen[name]) && resolve();
      look();
      child[name].on("data", look);
      ended.then((result) => reject(new Error(`ended without ${pattern}: ${JSON.stringify(result)}`)));
    });
  }
  return { child, ended, shown };
}

/** Runs the built command to its end. */
export function cli(words: string | string[], options?: Options) {
  return start(words, options).ended;
}

export function lines(text: string) {
  return text.split("\n").filter((line) => line !== "");
}

/** The items of `--format jsonl`. */
export function items(text: string) {
  return lines(text).map((line) => JSON.parse(line));
}

/** A folder with these files, removed when the test ends. */
export function scratch(files: Record<string, string | Uint8Array> = {}) {
  const folder = mkdtempSync(join(tmpdir(), "puzzle-kit-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}
