import { race, rival, type Timing, timeCli, timeProcess } from "../measure.js";
import { duration, report, reportRatio } from "../report.js";
import { BenchError, type Settings, Skipped } from "../settings.js";

/** Adapters that are programs on the CPU: their times say nothing about a card. */
const SOFTWARE = /"adapter":"[^"]*(swiftshader|llvmpipe|basic render)/i;

function count(...words: string[]): Promise<Timing> {
  return timeCli("count", "nqueens", ...words, "--format", "jsonl");
}

async function needCard(): Promise<void> {
  const { head } = await timeCli("count", "nqueens", "4", "--gpu", "--format", "jsonl").catch((error: unknown) => {
    throw error instanceof BenchError ? new Skipped("`count --gpu` does not run here") : error;
  });
  if (SOFTWARE.test(head)) throw new Skipped("the only adapter is a software one");
}

export async function queens({ runs, gpuPeer }: Settings): Promise<void> {
  await needCard();
  for (const n of ["21", "22"]) {
    const theirs = gpuPeer ? [rival(() => timeProcess(`${gpuPeer} ${n}`, [], true))] : [];
    const [ours, other] = await race<Timing>(runs, () => count(n, "--gpu"), ...theirs);
    const name = `\`count nqueens ${n} --gpu\`, whole process`;
    if (other) reportRatio(name, ours, "the peer", other, 1);
    else report(name, `${duration(ours.seconds)}; no --gpu-peer`);
  }
}

export async function amazons({ runs }: Settings): Promise<void> {
  await needCard();
  const board = ["20", "--variant", "amazons"];
  const [card, thread] = await race(
    runs,
    () => count(...board, "--gpu"),
    () => count(...board, "--threads", "1"),
  );
  reportRatio("20 amazons by the generic GPU kernel, whole process", card, "one CPU thread", thread, 30);
}
