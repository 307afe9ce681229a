import { existsSync, mkdirSync, readdirSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { expect, it, onTestFinished, vi } from "vitest";
import { lockFile } from "../src/checkpoint/lock.js";
import { temporary } from "./support.js";

// As on NFS, `stat` goes on giving its first answer.
vi.mock("node:fs", async (original) => {
  const fs = await original<typeof import("node:fs")>();
  const cache = new Map();
  return { ...fs, statSync: (path) => cache.get(path) ?? cache.set(path, fs.statSync(path)).get(path) };
});

function plant(path: string, claim: string) {
  mkdirSync(`${path}.lock`, { recursive: true });
  writeFileSync(`${path}.lock/${claim}`, "");
  return `${path}.lock/${claim}`;
}

it("admits one of many that start together, and leaves nothing behind", async () => {
  const path = temporary()("c");
  const outcomes = await Promise.allSettled(Array.from({ length: 6 }, () => lockFile(path)));
  const held = outcomes.filter((outcome) => outcome.status === "fulfilled");
  expect(held).toHaveLength(1);
  await expect(lockFile(path)).rejects.toThrow(`in use by process ${process.pid}`);
  held[0].value.release();
  expect(existsSync(`${path}.lock`)).toBe(false);
});

it("takes over from a dead process whose id now belongs to a live one", async () => {
  const path = temporary()("c");
  const first = await lockFile(path);
  const [pid, table] = readdirSync(`${path}.lock`)[0].split("-");
  first.release();
  const stale = plant(path, `${pid}-${table}-1-abc`);
  writeFileSync(`${stale}.draft`, "half a checkpoint");
  (await lockFile(path)).release();
  expect(existsSync(`${path}.lock`)).toBe(false);
});

it("goes by the heartbeat of a process on another machine, whatever its clock or a cache says", async () => {
  const path = temporary()("c");
  const claim = plant(path, "77-elsewhere-5-abc");
  let time = 1000;
  const heartbeat = setInterval(() => utimesSync(claim, time, time++), 20);
  onTestFinished(() => clearInterval(heartbeat));
  await expect(lockFile(path)).rejects.toThrow("in use by process 77");
  clearInterval(heartbeat);
  (await lockFile(path)).release();
  expect(existsSync(claim)).toBe(false);
});

it("stops a holder that was taken for dead from writing over its successor", async () => {
  const path = temporary()("c");
  const sleeper = await lockFile(path);
  rmSync(`${path}.lock`, { recursive: true });
  const successor = await lockFile(path);
  await expect(sleeper.confirm()).rejects.toThrow("in use");
  sleeper.release();
  await successor.confirm();
  expect(readdirSync(`${path}.lock`)).toHaveLength(1);
  successor.release();
});
