const PAGE = 65536;

type Started<Run> = Pick<Machine<Run>, "memory" | "run">;

/** A kernel with a memory of its own. */
export class Machine<Run> {
  memory: { readonly buffer: ArrayBuffer };
  run: Run;

  constructor(private readonly start: (pages: number) => Started<Run>) {
    ({ memory: this.memory, run: this.run } = start(1));
  }

  /**
   * Starts afresh on a larger memory, if it needs one. Growing a WebAssembly memory would detach its buffer, and from
   * then on V8 checks every typed array in the process at each access, which slows the plain search by a third.
   */
  reserve(bytes: number): void {
    if (bytes <= this.memory.buffer.byteLength) return;
    ({ memory: this.memory, run: this.run } = this.start(2 ** Math.ceil(Math.log2(bytes / PAGE))));
  }
}

/** Lends machines of one kernel. Searches are lazy, so several can be under way at once, and each needs its own. */
export class Machines<Run> {
  private compiled: WebAssembly.Module | undefined;
  private spare: Machine<Run> | undefined;

  constructor(
    /** The WebAssembly, as scripts/build-kernel.mjs writes it. */
    private readonly text: string,
    private readonly twin: (memory: Machine<Run>["memory"]) => Run,
  ) {}

  borrow(): Machine<Run> {
    const machine = this.spare ?? this.vector() ?? this.plain();
    this.spare = undefined;
    return machine;
  }

  giveBack(machine: Machine<Run>): void {
    this.spare = machine;
  }

  private vector(): Machine<Run> | undefined {
    try {
      const { Instance, Memory, Module } = WebAssembly;
      this.compiled ??= new Module(Uint8Array.from(this.text, (letter) => letter.charCodeAt(0) - 40));
      const { compiled } = this;
      return new Machine((initial) => {
        const memory = new Memory({ initial });
        return { memory, run: new Instance(compiled, { env: { memory } }).exports.run as Run };
      });
    } catch {
      // WebAssembly is missing, lacks SIMD, or is forbidden by the page's security policy.
      return undefined;
    }
  }

  /** The JavaScript twin. */
  plain(): Machine<Run> {
    return new Machine((pages) => {
      const memory = { buffer: new ArrayBuffer(pages * PAGE) };
      return { memory, run: this.twin(memory) };
    });
  }
}
