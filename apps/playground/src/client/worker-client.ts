import { safeParse } from "valibot";
import { ENVELOPE, type Fault, REPLIES, type Reply } from "../protocol/replies.js";
import type { Method, Requests } from "../protocol/requests.js";

export interface Connection {
  readonly port: { postMessage(message: unknown): void; onmessage: ((event: MessageEvent) => unknown) | null };
  /** Settles if the worker cannot start. */
  readonly failed: Promise<unknown>;
  close(): void;
}

/** What a request is rejected with when its worker is ended on purpose. Any other rejection is a {@link Fault}. */
export const STOPPED = Symbol("stopped");

const GARBLED: Fault = { message: "The puzzle sent back something that the playground cannot show." };

interface Pending {
  readonly method: Method;
  resolve(value: unknown): void;
  reject(reason: Fault | typeof STOPPED): void;
}

/** One worker, started when it is first asked something. Stopping ends it, so no search can refuse to stop. */
export class WorkerClient {
  private connection: Connection | undefined;
  private readonly pending: Pending[] = [];

  constructor(
    private readonly connect: () => Connection,
    private readonly onOutput: (lines: string[]) => void = () => {},
  ) {}

  ask<M extends Method>(method: M, request: Requests[M]): Promise<Reply<M>> {
    return new Promise((resolve, reject) => {
      this.connection ??= this.open();
      this.connection.port.postMessage({ method, request });
      this.pending.push({ method, resolve: resolve as Pending["resolve"], reject });
    });
  }

  /** Ends the worker if it is at work. An idle one is kept, with the model that it has compiled. */
  interrupt(): void {
    if (this.pending.length > 0) this.close();
  }

  close(reason: Fault | typeof STOPPED = STOPPED): void {
    if (this.connection) this.connection.port.onmessage = null;
    this.connection?.close();
    this.connection = undefined;
    for (const { reject } of this.pending.splice(0)) reject(reason);
  }

  private open(): Connection {
    const connection = this.connect();
    connection.port.onmessage = ({ data }) => this.receive(data);
    connection.failed.then(() => {
      if (this.connection === connection) this.close({ message: "The worker failed. Reload the page to try again." });
    });
    return connection;
  }

  /** A message that is malformed, or that nobody asked for, ends the worker. */
  private receive(data: unknown): void {
    const envelope = safeParse(ENVELOPE, data, { abortEarly: true });
    if (!envelope.success || this.pending.length === 0) {
      this.close(GARBLED);
      return;
    }
    const { value, fault, output } = envelope.output;
    if (output.length > 0) this.onOutput(output);
    const reply = fault ? undefined : safeParse(REPLIES[this.pending[0].method], value, { abortEarly: true });
    if (fault) this.pending.shift()?.reject(fault);
    else if (reply?.success) this.pending.shift()?.resolve(reply.output);
    else this.close(GARBLED);
  }
}
