import { realpath } from "node:fs/promises";
import { resolve } from "node:path";
import { PuzzleKitError } from "@puzzle-kit/core";
import type { Remainder, UnitLedger } from "../ledger.js";
import { messageOf } from "../plugin.js";
import type { CountIdentity } from "../runner.js";
import { difference } from "../task.js";
import { errorCode, readCheckpointFile, replaceFile } from "./file.js";
import { identityDigest, refusal, type State, type Tally, writeEarlier, writeState } from "./format.js";
import { type Lock, lockFile, touch } from "./lock.js";

const SAVE_MS = 1000;

interface Followed {
  readonly identity: CountIdentity;
  readonly symmetry: Tally["symmetry"];
  readonly ledger: UnitLedger;
  /** Each unit's JSON, taken before any has run. */
  readonly unitTexts: readonly string[];
}

/**
 * Locks and reads a checkpoint, which need not exist yet.
 *
 * @throws `INVALID_INPUT` if it is damaged, newer or in use; `IO` if it cannot be reached.
 */
export async function openCheckpoint(name: string, warn: (message: string) => void): Promise<Checkpoint> {
  if (name === "") throw refusal("a checkpoint needs a file name");
  let lock: Lock | undefined;
  try {
    // Through a link, the lock and the new file belong beside the real one.
    const path = await realpath(name).catch(() => resolve(name));
    lock = await lockFile(path);
    return new Checkpoint(name, path, lock, await readCheckpointFile(path), warn);
  } catch (cause) {
    lock?.release();
    if (errorCode(cause) === "INVALID_INPUT") throw refusal(`the checkpoint ${name} ${messageOf(cause)}`);
    throw new PuzzleKitError("IO", `cannot open the checkpoint ${name}: ${explain(cause)}`, { cause });
  }
}

/** A system error's own words. The path that follows them names the lock's files, and not the user's. */
function explain(error: unknown): string {
  if (errorCode(error) === "ENOENT") return "its folder does not exist";
  return messageOf(error).replace(/^E[A-Z]+: ([^,]+).*$/s, "$1");
}

/** One file's record of a series of counts. For each in turn, call `recall` and then `follow`. */
export class Checkpoint {
  readonly #name: string;
  readonly #path: string;
  readonly #lock: Lock;
  readonly #stored: State | undefined;
  readonly #warn: (message: string) => void;
  readonly #earlier: string[];
  readonly #timer = setInterval(() => this.#saveOrWarn(), SAVE_MS).unref();
  #position = 0;
  #followed: Followed | undefined;
  /** The position and the units left at the last good write. */
  #savedAt = "";
  #saving: Promise<void> | undefined;
  #isFailing = false;

  constructor(name: string, path: string, lock: Lock, stored: State | undefined, warn: (message: string) => void) {
    this.#name = name;
    this.#path = path;
    this.#lock = lock;
    this.#stored = stored;
    this.#warn = warn;
    this.#earlier = stored?.earlier.map(writeEarlier) ?? [];
  }

  /** The write that is under way, if one is. It never rejects. */
  get saving(): Promise<void> | undefined {
    return this.#saving;
  }

  /** What the file holds for the next count. Throws `INVALID_INPUT` if that is some other count. */
  recall(identity: CountIdentity): (Tally & Remainder) | undefined {
    if (!this.#stored || this.#position > this.#stored.earlier.length) return undefined;
    const { earlier, last } = this.#stored;
    const finished = earlier.at(this.#position);
    if (finished?.identity === identityDigest(identity)) return { ...finished, fraction: 1, units: [] };
    const reason = finished
      ? (difference({ ...identity, plugin: last.identity.plugin, options: last.identity.options }, identity) ??
        `its instance number ${this.#position + 1} is not this one`)
      : difference(last.identity, identity);
    if (reason === undefined) return last;
    throw refusal(`the checkpoint ${this.#name} belongs to another count: ${reason}`);
  }

  /** Keeps the file up to date with `ledger` from now on. Throws `IO` if a new file cannot be written. */
  async follow(identity: CountIdentity, symmetry: Tally["symmetry"], ledger: UnitLedger): Promise<void> {
    const lastStored = this.#stored?.earlier.length ?? -1;
    const position = this.#position++;
    if (position < lastStored) return;
    if (this.#followed) {
      const previous = this.#followed;
      this.#earlier.push(
        writeEarlier({ ...previous, identity: identityDigest(previous.identity), sums: previous.ledger.sums }),
      );
    }
    this.#followed = { identity, symmetry, ledger, unitTexts: ledger.units.map((unit) => JSON.stringify(unit)) };
    if (position === lastStored) this.#savedAt = this.#mark();
    if (position > 0 || this.#stored) return;
    // Nothing is lost yet, so this is the time to find that the file cannot be written.
    const saving = this.#save();
    this.#saving = saving.catch(() => {});
    await saving.catch((cause: unknown) => {
      this.#followed = undefined;
      throw new PuzzleKitError("IO", this.#failure(cause), { cause });
    });
    this.#saving = undefined;
  }

  #mark(): string {
    return `${this.#earlier.length} ${this.#followed?.ledger.unitsLeft}`;
  }

  #failure(cause: unknown): string {
    return `cannot write the checkpoint ${this.#name}: ${explain(cause)}`;
  }

  async #save(): Promise<void> {
    if (!this.#followed) return;
    const { identity, symmetry, ledger, unitTexts } = this.#followed;
    const mark = this.#mark();
    if (mark === this.#savedAt) {
      // Writing the same bytes again would only wear the disk.
      if (ledger.unitsLeft > 0) touch(this.#path);
      return;
    }
    // No await may come between reading the sums and reading which units remain.
    const remaining = unitTexts.filter((_, index) => !ledger.isSettled(index));
    const text = writeState(
      { identity, symmetry, sums: ledger.sums, fraction: ledger.fraction },
      remaining,
      this.#earlier,
    );
    await this.#lock.confirm();
    await replaceFile(this.#path, this.#lock.draft, text);
    this.#savedAt = mark;
  }

  /** A full disk need not end a night's count: it goes on, and each later save tries again. */
  #saveOrWarn(consequence = "the count goes on, and the last good file is kept"): Promise<void> {
    this.#saving ??= this.#save()
      .then(
        () => {
          if (this.#isFailing) this.#warn(`the checkpoint ${this.#name} is being written again`);
          this.#isFailing = false;
        },
        (cause: unknown) => {
          if (!this.#isFailing) this.#warn(`${this.#failure(cause)}; ${consequence}`);
          this.#isFailing = true;
        },
      )
      .finally(() => {
        this.#saving = undefined;
      });
    return this.#saving;
  }

  async close(): Promise<void> {
    clearInterval(this.#timer);
    try {
      await this.#saving;
      this.#saving = undefined;
      this.#isFailing = false;
      await this.#saveOrWarn("the last good file is kept, without the latest work");
    } finally {
      this.#lock.release();
    }
  }
}
