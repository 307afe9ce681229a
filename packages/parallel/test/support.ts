import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished, vi } from "vitest";

export const TOY = fileURLToPath(new URL("toy.js", import.meta.url));

/** 4^0 + … + 4^(units - 1), by the formula for a geometric series. */
export function toyTotal(units: number) {
  return (4n ** BigInt(units) - 1n) / 3n;
}

/** Gives paths in a folder that is removed when the test ends. */
export function temporary() {
  const folder = mkdtempSync(join(tmpdir(), "puzzle-kit-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return (name = "") => join(folder, name);
}

/** Writes a copy of the toy plugin that runs from any folder. */
export function copyToy(path: string, edit = (source: string) => source) {
  const core = new URL("../../core/dist/index.js", import.meta.url).href;
  writeFileSync(path, edit(readFileSync(TOY, "utf8").replace("@puzzle-kit/core", core)));
  return path;
}

/** Each start of a unit that the toy plugin has logged. */
export function starts(log: string) {
  const lines = existsSync(log) ? readFileSync(log, "utf8").split("\n").slice(0, -1) : [];
  return lines.map((line) => line.split(" ").map(Number)).map(([unit, pid, thread]) => ({ unit, pid, thread }));
}

export function storedState(path: string) {
  return JSON.parse(readFileSync(path, "utf8")).state;
}

export function until(condition: () => unknown, timeout = 60_000) {
  return vi.waitUntil(condition, { timeout, interval: 10 });
}

/** A command line that counts one spec. On a command line a bare "/" would stand for a line break. */
export function countToy(spec: object, ...flags: string[]) {
  return ["count", TOY, JSON.stringify(spec).replaceAll("/", "\\u002f"), ...flags];
}
