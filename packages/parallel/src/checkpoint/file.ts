import { open, readFile, rename, stat } from "node:fs/promises";
import { dirname } from "node:path";
import { invalidInput } from "@puzzle-kit/core/internal";
import { FORMAT, readState, type State } from "./format.js";

/** Below the longest string that V8 can hold. */
const MAX_BYTES = 500_000_000;
const SMALL_BYTES = 1_000_000;

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** The file's state, or `undefined` if there is no file. */
export async function readCheckpointFile(path: string): Promise<State | undefined> {
  const stats = await stat(path).catch((error: unknown) => {
    if (errorCode(error) !== "ENOENT") throw error;
  });
  if (!stats) return undefined;
  if (!stats.isFile()) throw invalidInput("is not a regular file");
  if (stats.size > MAX_BYTES) throw invalidInput(`is longer than the limit of ${MAX_BYTES} bytes`);
  if (stats.size > SMALL_BYTES && !(await readHead(path)).includes(FORMAT)) throw invalidInput("is not a checkpoint");
  return readState(await readFile(path, "utf8"));
}

async function readHead(path: string): Promise<string> {
  const file = await open(path);
  try {
    return (await file.read(Buffer.alloc(1024), 0, 1024, 0)).buffer.toString();
  } finally {
    await file.close();
  }
}

/** Replaces `path` in one step. The draft reaches the disk first, so even a power cut leaves one whole file. */
export async function replaceFile(path: string, draft: string, text: string): Promise<void> {
  if (Buffer.byteLength(text) > MAX_BYTES) throw new Error(`it would be longer than ${MAX_BYTES} bytes`);
  await writeThrough(draft, "w", text);
  await rename(draft, path);
  // Makes the rename itself last. Windows cannot open a folder.
  await writeThrough(dirname(path), "r").catch(() => {});
}

async function writeThrough(path: string, flags: string, text?: string): Promise<void> {
  const file = await open(path, flags);
  try {
    if (text !== undefined) await file.writeFile(text);
    await file.sync();
  } finally {
    await file.close();
  }
}
