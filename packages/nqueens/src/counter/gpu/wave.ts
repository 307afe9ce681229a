import { PuzzleKitError } from "@puzzle-kit/core";
import type { Layer, Span } from "../plan.js";
import type { Tile } from "./tiles.js";

/** The largest buffer that every device can bind holds this many, and a dispatch has this many workgroups to a side. */
const MOST_SEEDS = 1 << 24;
const MOST_GROUPS = 65_535;

// GPUBufferUsage and GPUMapMode are not globals on Node.
const [MAP_READ, COPY_SRC, COPY_DST, STORAGE] = [1, 4, 8, 128];

export type Pipelines = readonly [sow: GPUComputePipeline, count: GPUComputePipeline];

/** The tiles of one submission, all from one layer. Those with the same rows and columns share their seeds. */
export class Wave {
  readonly tiles: Tile[] = [];
  effort = 0;
  /** The seeds that it is expected to sow. */
  private seeds = 0;
  private readonly lists: number[] = [];
  private readonly firstLists = new Map<string, number>();
  /** As shaders.ts has them, for the tiles that have any work. */
  private readonly words: number[] = [];
  private readonly slots = new Map<number, number>();
  private readonly sides = [0, 0];

  constructor(private readonly layer: Layer) {}

  get isFull(): boolean {
    return 3 * this.seeds > MOST_SEEDS || this.lists.length / 4 + 64 > MOST_GROUPS || this.tiles.length === MOST_GROUPS;
  }

  add(tile: Tile): this {
    const { index, evenRows, oddRows, evenColumns, effort } = tile;
    this.tiles.push(tile);
    if (effort === 0) return this;
    this.effort += effort;
    if (!this.slots.has(index)) this.slots.set(index, this.slots.size);
    const sides = [evenRows[1] - evenRows[0], oddRows[1] - oddRows[0]];
    const lists = [this.listsFor(evenRows, evenColumns, 0), this.listsFor(oddRows, evenColumns, 1)];
    this.words.push(...lists, ...sides, this.slots.get(index) as number, 0, 0, 0);
    for (const axis of [0, 1]) this.sides[axis] = Math.max(this.sides[axis], sides[axis]);
    return this;
  }

  private listsFor([from, to]: Span, [column, end]: Span, parity: 0 | 1): number {
    const key = `${parity} ${from} ${to} ${column} ${end}`;
    const first = this.firstLists.get(key) ?? this.lists.length / 4;
    if (first < this.lists.length / 4) return first;
    this.firstLists.set(key, first);
    const offset = parity * this.layer.sets.even.length;
    for (let set = from; set < to; set++) this.lists.push(offset + set, column, end - column, parity);
    this.seeds += (to - from) * (end - column) * this.layer.seeds[parity];
    return first;
  }

  /** What it adds to each unit. The room for seeds is a guess, and a wave that needs more is run again. */
  async run(device: GPUDevice, pipelines: Pipelines, room = 2 * this.seeds): Promise<[number, bigint][]> {
    if (this.effort === 0) return [];
    const capacity = Math.min(Math.ceil(room) + 64, MOST_SEEDS);
    const read = await this.submit(device, pipelines, capacity);
    if (read[0] <= capacity) {
      const wide = (at: number): bigint => BigInt(read[at]) + (BigInt(read[at + 1]) << 32n);
      return Array.from(this.slots, ([index, slot]) => [index, wide(4 + 4 * slot) + (wide(6 + 4 * slot) << 16n)]);
    }
    if (read[0] <= MOST_SEEDS) return this.run(device, pipelines, read[0]);
    if (this.tiles.length === 1) throw new PuzzleKitError("UNSUPPORTED", "a unit has more seeds than a GPU can hold");
    const halves = [new Wave(this.layer), new Wave(this.layer)];
    for (const [at, tile] of this.tiles.entries()) halves[+(2 * at >= this.tiles.length)].add(tile);
    return [...(await halves[0].run(device, pipelines)), ...(await halves[1].run(device, pipelines))];
  }

  private async submit(device: GPUDevice, [sow, count]: Pipelines, capacity: number): Promise<Uint32Array> {
    const { even, odd } = this.layer.sets;
    const sets = [...even, ...odd].flatMap(({ mask, rank, weight }) => [mask, rank, weight, 0]);
    const listCount = this.lists.length / 4;
    const sumWords = 4 + 4 * this.slots.size;
    const buffers = [sets, this.lists, 2 * listCount, 2 * capacity, sumWords, this.words].map((words) => {
      const size = 4 * (typeof words === "number" ? words : words.length);
      const buffer = device.createBuffer({ size, usage: STORAGE | COPY_SRC | COPY_DST });
      if (typeof words !== "number") device.queue.writeBuffer(buffer, 0, new Uint32Array(words));
      return buffer;
    });
    const result = device.createBuffer({ size: 4 * sumWords, usage: MAP_READ | COPY_DST });
    try {
      const encoder = device.createCommandEncoder();
      const pass = encoder.beginComputePass();
      const use = (pipeline: GPUComputePipeline, bound: GPUBuffer[]): void => {
        const entries = bound.map((buffer, binding) => ({ binding, resource: { buffer } }));
        pass.setPipeline(pipeline);
        pass.setBindGroup(0, device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries }));
      };
      use(sow, buffers.slice(0, 5));
      pass.dispatchWorkgroups(listCount);
      use(count, buffers);
      pass.dispatchWorkgroups(this.sides[0], this.sides[1], this.words.length / 8);
      pass.end();
      encoder.copyBufferToBuffer(buffers[4], 0, result, 0, 4 * sumWords);
      device.queue.submit([encoder.finish()]);
      await result.mapAsync(MAP_READ);
      return new Uint32Array(result.getMappedRange().slice(0));
    } finally {
      for (const buffer of [...buffers, result]) buffer.destroy();
    }
  }
}
