import { PuzzleKitError } from "@puzzle-kit/core";
import { type Endpoint, type Remote, wrap } from "comlink";
import type { Dispatch } from "../wire.js";
import type { WorkerLike } from "./types.js";

export interface LinkEvents {
  ready(): void;
  progress(progress: unknown): void;
  broken(error: PuzzleKitError): void;
}

/**
 * One worker, from its start to its end. The worker may run code that is not trusted, so it is given no object of the
 * page, and any message out of turn breaks the link.
 */
export class Link {
  /** Until then it may not be listening, as when its module awaits something first, and a call would be lost. */
  isReady = false;
  readonly dispatch: Remote<Dispatch>;
  /** Not removed by a signal: Node 20 can forget one that several listeners share. */
  private readonly listeners = Object.entries<EventListener>({
    message: (event) => this.receive((event as MessageEvent).data),
    messageerror: () => this.receive(undefined),
    error: (event) => this.crash(event as ErrorEvent),
  });
  private readonly timer: ReturnType<typeof setTimeout> | undefined;
  /** Comlink listens here, and so sees only the answer that is awaited. */
  private readonly answers = new EventTarget();
  private awaited: string | undefined;

  constructor(
    private readonly worker: WorkerLike,
    startTimeoutMs: number,
    private readonly events: LinkEvents,
  ) {
    for (const [type, listener] of this.listeners) worker.addEventListener(type, listener);
    (worker as Partial<MessagePort>).start?.();
    const postMessage = (message: { id: string }): void => {
      this.awaited = message.id;
      worker.postMessage(message);
    };
    this.dispatch = wrap<Dispatch>(Object.assign(this.answers, { postMessage }) as Endpoint);
    const silent = `the worker did not start within ${startTimeoutMs / 1000} s: its file must call servePuzzle or serveMethods`;
    // A longer delay overflows, and fires at once.
    if (startTimeoutMs < 2 ** 31) this.timer = setTimeout(() => events.broken(failed(silent)), startTimeoutMs);
  }

  end(): void {
    clearTimeout(this.timer);
    for (const [type, listener] of this.listeners) this.worker.removeEventListener(type, listener);
    // On Deno, an error that was already on its way would otherwise end the program.
    this.worker.addEventListener("error", (event) => event.preventDefault());
    this.worker.terminate();
  }

  private receive(data: Record<string, unknown> | undefined): void {
    // Comlink's only other kind of answer is a live proxy.
    const isAnswer = data?.type === "RAW" || data?.name === "throw";
    if (!this.isReady && data?.notice === "ready") {
      clearTimeout(this.timer);
      this.isReady = true;
      this.events.ready();
    } else if (this.awaited && data?.notice === "progress") this.events.progress(data.progress);
    else if (this.awaited && isAnswer && data?.id === this.awaited) {
      this.awaited = undefined;
      this.answers.dispatchEvent(new MessageEvent("message", { data }));
    } else this.events.broken(outOfTurn());
  }

  /** A browser says nothing of why a file could not be fetched. */
  private crash(event: ErrorEvent): void {
    event.preventDefault();
    const place = event.filename ? ` (${event.filename}:${event.lineno})` : "";
    const cause = event.message
      ? `${event.message}${place}`
      : 'check its address and those of its imports, and that it is started with { type: "module" }';
    this.events.broken(failed(`the worker ${this.isReady ? "crashed" : "failed to load"}: ${cause}`));
  }
}

export function failed(message: string, cause?: unknown): PuzzleKitError {
  return new PuzzleKitError("IO", message, { cause });
}

export function outOfTurn(): PuzzleKitError {
  return failed("the worker sent a message that was not asked for");
}
