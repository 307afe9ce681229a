import { KERNEL_HEX } from "./bytes.generated.js";

/** The exports of assembly/colour-split.ts. */
export interface Kernel {
  readonly memory: WebAssembly.Memory;
  readonly WEIGHTS: { readonly value: number };
  reset(size: number, capacity: number): void;
  sow(at: number, rows: number, columns: number, tag: number): number;
  clear(from: number, to: number): void;
  tally(from: number, to: number, rows: number): void;
  probe(from: number, to: number, rows: number): bigint;
}

let compiled: WebAssembly.Module | undefined;

/** A kernel with memory of its own, or undefined where WebAssembly is missing, lacks SIMD or is forbidden. */
export function newKernel(): Kernel | undefined {
  try {
    compiled ??= new WebAssembly.Module(
      new Uint8Array(KERNEL_HEX.length / 2).map((_byte, at) =>
        Number.parseInt(KERNEL_HEX.slice(2 * at, 2 * at + 2), 16),
      ),
    );
    return new WebAssembly.Instance(compiled).exports as unknown as Kernel;
  } catch {
    return undefined;
  }
}
