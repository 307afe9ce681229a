import { Buffer } from "node:buffer";
import { writeSync } from "node:fs";

const SHORTEST_PAUSE_MS = 0.05;
const LONGEST_PAUSE_MS = 20;
const NOTHING = new Uint8Array(0);

/**
 * Writes to stdout or stderr, and returns once the reader has taken it all. That is the back-pressure: a search
 * cannot run ahead of its reader.
 */
export class Channel {
  readonly #descriptor: 1 | 2;
  /** Outlives a write that is cut short by Ctrl-C or a timeout, so that the next one can finish the line. */
  #unsent: Uint8Array = NOTHING;

  constructor(descriptor: 1 | 2) {
    this.#descriptor = descriptor;
  }

  write(text: string): void {
    // A Windows console would read the bytes in its own code page. The stream hands it characters, and blocks too.
    const stream = process.platform === "win32" ? process[this.#descriptor === 1 ? "stdout" : "stderr"] : undefined;
    if (stream?.isTTY) stream.write(text);
    else this.#writeBytes(text);
  }

  #writeBytes(text: string): void {
    const bytes = Buffer.from(text);
    this.#unsent = this.#unsent.length > 0 ? Buffer.concat([this.#unsent, bytes]) : bytes;
    let pauseMs = SHORTEST_PAUSE_MS;
    while (this.#unsent.length > 0) {
      const sending = this.#unsent;
      // Cleared first: a run that is cut short just after the system call must not send these bytes again.
      this.#unsent = NOTHING;
      try {
        this.#unsent = sending.subarray(writeSync(this.#descriptor, sending));
        pauseMs = SHORTEST_PAUSE_MS;
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== "EAGAIN") throw error;
        this.#unsent = sending;
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pauseMs);
        pauseMs = Math.min(2 * pauseMs, LONGEST_PAUSE_MS);
      }
    }
  }
}
