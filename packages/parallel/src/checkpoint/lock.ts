// The lock is a folder, FILE.lock. A process puts a claim there under a name that is never used again, and then looks
// for other claims. Of two that race, at least one sees the other, so at most one goes on. Removing a dead claim is
// safe too: no live process can come to own that name.

import { randomBytes } from "node:crypto";
import {
  closeSync,
  fstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  rmdirSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { invalidInput } from "@puzzle-kit/core/internal";
import { digest } from "../digest.js";
import { quietly } from "../quietly.js";
import { errorCode } from "./file.js";

const HEARTBEAT_MS = 500;
/** Longer than the two seconds to which some file systems round a time. */
const SILENCE_MS = 3000;
/** For a heartbeat that stopped just now, which may be a cache's doing on a network file system. */
const LONG_SILENCE_MS = 10_000;
const ATTEMPTS = 4;
/** The process id, the id of its process table, when it started, and a random part. */
const CLAIM = /^(\d+)-(\w+)-(\w+)-\w+$/;
const UNKNOWN = "unknown";

export interface Lock {
  /** Where the holder prepares the next checkpoint. */
  readonly draft: string;
  /** Throws if another process has taken the lock since, which it does when this one has seemed dead. */
  confirm(): Promise<void>;
  release(): void;
}

/** @throws `INVALID_INPUT` if a live process holds the lock. */
export async function lockFile(path: string): Promise<Lock> {
  const folder = `${path}.lock`;
  const table = processTable();
  const name = [process.pid, table, startTime(process.pid) ?? UNKNOWN, randomBytes(8).toString("hex")].join("-");
  const claim = join(folder, name);

  async function acquire(): Promise<void> {
    for (let attempt = 1; ; attempt++) {
      stake(folder, claim);
      const holder = await liveRival(folder, name, table);
      if (holder === undefined) return;
      withdraw(folder, name);
      if (attempt === ATTEMPTS) throw invalidInput(`is in use by process ${holder}`);
      // Two that start together both step back; the one that returns first wins.
      await setTimeout(Math.random() * 100);
    }
  }

  await acquire();
  const heartbeat = setInterval(() => touch(claim), HEARTBEAT_MS).unref();
  return {
    draft: `${claim}.draft`,
    async confirm() {
      if (modified(claim) === undefined) await acquire();
    },
    release() {
      clearInterval(heartbeat);
      quietly(() => withdraw(folder, name));
    },
  };
}

function stake(folder: string, claim: string): void {
  for (let attempt = 1; ; attempt++) {
    try {
      mkdirSync(folder);
    } catch (error) {
      if (errorCode(error) !== "EEXIST") throw error;
    }
    try {
      writeFileSync(claim, "");
      return;
    } catch (error) {
      // A process that was leaving may have removed the empty folder in between.
      if (errorCode(error) !== "ENOENT" || attempt === ATTEMPTS) throw error;
    }
  }
}

function withdraw(folder: string, name: string): void {
  rmSync(join(folder, `${name}.draft`), { force: true });
  rmSync(join(folder, name), { force: true });
  quietly(() => rmdirSync(folder));
}

/** The process id of a live claimant other than `own`. Dead claims are cleared on the way. */
async function liveRival(folder: string, own: string, ownTable: string): Promise<string | undefined> {
  for (const name of readdirSync(folder)) {
    const [, pid, table, started] = CLAIM.exec(name) ?? [];
    if (pid === undefined || name === own) continue;
    const isNeighbour = table === ownTable && table !== UNKNOWN && started !== UNKNOWN;
    // A process id may be reused, but not with the same start time.
    if (isNeighbour ? startTime(Number(pid)) === started : await isBeating(join(folder, name))) return pid;
    withdraw(folder, name);
  }
  return undefined;
}

/** The test for a claimant whose process cannot be seen. It watches for a change, as two clocks need not agree. */
async function isBeating(claim: string): Promise<boolean> {
  const first = modified(claim);
  if (first === undefined) return false;
  const watchMs = Math.max(SILENCE_MS, LONG_SILENCE_MS - Math.abs(Date.now() - first));
  for (const end = performance.now() + watchMs; performance.now() < end; ) {
    await setTimeout(50);
    const latest = modified(claim);
    if (latest !== first) return latest !== undefined;
  }
  return false;
}

/** Reads Linux's process table. Deno allows that only with every permission, and would prompt for them. */
function fromProc<Result>(read: () => Result): Result | undefined {
  return "Deno" in globalThis ? undefined : quietly(read);
}

/** The same for processes that are sure to see each other: one boot of one machine, one container, and one user. */
function processTable(): string {
  const id = fromProc(() => [
    readFileSync("/proc/sys/kernel/random/boot_id", "utf8"),
    readlinkSync("/proc/self/ns/pid"),
    process.getuid?.(),
  ]);
  return id === undefined ? UNKNOWN : digest(id.join()).slice(0, 16);
}

function startTime(pid: number): string | undefined {
  const status = fromProc(() => readFileSync(`/proc/${pid}/stat`, "utf8"));
  // After the command's name come the state, where Z and X mean dead, and the start time as the twentieth field.
  const fields = status?.slice(status.lastIndexOf(")") + 2).split(" ");
  return fields && !"ZX".includes(fields[0]) ? fields[19] : undefined;
}

/** NFS answers `stat` from a cache for up to a minute, but asks the server whenever a file is opened. */
function modified(path: string): number | undefined {
  const descriptor = quietly(() => openSync(path, "r"));
  // Another user's claim may be closed to this one.
  if (descriptor === undefined) return quietly(() => statSync(path).mtimeMs);
  const time = quietly(() => fstatSync(descriptor).mtimeMs);
  closeSync(descriptor);
  return time;
}

export function touch(path: string): void {
  quietly(() => utimesSync(path, new Date(), new Date()));
}
