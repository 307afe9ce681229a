import { KERNEL_TEXT } from "./bytes.generated.js";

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
    compiled ??= new WebAssembly.Module(Uint8Array.from(KERNEL_TEXT, (letter) => letter.charCodeAt(0) - 40));
    return new WebAssembly.Instance(compiled).exports as unknown as Kernel;
  } catch {
    return undefined;
  }
}
