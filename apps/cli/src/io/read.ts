import { Buffer } from "node:buffer";
import { constants, createReadStream, openSync, readFileSync, statSync } from "node:fs";
import type { Readable } from "node:stream";
import { LIMITS } from "@puzzle-kit/core";
import { invalidInput } from "@puzzle-kit/core/internal";
import { decodeText } from "@puzzle-kit/grid";
import type { Deadline } from "../run/deadline.js";
import { describeSystemError, errorCode } from "../run/failure.js";
import { writeMessage } from "./output.js";
import { plural } from "./text.js";

/** The text of a file, or of standard input for `-`, however it was encoded. */
export async function readText(path: string, deadline: Deadline): Promise<string> {
  try {
    return decodeText(await deadline.race(readBytes(path)));
  } catch (error) {
    throw errorCode(error) ? error : invalidInput(`cannot be read: ${describeSystemError(error)}`);
  }
}

async function readBytes(path: string): Promise<Uint8Array> {
  if (path === "-" || path === "/dev/stdin") {
    if (process.stdin.isTTY) writeMessage("Reading from the terminal. End with Ctrl-D on an empty line.");
    return collect(process.stdin);
  }
  const stats = statSync(path);
  if (stats.isFile()) {
    checkLength(stats.size);
    return readFileSync(path);
  }
  if (!stats.isFIFO() || "Deno" in globalThis) return collect(createReadStream(path));
  // A file stream would wait for a silent pipe on a thread, and Node cannot exit until that thread returns.
  const { Socket } = await import("node:net");
  return collect(new Socket({ fd: openSync(path, constants.O_RDONLY | constants.O_NONBLOCK), writable: false }));
}

async function collect(stream: Readable): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of stream) {
    length += chunk.length;
    checkLength(length);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks, length);
}

function checkLength(bytes: number): void {
  if (bytes > LIMITS.inputLength)
    throw invalidInput(`is longer than the limit of ${plural(LIMITS.inputLength, "byte")}`);
}
