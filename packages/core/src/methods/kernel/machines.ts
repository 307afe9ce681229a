import { KERNEL_TEXT } from "./bytes.generated.js";
import type { Machine } from "./layout.js";
import { plainMachine } from "./plain.js";

let compiled: WebAssembly.Module | undefined;
let spare: Machine | undefined;

/** A machine that no other search is using: searches are lazy, so several can be under way at once. */
export function borrowMachine(): Machine {
  const machine = spare ?? newMachine();
  spare = undefined;
  return machine;
}

export function returnMachine(machine: Machine): void {
  spare = machine;
}

function newMachine(): Machine {
  try {
    compiled ??= new WebAssembly.Module(Uint8Array.from(KERNEL_TEXT, (letter) => letter.charCodeAt(0) - 40));
    return new WebAssembly.Instance(compiled).exports as unknown as Machine;
  } catch {
    // WebAssembly is missing, lacks SIMD, or is forbidden by the page's security policy.
    return plainMachine();
  }
}
