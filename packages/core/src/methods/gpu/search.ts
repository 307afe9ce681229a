import { bitCount } from "../../support/bits.js";
import { memoised } from "../../support/memoised.js";
import { estimateKernel, type KernelTask } from "../kernel/tables.js";
import { ROOM, searchShader, stackSize, WORKGROUP } from "./shader.js";

/** A search of part of a task. */
export interface GpuJob {
  /** By lane: the values that are left. No lane is empty. */
  readonly values: readonly number[];
  /** The lanes to branch on, highest first. Whatever the others hold conflicts with nothing. */
  readonly open: readonly number[];
  /** Its work beside the other jobs', above 0. */
  readonly share: number;
  /** Takes each solution, as lanes whose lowest value is the one chosen. Without it they are only counted. */
  readonly visit?: ((lanes: Uint32Array) => void) | undefined;
}

export interface JobProgress {
  readonly job: number;
  readonly fraction: number;
  /** Once it has ended: the solutions that were counted. */
  readonly total?: bigint;
}

/** All the seeds of one search are numbered in 31 bits. */
export const MOST_JOBS = 2048;
const MOST_SEEDS = 1 << 20;
const NODES_PER_SEED = 2000;
const SAMPLED_JOBS = 16;
const MOST_THREADS = 65_536;
const MOST_SOFTWARE_THREADS = 1024;
/** The largest buffer that every device can bind. */
const MOST_BYTES = 128 << 20;
/** A desktop's watchdog ends a dispatch after two seconds or so. */
const DISPATCH_MS = 50;
const FIRST_STEPS = 16;
/** A step counts at most 32 solutions, and a thread holds a dispatch's count in 32 bits. */
const MOST_STEPS = 1 << 24;
const VISITS_PER_YIELD = 1024;

// GPUBufferUsage and GPUMapMode are not globals on Node.
const [MAP_READ, COPY_SRC, COPY_DST, STORAGE] = [1, 4, 8, 128];

const pipelinesOf = /* @__PURE__ */ memoised((_: GPUDevice) => new Map<number, Promise<GPUComputePipeline>>());

function pipelineFor(device: GPUDevice, vectors: number): Promise<GPUComputePipeline> {
  const pipelines = pipelinesOf(device);
  const pipeline =
    pipelines.get(vectors) ??
    device.createComputePipelineAsync({
      layout: "auto",
      compute: { module: device.createShaderModule({ code: searchShader(vectors) }), entryPoint: "search" },
    });
  pipelines.set(vectors, pipeline);
  return pipeline;
}

function tableOf({ lanes, attacks }: KernelTask, width: number): Uint32Array<ArrayBuffer> {
  const table = new Uint32Array(32 * width * width).fill(-1);
  for (let row = 0; row < 32 * lanes.length; row++) {
    for (let lane = 0; lane < lanes.length; lane++) table[row * width + lane] = ~attacks[row * lanes.length + lane];
  }
  return table;
}

/** The jobs as the shader reads them, and each one's number of seeds. A few are estimated, to scale the shares. */
function packed(task: KernelTask, jobs: readonly GpuJob[], width: number): [Uint32Array<ArrayBuffer>, number[]] {
  const sample = jobs.slice(0, SAMPLED_JOBS);
  const nodes = sample.reduce((sum, { values }) => sum + estimateKernel(task, values).nodes, 0);
  const seedsPerShare = nodes / NODES_PER_SEED / sample.reduce((sum, { share }) => sum + share, 0);
  const words = new Uint32Array(4 + jobs.length * (8 + width)).fill(1);
  words[1] = 0;
  const seeds = jobs.map(({ values, open, share, visit }, job) => {
    const wanted = Math.min(Math.max(share * seedsPerShare, 1), MOST_SEEDS);
    const at = 4 + job * (8 + width);
    let count = 1;
    for (const lane of open) {
      const radix = Math.min(bitCount(values[lane]), Math.floor(wanted / count));
      count *= radix;
      if (radix < bitCount(values[lane])) break;
    }
    // A job with nothing open has one solution: it gets one value of any lane to branch on.
    const lanes = open.length > 0 ? open : [width - 1];
    const half = (index: number): number => lanes.reduce((bits, lane) => bits | (+(lane >> 5 === index) << lane), 0);
    words.set([words[1], count, half(0), half(1), visit ? 1 : 0, 0, 0, 0, ...values], at);
    if (open.length === 0) words[at + 7 + width] &= -words[at + 7 + width];
    words[1] += count;
    return count;
  });
  return [words, seeds];
}

