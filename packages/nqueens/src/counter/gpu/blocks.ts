import { type GpuReport, PuzzleKitError } from "@puzzle-kit/core";
import type { BlockUnit, Layer } from "../plan.js";
import { countShader, type Shape, sowShader, workgroupBytes } from "./shaders.js";
import { type Tile, tilesOf } from "./tiles.js";
import { type Pipelines, Wave } from "./wave.js";

/** A desktop's watchdog ends a dispatch after two seconds or so. Waves start small, and grow until they take this long. */
const WAVE_MS = 100;
const FIRST_EFFORT = 1e7;
const MOST_GROWTH = 8;
/** Batches run faster, but take about five times as long to compile, which only boards this large repay. */
const LEAST_BATCHED = 22;

/** A unit of the sum over sets, with its place in a batch. */
export interface Placed {
  readonly index: number;
  readonly unit: BlockUnit;
  readonly layer: Layer;
}

export function shapeFor(n: number, device: GPUDevice, leastBatched = LEAST_BATCHED): Shape {
  const { subgroupMinSize = 0, subgroupMaxSize = 0 } = device.adapterInfo ?? {};
  const tagsIn = (slots: number): number => Math.min(64, Math.max(1, slots >> ((n >> 1) - 1)));
  const batched = { isBatched: true, threads: subgroupMaxSize, tags: tagsIn(1024) };
  const nested = { isBatched: false, threads: 256, tags: tagsIn(4096) };
  // Where the size of a subgroup may vary, a workgroup cannot be made to match it.
  const hasBallot = device.features.has("subgroups") && subgroupMinSize === subgroupMaxSize && subgroupMaxSize <= 32;
  const most = device.limits.maxComputeWorkgroupStorageSize;
  const shapes = [nested, { ...nested, tags: tagsIn(2048) }];
  if (n >= leastBatched && hasBallot && subgroupMinSize > 0) shapes.unshift(batched);
  const shape = shapes.find((each) => workgroupBytes(n, each) <= most);
  if (shape) return shape;
  const needed = `${n} queens need ${workgroupBytes(n, nested)} bytes of workgroup memory`;
  throw new PuzzleKitError(
    "UNSUPPORTED",
    `${needed}, but this GPU has ${most}; count them on the CPU, or on another GPU`,
  );
}

/** Counts the blocks of one board on one device. It keeps their shaders, and the effort that fills a wave. */
export class GpuBlocks {
  private sow: Promise<GPUComputePipeline> | undefined;
  private readonly layers = new Map<Layer, { readonly pipelines: Promise<Pipelines>; effort: number }>();

  constructor(
    private readonly device: GPUDevice,
    private readonly n: number,
    private readonly shape: Shape = shapeFor(n, device),
  ) {}

  /** The layer with most work goes first, while the shaders of the others compile. */
  async *count(units: readonly Placed[]): AsyncGenerator<GpuReport[]> {
    const byLayer = new Map<Layer, Placed[]>();
    for (const placed of units) byLayer.get(placed.layer)?.push(placed) ?? byLayer.set(placed.layer, [placed]);
    const work = (own: Placed[]): number => own.reduce((sum, { unit }) => sum + unit[4], 0);
    const groups = [...byLayer.values()].sort((a, b) => work(b) - work(a));
    for (const [{ layer }] of groups) this.prepare(layer);
    for (const own of groups) yield* this.countLayer(own[0].layer, own);
  }

  private prepare(layer: Layer): { readonly pipelines: Promise<Pipelines>; effort: number } {
    const compile = (code: string): Promise<GPUComputePipeline> =>
      this.device.createComputePipelineAsync({
        layout: "auto",
        compute: { module: this.device.createShaderModule({ code }), entryPoint: "main" },
      });
    this.sow ??= compile(sowShader(this.n));
    const prepared = this.layers.get(layer) ?? {
      pipelines: Promise.all([this.sow, compile(countShader(this.n, layer.count, this.shape))]),
      effort: FIRST_EFFORT,
    };
    // A failure is reported when the layer's turn comes.
    prepared.pipelines.catch(() => {});
    this.layers.set(layer, prepared);
    return prepared;
  }

  private async *countLayer(layer: Layer, units: Placed[]): AsyncGenerator<GpuReport[]> {
    const prepared = this.prepare(layer);
    const { tags } = this.shape;
    // Units with the same columns can share seeds.
    units.sort((a, b) => a.unit[2][0] - b.unit[2][0]);
    const tiles = (function* (): Generator<Tile> {
      for (const { unit, index } of units) yield* tilesOf(layer, unit, index, tags);
    })();
    const nextWave = (): Wave => {
      const wave = new Wave(layer);
      while (wave.effort < prepared.effort && !wave.isFull) {
        const { done, value } = tiles.next();
        if (done) break;
        wave.add(value);
      }
      return wave;
    };
    const totals = new Map<number, bigint>();
    for (let wave = nextWave(), next: Wave; wave.tiles.length > 0; wave = next) {
      const pipelines = await prepared.pipelines;
      const start = performance.now();
      const running = wave.run(this.device, pipelines);
      // The next wave is laid out while the device works.
      next = nextWave();
      for (const [index, sum] of await running) totals.set(index, (totals.get(index) ?? 0n) + sum);
      const growth = Math.min(WAVE_MS / (performance.now() - start), MOST_GROWTH);
      prepared.effort = Math.max(wave.effort * growth, growth > 1 ? prepared.effort : 1);
      const reached = new Map(wave.tiles.map(({ index, fraction }) => [index, fraction]));
      yield Array.from(reached, ([index, fraction]) => ({
        index,
        fraction,
        sums: fraction === 1 ? [totals.get(index) ?? 0n, 0n, 0n] : undefined,
      }));
    }
  }
}
