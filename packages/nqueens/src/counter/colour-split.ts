// Counts N-Queens by the colour split, published as ColorSplit (github.com/SergeyChere/colorsplit-nqueens, 2026).
//
// Queens on squares of different colours never share a diagonal. So the total is a sum, over the rows R and columns C
// that the white-square queens use, of White(R, C) x Black(other rows, other columns).
//
// Here each colour is placed on the even columns first. Its even columns are then known half way down the search,
// which is early enough to skip their mirror images and transposes: about seven eighths of the work.

import { type Counter, type Counts, type GpuReport, PuzzleKitError, range } from "@puzzle-kit/core";
import { countBlock } from "./block.js";
import { GpuBlocks } from "./gpu/blocks.js";
import { type Kernel, newKernel } from "./kernel.js";
import { type BlockUnit, Layer, planUnits } from "./plan.js";
import { fixedBoardCounter } from "./turns.js";

/** The kernel holds 14 odd columns. No board past 27 has ever been counted. */
const LARGEST = 28;

/** Units add to three sums: all boards, those that a half turn fixes, and those that a quarter turn fixes. */
type Unit = BlockUnit | { readonly turn: 2 | 4; readonly unit: unknown };

/** Undefined where the method does not apply; the engine then counts instead. */
export function colourSplitCounter(n: number, want: { readonly classes: boolean }): Counter | undefined {
  let spare: Kernel | undefined = n > 1 && n <= LARGEST ? newKernel() : undefined;
  if (!spare) return undefined;
  const layers = new Map(range(n % 2, ((n + 1) >> 1) + 1).map((count) => [count, new Layer(n, count)]));
  const turns = new Map((want.classes ? ([2, 4] as const) : []).map((turn) => [turn, fixedBoardCounter(n, turn)]));
  const refuse = (): never => {
    throw new PuzzleKitError("INVALID_INPUT", `that is not a unit of the count of ${n} queens`);
  };
  const layerOf = (unit: BlockUnit): Layer => {
    const layer = layers.get(unit[0]);
    return layer?.holds(unit) ? layer : refuse();
  };
  const onDevices = new WeakMap<object, GpuBlocks>();

  /** The boards that a turn fixes are so few that the CPU counts them. */
  async function* countOnGpu(device: object, units: readonly unknown[]): AsyncGenerator<GpuReport[]> {
    const blocks = onDevices.get(device) ?? new GpuBlocks(device as GPUDevice, n);
    onDevices.set(device, blocks);
    const batch = [...(units as readonly Unit[]).entries()];
    yield* blocks.count(
      batch.flatMap(([index, unit]) => (Array.isArray(unit) ? [{ index, unit, layer: layerOf(unit) }] : [])),
    );
    for (const [index, unit] of batch.filter(([, each]) => !Array.isArray(each))) {
      const steps = counter.run(unit);
      let step = steps.next();
      for (; !step.done; step = steps.next()) yield [];
      yield [{ index, fraction: 1, sums: step.value }];
    }
  }

  const counter: Counter<Unit> = {
    id: "colour-split/1",
    units: () => [
      ...[...turns].flatMap(([turn, fixed]) => Array.from(fixed.units(), (unit) => ({ turn, unit }))),
      ...planUnits([...layers.values()]),
    ],
    *run(unit) {
      if (!Array.isArray(unit)) {
        const [fixed] = yield* (turns.get(unit?.turn) ?? refuse()).run(unit.unit);
        return unit.turn === 2 ? [0n, fixed, 0n] : [0n, 0n, fixed];
      }
      // Runs can be interleaved, so each has a kernel to itself until it ends.
      const kernel = spare ?? (newKernel() as Kernel);
      spare = undefined;
      let total = 0n;
      for (const block of layerOf(unit).blocks(unit)) total += yield* countBlock(kernel, n, block);
      spare = kernel;
      return [total, 0n, 0n];
    },
    // Burnside's lemma. Past n = 1, no reflection fixes a board.
    finish: ([total = 0n, half = 0n, quarter = 0n]): Counts =>
      want.classes ? { total, classes: (total + half + 2n * quarter) / 8n } : { total },
    share: (unit) => (Array.isArray(unit) ? unit[4] : 1e-7),
    gpuKernel: () => countOnGpu,
    symmetry: () => ({ groupOrder: 8n, verified: "proved" }),
  };
  return counter;
}
