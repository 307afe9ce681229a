import { Script } from "node:vm";
import { SearchStoppedError } from "@puzzle-kit/core";
import { type Deadline, LONGEST_TIMER_MS, timedOut } from "./deadline.js";
import { EXIT } from "./failure.js";

/** How long after the deadline a search may take to stop by itself, between two results. */
const GRACE_MS = 250;

/**
 * npm passes Ctrl-C on to a script that the terminal has signalled already. So soon after the first, it is that echo.
 */
const ECHO_MS = 1000;
/** How long work that was broken into waits for the echo. */
const ECHO_WAIT_MS = 150;

const WORK = "puzzle-kit.work";

let graceful: AbortController | undefined;
let firstInterruptAt: number | undefined;

function interrupted(): SearchStoppedError {
  return new SearchStoppedError("cancelled", { nodes: 0, fraction: 0 });
}

function onInterrupt(): void {
  firstInterruptAt ??= performance.now();
  if (!graceful || performance.now() - firstInterruptAt > ECHO_MS) process.exit(EXIT.interrupted);
  graceful.abort(interrupted());
}

/** Makes Ctrl-C end the process with status 130. It acts when the event loop turns; see {@link interruptible}. */
export function exitOnInterrupt(): void {
  process.on("SIGINT", onInterrupt);
}

/** For a command with something to save: the first Ctrl-C aborts this signal, and only a second ends the process. */
export function interruptSignal(): AbortSignal {
  graceful ??= new AbortController();
  return graceful.signal;
}

/**
 * Runs synchronous work so that Ctrl-C and the deadline stop it wherever it is, even in a plugin's endless loop.
 * Then it throws `STOPPED`, and the work's `finally` blocks do not run. Each call starts a watchdog thread.
 */
export async function interruptible<T>(deadline: Deadline, work: () => T): Promise<T> {
  // A signal that is still queued for the listener would be lost with it. Two turns have a poll between them.
  for (let turn = 0; turn < 2; turn++) await new Promise((resolve) => setImmediate(resolve));
  const limitMs = Math.ceil((deadline.remainingMs() ?? Number.POSITIVE_INFINITY) + GRACE_MS);
  // Deno ignores `breakOnSigint`. With no listener the signal itself ends the process, which a shell shows as 130.
  process.off("SIGINT", onInterrupt);
  try {
    const run = (): T => runBreakably(work, limitMs);
    return graceful ? runBreakably(() => outwaitingEcho(run), Number.POSITIVE_INFINITY) : run();
  } catch (error) {
    if (wasInterrupted(error)) {
      firstInterruptAt ??= performance.now();
      throw interrupted();
    }
    throw (error as NodeJS.ErrnoException | undefined)?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT" ? timedOut() : error;
  } finally {
    exitOnInterrupt();
  }
}

function runBreakably<T>(work: () => T, limitMs: number): T {
  Reflect.set(globalThis, Symbol.for(WORK), work);
  return new Script(`globalThis[Symbol.for("${WORK}")]()`).runInThisContext({
    breakOnSigint: true,
    displayErrors: false,
    ...(limitMs <= LONGEST_TIMER_MS && { timeout: limitMs }),
  });
}

/**
 * Between the end of a script and the listener's return, a signal kills the process with its work unsaved, and that is
 * just when the echo comes. So this waits for it inside an outer script.
 */
function outwaitingEcho<T>(run: () => T): T {
  try {
    return run();
  } catch (error) {
    if (wasInterrupted(error)) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ECHO_WAIT_MS);
    throw error;
  }
}

function wasInterrupted(error: unknown): boolean {
  return (error as NodeJS.ErrnoException | undefined)?.code === "ERR_SCRIPT_EXECUTION_INTERRUPTED";
}
