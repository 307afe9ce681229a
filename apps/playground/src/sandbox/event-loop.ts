// Node ends a program once nothing is left to wait for, or at its first uncaught error. A worker does neither.

export interface EventLoop {
  /** Waits for the code's timers and promises. */
  finish(): Promise<void>;
  /** Rejects with the first error that nothing caught, whether that has happened yet or not. */
  unlessCrashed<Value>(work: Value): Promise<Awaited<Value>>;
}

/** The promises that settle later with no timer behind them. */
const SLOW_FUNCTIONS: readonly (readonly [owner: object, names: readonly string[]])[] = [
  [self, ["fetch"]],
  [WebAssembly, ["compile", "instantiate"]],
  [Blob.prototype, ["arrayBuffer", "text"]],
  [Response.prototype, ["arrayBuffer", "json", "text"]],
];

export function watchEventLoop(onCrash: () => void): EventLoop {
  const { setTimeout, setInterval, clearTimeout }: WindowOrWorkerGlobalScope = self;
  const pending = new Set<unknown>();
  const waiting = new Set<(error: unknown) => void>();
  let crashed: { readonly error: unknown } | undefined;
  let onIdle = () => {};

  function release(work: unknown): void {
    if (pending.delete(work) && pending.size === 0) onIdle();
  }

  function crash(error: unknown): void {
    if (crashed) return;
    crashed = { error };
    onCrash();
    for (const reject of waiting) reject(error);
  }

  const tracked =
    (schedule: typeof setTimeout) =>
    (callback: (...values: unknown[]) => void, delay?: number, ...values: unknown[]): number => {
      if (typeof callback !== "function") throw new TypeError("a timer's callback must be a function");
      const id = schedule(() => {
        if (crashed) return clearTimeout(id);
        if (schedule === setTimeout) release(id);
        callback(...values);
      }, delay);
      pending.add(id);
      return id;
    };

  function clear(id: number): void {
    clearTimeout(id);
    release(id);
  }

  Object.assign(self, {
    setTimeout: tracked(setTimeout),
    setInterval: tracked(setInterval),
    clearTimeout: clear,
    clearInterval: clear,
  });
  for (const [owner, names] of SLOW_FUNCTIONS) {
    for (const name of names) {
      const original = Reflect.get(owner, name);
      Reflect.set(owner, name, function (this: unknown, ...values: unknown[]) {
        const work: Promise<unknown> = original.apply(this, values);
        pending.add(work);
        return work.finally(() => release(work));
      });
    }
  }

  self.addEventListener("error", (event) => {
    event.preventDefault();
    crash(event.error);
  });
  self.addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    crash(event.reason);
  });

  /** An unhandled rejection is announced in a task that is queued only as the present one ends. */
  const announcements = () => new Promise((resolve) => setTimeout(() => setTimeout(resolve, 1), 1));

  return {
    async finish() {
      for (await announcements(); pending.size > 0; await announcements()) {
        await new Promise<void>((resolve) => {
          onIdle = resolve;
        });
      }
    },
    unlessCrashed: (work) =>
      new Promise((resolve, reject) => {
        if (crashed) reject(crashed.error);
        waiting.add(reject);
        Promise.resolve(work)
          .then(resolve, reject)
          .then(() => waiting.delete(reject));
      }),
  };
}
