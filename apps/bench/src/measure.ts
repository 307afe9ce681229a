import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { SearchStoppedError } from "@puzzle-kit/core";
import { BenchError, CHECKOUT, IS_TRIAL } from "./settings.js";

// Extra certificates add a fixed delay to every start of Node, which would flatter the start-up ratio.
const { NODE_EXTRA_CA_CERTS, ...env } = process.env;

export interface Timing {
  readonly seconds: number;
  readonly answer: string;
}

export interface ProcessTiming extends Timing {
  /** The start of its output. */
  readonly head: string;
  readonly lines: number;
  readonly megabytes: number;
}

export function time(work: () => unknown): Timing {
  const start = performance.now();
  const answer = work();
  return { seconds: (performance.now() - start) / 1000, answer: String(answer) };
}

/** The answer of a search that ran into its time limit. */
export const STOPPED = "out of time";

/** Times a search that may not finish. One that does not, or does so too late, counts as taking the limit. */
export function timeWithin(limit: number, work: (options: { timeoutMs: number }) => unknown): Timing {
  try {
    const timing = time(() => work({ timeoutMs: limit * 1000 }));
    if (timing.seconds <= limit && timing.answer !== STOPPED) return timing;
  } catch (error) {
    if (!(error instanceof SearchStoppedError)) throw error;
  }
  return { seconds: limit, answer: STOPPED };
}

/** Marks a side of a race as another program's, which a trial does not run. */
export function rival<T extends Timing>(side: () => T | Promise<T>): () => Timing | Promise<Timing> {
  return IS_TRIAL ? () => ({ seconds: Number.NaN, answer: "" }) : side;
}

/**
 * Times the sides in turn, `runs` times over, so that a noisy minute falls on all of them; keeps each one's best.
 * A side that is out of time at its first run gets no other.
 */
export async function race<T extends Timing>(runs: number, ...sides: (() => T | Promise<T>)[]): Promise<T[]> {
  const best: T[] = [];
  for (let run = 0; run < runs; run++) {
    for (const [index, side] of sides.entries()) {
      if (best[index]?.answer === STOPPED) continue;
      const timing = await side();
      if (run > 0 && timing.answer !== STOPPED) expectAnswer(timing, best[index].answer);
      if (run === 0 || timing.seconds < best[index].seconds) best[index] = timing;
    }
  }
  return best;
}

export function expectAnswer({ answer }: Timing, expected: unknown): void {
  if (answer !== String(expected)) {
    throw new BenchError(`the answers differ: ${answer.slice(0, 80)} against ${String(expected).slice(0, 80)}`);
  }
}

/** The command's exit status when `--timeout` stops it. */
const TIMED_OUT = 124;

/** A whole process, with its output read through a pipe. Its answer is its JSON total, or else its first number. */
export async function timeProcess(command: string, args: string[], shell = false): Promise<ProcessTiming> {
  const start = performance.now();
  const child = spawn(command, args, { shell, env, stdio: ["ignore", "pipe", "pipe"] });
  let head = "";
  let messages = "";
  let lines = 0;
  child.stdout.on("data", (chunk: Buffer) => {
    if (head.length < 1000) head += chunk.toString("utf8", 0, 1000);
    for (let at = chunk.indexOf(10); at >= 0; at = chunk.indexOf(10, at + 1)) lines++;
  });
  child.stderr.on("data", (chunk: Buffer) => {
    messages += chunk;
  });
  const [status] = await once(child, "close");
  const seconds = (performance.now() - start) / 1000;
  const isStopped = status === TIMED_OUT && args.includes("--timeout");
  if (status !== 0 && !isStopped)
    throw new BenchError(`${command} ${args.join(" ")} ended with status ${status}: ${messages}`);
  const megabytes = Number(/peak (\d+)/.exec(messages)?.[1]) / 1024;
  const answer = isStopped ? STOPPED : ((/"total":"(\d+)/.exec(head) ?? /(\d+)/.exec(head))?.[1] ?? "");
  return { seconds, answer, head, lines, megabytes };
}

const BIN = join(CHECKOUT, "apps/cli/bin.js");
const REPORT_PEAK = `data:text/javascript,process.on("exit",()=>console.error("peak",process.resourceUsage().maxRSS))`;

export function timeCli(...words: string[]): Promise<ProcessTiming> {
  return timeProcess(process.execPath, [BIN, ...words]);
}

/** The same, with the process's peak resident memory. */
export function weighCli(...words: string[]): Promise<ProcessTiming> {
  return timeProcess(process.execPath, ["--import", REPORT_PEAK, BIN, ...words]);
}
