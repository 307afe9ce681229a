/** A kernel with a memory of its own. */
export interface Machine<Run> {
  readonly memory: { readonly buffer: ArrayBuffer; grow(pages: number): unknown };
  readonly run: Run;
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
      this.compiled ??= new WebAssembly.Module(Uint8Array.from(this.text, (letter) => letter.charCodeAt(0) - 40));
      return new WebAssembly.Instance(this.compiled).exports as unknown as Machine<Run>;
    } catch {
      // WebAssembly is missing, lacks SIMD, or is forbidden by the page's security policy.
      return undefined;
    }
  }

  /** The JavaScript twin. Growing its memory clears it. */
  plain(): Machine<Run> {
    const memory = {
      buffer: new ArrayBuffer(0),
      grow(pages: number): void {
        memory.buffer = new ArrayBuffer(memory.buffer.byteLength + pages * 65536);
      },
    };
    return { memory, run: this.twin(memory) };
  }
}

export function reserve({ memory }: Machine<unknown>, bytes: number): void {
  if (bytes > memory.buffer.byteLength) memory.grow(Math.ceil((bytes - memory.buffer.byteLength) / 65536));
}
