/** Work that ends sooner shows no line. */
const DELAY_MS = 400;

/** One line on a terminal's stderr that says how synchronous work is going. */
export interface StatusLine {
  show(text: string): void;
  /** Takes the line off the screen until the next `show`. */
  clear(): void;
}

/** Undefined unless stderr is a terminal that can rewrite a line. */
export async function statusLine(): Promise<StatusLine | undefined> {
  if (!process.stderr.isTTY || process.env.TERM === "dumb") return undefined;
  const { default: progress } = await import("cli-progress");
  // With wrapping left on, the library cuts the line to fit in place of switching the terminal's mode.
  const options = { stream: process.stderr, clearOnComplete: true, linewrap: true };
  const line = new progress.SingleBar({ ...options, format: (_options, _params, { text }) => text });
  const showsAt = performance.now() + DELAY_MS;
  return {
    show(text) {
      if (line.isActive) line.update(0, { text });
      else if (performance.now() >= showsAt) line.start(1, 0, { text });
    },
    clear: () => line.stop(),
  };
}
