// OR-Tools CP-SAT, through the Python program in cpsat/.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { race, STOPPED, type Timing } from "../measure.js";
import { shown } from "../report.js";
import { BenchError, ROOT, type Settings } from "../settings.js";

const FOLDER = join(ROOT, "apps/bench/cpsat");

function solve(python: string, job: string): Timing {
  const { status, error, stdout, stderr } = spawnSync(python, ["-B", join(FOLDER, "main.py")], {
    input: job,
    encoding: "utf8",
  });
  if (status !== 0) throw new BenchError(`CP-SAT did not run with --python ${python}: ${stderr || error?.message}`);
  const { seconds, answer } = JSON.parse(stdout);
  return { seconds, answer: answer ?? STOPPED };
}

/** A kept time belongs to one job and one text of the models. */
function keyOf(job: string): string {
  const hash = createHash("sha256").update(job);
  for (const name of readdirSync(FOLDER).sort())
    if (name.endsWith(".py")) hash.update(readFileSync(join(FOLDER, name)));
  return hash.digest("hex");
}

/** Races our side against CP-SAT's model of that kind. Its timing is missing if it can be neither run nor recalled. */
export async function raceCpSat(
  { runs, limit, python, peerCache }: Settings,
  kind: string,
  spec: unknown,
  side: () => Timing,
): Promise<[ours: Timing, theirs: Timing | undefined]> {
  const job = JSON.stringify({ kind, spec, limit });
  const key = keyOf(job);
  const kept: Record<string, Timing> =
    peerCache && existsSync(peerCache) ? JSON.parse(readFileSync(peerCache, "utf8")) : {};
  if (kept[key] || !python) return [(await race(runs, side))[0], kept[key]];
  const [ours, theirs] = await race(runs, side, () => solve(python, job));
  if (peerCache) writeFileSync(peerCache, JSON.stringify({ ...kept, [key]: theirs }));
  return [ours, theirs];
}

/** Our time, and how many times faster than CP-SAT that is. */
export function beside(ours: Timing, theirs: Timing | undefined): string {
  if (!theirs) return `${shown(ours)}; CP-SAT skipped: no --python`;
  return `${shown(ours)}; **${(theirs.seconds / ours.seconds).toFixed(2)}x** CP-SAT (${shown(theirs)})`;
}
