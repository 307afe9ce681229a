import type { Instance } from "@puzzle-kit/core";
import { invalidInput } from "@puzzle-kit/core/internal";
import type { CountProgress, MethodOptions } from "@puzzle-kit/parallel";
import type { Job } from "../command.js";
import { type Entry, instances, showCaveats } from "../io/instances.js";
import { readInput } from "../io/source.js";
import { EXIT, errorCode } from "../run/failure.js";
import { interruptible, interruptSignal } from "../run/interrupt.js";
import { noteSampling } from "../run/sampling.js";
import { importCluster } from "./cluster.js";
import { ProgressBar } from "./progress-bar.js";
import { writeCount, writeEstimate } from "./results.js";

interface Flags {
  readonly upToSymmetry?: boolean;
  readonly method: MethodOptions["method"];
  readonly maxMemory?: number;
  readonly symmetry: boolean;
  readonly provedOnly?: boolean;
  readonly threads?: number;
  readonly gpu?: boolean;
  readonly checkpoint?: string;
  readonly redis?: string;
  readonly estimate?: boolean;
}

export async function run(job: Job<Flags>): Promise<number> {
  const { flags, output } = job;
  if (flags.estimate && output.format === "bfile") throw invalidInput("--estimate gives a time, so it has no bfile");
  if (flags.gpu && flags.redis !== undefined) throw invalidInput("with --redis, give --gpu to each worker instead");
  const source = await readInput(job.operands[0], job.deadline);
  const rest = instances(job, source);
  const first = await interruptible(job.deadline, () => rest.next());
  const entries = (function* (): Generator<Entry> {
    for (let step = first; !step.done; step = rest.next()) {
      if (output.format === "bfile" && !/^\d+$/.test(step.value.label)) {
        throw invalidInput(`a bfile is indexed by whole numbers, but the size is ${step.value.label}`);
      }
      yield step.value;
    }
  })();
  await (flags.estimate ? estimate(job, entries) : count(job, entries));
  return EXIT.answered;
}

function methodOptions({ flags, deadline, output }: Job<Flags>): MethodOptions {
  return {
    classes: flags.upToSymmetry,
    method: flags.method,
    maxMemoryMb: flags.maxMemory,
    useSymmetry: flags.symmetry,
    provedOnly: flags.provedOnly,
    threads: flags.threads,
    gpu: flags.gpu,
    timeoutMs: deadline.remainingMs(),
    interruptible(work) {
      output.flush();
      return interruptible(deadline, work);
    },
  };
}

async function estimate(job: Job<Flags>, entries: Iterable<Entry>): Promise<void> {
  const { estimateCount } = await import("@puzzle-kit/parallel");
  for (const entry of entries) {
    writeEstimate(job, entry, await estimateCount(job.plugin.url, entry.instance, methodOptions(job)));
  }
}

async function count(job: Job<Flags>, entries: Iterable<Entry>): Promise<void> {
  const { flags, output } = job;
  const { countEach } = await import("@puzzle-kit/parallel");
  const bar = process.stderr.isTTY && process.env.TERM !== "dumb" ? new ProgressBar() : undefined;
  const namesMethod = !output.isJson && (process.stderr.isTTY || flags.method !== "auto" || flags.gpu);
  const say = (message: string): void => {
    bar?.clear();
    output.message(`puzzle-kit: ${message}`);
  };
  const runner =
    flags.redis === undefined
      ? undefined
      : await job.deadline.race((await importCluster()).connectCluster(flags.redis, { onMessage: say }));

  // countEach reads an instance only once it has answered the one before, so this is always the one in hand.
  let entry!: Entry;
  function* track(): Generator<Instance> {
    for (entry of entries) yield entry.instance;
  }
  let latest: CountProgress | undefined;
  let method: string | undefined;
  let isUnsaved = false;
  const results = countEach(job.plugin.url, track(), {
    ...methodOptions(job),
    checkpoint: flags.checkpoint,
    runner,
    signal: interruptSignal(),
    onWarning(message) {
      isUnsaved = message.startsWith("cannot write");
      say(message);
    },
    onProgress(progress) {
      latest = progress;
      output.flush();
      bar?.show(entry, progress);
    },
  });
  try {
    for await (const result of results) {
      bar?.reset();
      latest &&= { ...latest, unsettled: 0 };
      const used = result.adapter ? `${result.method} on ${result.adapter}` : result.method;
      if (namesMethod && used !== method) output.message(`method: ${used}`);
      method = used;
      writeCount(job, entry, result);
      if (result.total !== 1n) showCaveats(job, entry);
      if (result.symmetry?.verified === "sampled") noteSampling(output);
    }
  } catch (error) {
    // A GPU that miscounts is not to be trusted for what it has saved.
    const isCutOff = runner !== undefined || (flags.gpu && !(error instanceof Error && "miscounted" in error));
    const isResumable = errorCode(error) === "STOPPED" || (isCutOff && errorCode(error) === "IO");
    if (isResumable && flags.checkpoint && latest && !isUnsaved) {
      const percent = Math.floor(100 * (latest.unsettled ?? 0));
      const lost = percent > 0 ? `, except the ${percent}% that was in unfinished units` : "";
      say(`progress is saved in ${flags.checkpoint}${lost}; run the same command to carry on`);
    }
    throw error;
  } finally {
    bar?.reset();
    runner?.close();
  }
}