/** Searches at most {@link MOST_JOBS} jobs. It yields after each dispatch, and between visits. */
export async function* searchOnGpu(
  device: GPUDevice,
  task: KernelTask,
  jobs: readonly GpuJob[],
): AsyncGenerator<JobProgress[]> {
  const vectors = Math.max(Math.ceil(task.lanes.length / 4), 1);
  const width = 4 * vectors;
  const compiling = pipelineFor(device, vectors);
  const [words, seeds] = packed(task, jobs, width);
  const pipeline = await compiling;
  const stackBytes = 16 * stackSize(vectors) * WORKGROUP;
  const threads = Math.min(words[1], device.adapterInfo?.isFallbackAdapter ? MOST_SOFTWARE_THREADS : MOST_THREADS);
  const groups = Math.min(Math.ceil(threads / WORKGROUP), Math.floor(MOST_BYTES / stackBytes));
  const table = tableOf(task, width);
  const sumBytes = 16 + 16 * jobs.length;
  const listBytes = 4 * (4 + width) * (jobs.some(({ visit }) => visit) ? ROOM : 1);
  const buffers = [table.byteLength, words.byteLength, groups * stackBytes, sumBytes, listBytes].map((size) =>
    device.createBuffer({ size, usage: STORAGE | COPY_SRC | COPY_DST }),
  );
  const [tableBuffer, jobBuffer, , sums, listed] = buffers;
  const result = device.createBuffer({ size: sumBytes + listBytes, usage: MAP_READ | COPY_DST });
  try {
    const entries = buffers.map((buffer, binding) => ({ binding, resource: { buffer } }));
    const bindings = device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries });
    device.queue.writeBuffer(tableBuffer, 0, table);
    device.queue.writeBuffer(jobBuffer, 0, words);
    const dispatch = async (steps: number): Promise<Uint32Array> => {
      device.queue.writeBuffer(jobBuffer, 0, Uint32Array.of(steps));
      const encoder = device.createCommandEncoder();
      encoder.clearBuffer(sums, 4, 4);
      const pass = encoder.beginComputePass();
      pass.setPipeline(pipeline);
      pass.setBindGroup(0, bindings);
      pass.dispatchWorkgroups(groups);
      pass.end();
      encoder.copyBufferToBuffer(sums, 0, result, 0, sumBytes);
      encoder.copyBufferToBuffer(listed, 0, result, sumBytes, listBytes);
      device.queue.submit([encoder.finish()]);
      await result.mapAsync(MAP_READ);
      const read = new Uint32Array(result.getMappedRange().slice(0));
      result.unmap();
      return read;
    };

    let unfinished = [...jobs.keys()];
    for (let steps = FIRST_STEPS; unfinished.length > 0; ) {
      const start = performance.now();
      const read = await dispatch(steps);
      // A dispatch that ran out of room ended early, and says nothing of how long its steps would take.
      const growth = Math.min(DISPATCH_MS / (performance.now() - start), read[1] > ROOM ? 1 : 4);
      steps = Math.min(Math.ceil(steps * growth), MOST_STEPS);
      for (let solution = 0; solution < Math.min(read[1], ROOM); solution++) {
        const at = sumBytes / 4 + solution * (4 + width);
        jobs[read[at]].visit?.(read.subarray(at + 4, at + 4 + width));
        if (solution % VISITS_PER_YIELD === VISITS_PER_YIELD - 1) yield [];
      }
      const done = (job: number): number => read[6 + 4 * job];
      const total = (job: number): bigint => BigInt(read[4 + 4 * job]) + (BigInt(read[5 + 4 * job]) << 32n);
      yield unfinished
        .filter((job) => done(job) > 0)
        .map((job) => ({
          job,
          fraction: done(job) / seeds[job],
          ...(done(job) === seeds[job] && { total: total(job) }),
        }));
      unfinished = unfinished.filter((job) => done(job) < seeds[job]);
    }
  } finally {
    for (const buffer of [...buffers, result]) buffer.destroy();
  }
}
