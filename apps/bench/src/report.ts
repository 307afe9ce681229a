import { expectAnswer, STOPPED, type Timing } from "./measure.js";
import { IS_TRIAL } from "./settings.js";

export function duration(seconds: number): string {
  return seconds < 1 ? `${Number((seconds * 1000).toPrecision(3))} ms` : `${Number(seconds.toPrecision(3))} s`;
}

export function shown({ seconds, answer }: Timing): string {
  return `${answer === STOPPED ? "over " : ""}${duration(seconds)}`;
}

/** Offers a case's time to `--against`. */
export function record(name: string, { seconds, answer }: Timing): void {
  if (IS_TRIAL) process.send?.({ name, seconds, answer });
}

/** One row of a Markdown table. */
export function report(name: string, measured: string, target = "", isMet?: boolean): void {
  console.log(`| ${name} | ${measured} | ${target} | ${isMet === undefined ? "" : isMet ? "yes" : "**no**"} |`);
}

export function reportRatio(name: string, ours: Timing, peerName: string, peer: Timing, target?: number): void {
  record(name, ours);
  if (IS_TRIAL) return;
  expectAnswer(ours, peer.answer);
  const ratio = peer.seconds / ours.seconds;
  const measured = `${duration(ours.seconds)}; **${ratio.toFixed(ratio < 10 ? 2 : 1)}x** ${peerName} (${duration(peer.seconds)})`;
  report(name, measured, target ? `${target}x` : "", target ? ratio >= target : undefined);
}

export function reportTime(name: string, timing: Timing, limit: number): void {
  record(name, timing);
  report(name, duration(timing.seconds), `under ${duration(limit)}`, timing.seconds < limit);
}

export function slowest<T extends Timing>(timings: readonly T[]): T {
  return timings.reduce((a, b) => (b.seconds > a.seconds ? b : a));
}

export function geometricMean(ratios: readonly number[]): number {
  return Math.exp(ratios.reduce((sum, ratio) => sum + Math.log(ratio), 0) / ratios.length);
}

/** By default, the peak of this whole process, which runs one group. */
export function reportMemory(name: string, most = 500, megabytes = process.resourceUsage().maxRSS / 1024): void {
  report(`${name}: peak memory`, `${megabytes.toFixed(0)} MB`, `under ${most} MB`, megabytes < most);
}
