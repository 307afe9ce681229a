import { realpath } from "node:fs/promises";
import { resolve } from "node:path";
import { PuzzleKitError } from "@puzzle-kit/core";
import { invalidInput } from "@puzzle-kit/core/internal";
import { difference } from "../identity.js";
import type { Remainder, UnitLedger } from "../ledger.js";
import type { Basis } from "../options.js";
import { messageOf } from "../plugin.js";
import type { CountIdentity } from "../runner.js";
import { errorCode, readCheckpointFile, replaceFile } from "./file.js";
import { identityDigest, type State, type Tally, writeEarlier, writeState } from "./format.js";
import { type Lock, lockFile, touch } from "./lock.js";

const SAVE_MS = 1000;

interface Followed {
  readonly identity: CountIdentity;
  readonly basis: Omit<Tally, "sums">;
  readonly ledger: UnitLedger;
  /** Each unit's JSON, taken before any has run. */
  readonly unitTexts: readonly string[];
}

/**
 * Locks and reads a checkpoint, which need not exist yet. One that cannot be locked, as in a read-only folder, still
 * gives the answers that it holds.
 *
 * @throws `INVALID_INPUT` if it is damaged, newer or in use; `IO` if it cannot be reached.
 */
export async function openCheckpoint(name: string, warn: (message: string) => void): Promise<Checkpoint> {
  if (name === "") throw invalidInput("a checkpoint needs a file name");
  let lock: Lock | undefined;
  try {
    // Through a link, the lock and the new file belong beside the real one.
    const path = await realpath(name).catch(() => resolve(name));
    try {
      lock = await lockFile(path);
    } catch (cause) {
      const stored = errorCode(cause) === "INVALID_INPUT" ? undefined : await readCheckpointFile(path);
      if (!stored) throw cause;
      return new Checkpoint(name, path, { cause }, stored, warn);
    }
    return new Checkpoint(name, path, lock, await readCheckpointFile(path), warn);
  } catch (cause) {
    lock?.release();
    if (errorCode(cause) === "INVALID_INPUT") throw invalidInput(`the checkpoint ${name} ${messageOf(cause)}`);
    throw new PuzzleKitError("IO", `cannot open the checkpoint ${name}: ${explain(cause)}`, { cause });
  }
}

/** A system error's own words. The path that follows them names the lock's files, and not the user's. */
function explain(error: unknown): string {
  if (errorCode(error) === "ENOENT") return "its folder does not exist";
  return messageOf(error).replace(/^E[A-Z]+: ([^,]+).*$/s, "$1");
}

/** Why there is no lock. */
interface Unlocked {
  readonly cause: unknown;
}

/** One file's record of a series of counts. For each in turn, call `recall` and then `follow`. */
export class Checkpoint {
  readonly #name: string;
  readonly #path: string;
  readonly #lock: Lock | Unlocked;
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
  #hasDoubted = false;

  constructor(
    name: string,
    path: string,
    lock: Lock | Unlocked,
    stored: State | undefined,
    warn: (message: string) => void,
  ) {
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

  /**
   * What the file holds for the next count.
   *
   * @throws `INVALID_INPUT` if that is some other count; `IO` if there is work to do and the file cannot be locked.
   */
  recall(identity: CountIdentity, provedOnly: boolean | undefined): (Tally & Remainder) | undefined {
    const held = this.#stored && this.#read(this.#stored, identity, provedOnly);
    if (!("cause" in this.#lock) || held?.units.length === 0) return held;
    const { cause } = this.#lock;
    const advice = "the count is not finished, so copy the file to a folder that can be written, and resume from there";
    throw new PuzzleKitError("IO", `${this.#failure(cause)}; ${advice}`, { cause });
  }

  #read(
    { earlier, last }: State,
    ours: CountIdentity,
    provedOnly: boolean | undefined,
  ): (Tally & Remainder) | undefined {
    if (this.#position > earlier.length) return undefined;
    const finished = earlier.at(this.#position);
    const held = finished ? { ...finished, fraction: 1, units: [] } : last;
    if (provedOnly && held.symmetry?.verified === "sampled") {
      throw invalidInput(
        `the checkpoint ${this.#name} was planned with a symmetry that is only sampled; to rest on proved ones alone, count again with a new file`,
      );
    }
    // Of an earlier count there is only a digest, and what it shares with the last.
    const { plugin, imports, options } = last.identity;
    const isSame = finished?.identity === identityDigest(ours);
    const theirs = finished ? { ...ours, imports, probe: isSame ? finished.probe : undefined } : last.identity;
    const reason =
      finished && !isSame
        ? (difference({ ...theirs, plugin, options }, ours) ??
          `its instance number ${this.#position + 1} is not this one`)
        : difference(theirs, ours);
    if (reason !== undefined) throw invalidInput(`the checkpoint ${this.#name} belongs to another count: ${reason}`);
    if (!this.#hasDoubted && ((ours.imports && !theirs.imports) || (ours.probe && !theirs.probe))) {
      this.#hasDoubted = true;
      this.#warn(
        `the checkpoint ${this.#name} has no record of the files and data that the plugin reads; its total is right only if they are unchanged`,
      );
    }
    return held;
  }

  /** Keeps the file up to date with `ledger` from now on. Throws `IO` if a new file cannot be written. */
  async follow(identity: CountIdentity, { method, symmetry }: Basis, ledger: UnitLedger): Promise<void> {
    const lastStored = this.#stored?.earlier.length ?? -1;
    const position = this.#position++;
    if (position < lastStored) return;
    if (this.#followed) {
      const previous = this.#followed;
      this.#earlier.push(
        writeEarlier({
          identity: identityDigest(previous.identity),
          probe: previous.identity.probe,
          ...previous.basis,
          sums: previous.ledger.sums,
        }),
      );
    }
    const basis = { method: method === identity.counter ? undefined : method, symmetry };
    this.#followed = { identity, basis, ledger, unitTexts: ledger.units.map((unit) => JSON.stringify(unit)) };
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
    if (!this.#followed || "cause" in this.#lock) return;
    const { identity, basis, ledger, unitTexts } = this.#followed;
    const mark = this.#mark();
    if (mark === this.#savedAt) {
      // Writing the same bytes again would only wear the disk.
      if (ledger.unitsLeft > 0) touch(this.#path);
      return;
    }
    // No await may come between reading the sums and reading which units remain.
    const remaining = unitTexts.filter((_, index) => !ledger.isSettled(index));
    const text = writeState(
      { identity, ...basis, sums: ledger.sums, fraction: ledger.fraction },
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
      if ("release" in this.#lock) this.#lock.release();
    }
  }
}
