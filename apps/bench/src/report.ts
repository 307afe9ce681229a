import { expectAnswer, type Timing } from "./measure.js";

export function duration(seconds: number): string {
  return seconds < 1 ? `${Number((seconds * 1000).toPrecision(3))} ms` : `${Number(seconds.toPrecision(3))} s`;
}

/** One row of a Markdown table, as docs/performance.md has them. */
export function report(name: string, measured: string, target = "", isMet?: boolean): void {
  console.log(`| ${name} | ${measured} | ${target} | ${isMet === undefined ? "" : isMet ? "yes" : "**no**"} |`);
}

export function reportRatio(name: string, ours: Timing, peerName: string, peer: Timing, target?: number): void {
  expectAnswer(ours, peer.answer);
  const ratio = peer.seconds / ours.seconds;
  const measured = `${duration(ours.seconds)}; **${ratio.toFixed(ratio < 10 ? 2 : 1)}x** ${peerName} (${duration(peer.seconds)})`;
  report(name, measured, target ? `${target}x` : "", target ? ratio >= target : undefined);
}

export function reportTime(name: string, { seconds }: Timing, limit: number): void {
  report(name, duration(seconds), `under ${duration(limit)}`, seconds < limit);
}

export function slowest<T extends Timing>(timings: readonly T[]): T {
  return timings.reduce((a, b) => (b.seconds > a.seconds ? b : a));
}
