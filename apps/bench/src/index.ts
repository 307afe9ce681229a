import { spawnSync } from "node:child_process";
import { cpus } from "node:os";
import { fileURLToPath } from "node:url";
import * as explaining from "./cases/explaining.js";
import * as puzzles from "./cases/puzzles.js";
import * as queens from "./cases/queens.js";
import * as scaling from "./cases/scaling.js";
import { report } from "./report.js";
import { BenchError, readSettings, type Settings, Skipped, USAGE } from "./settings.js";

const GROUPS: Record<string, (settings: Settings) => unknown> = {
  "queens-baseline": queens.baseline,
  "queens-peer": queens.peer,
  "queens-list": queens.listing,
  "queens-stream": queens.streaming,
  "queens-first": queens.firstSolutions,
  "start-up": queens.startUp,
  "sudoku-hard": puzzles.hardSudokus,
  pentominoes: puzzles.pentominoes,
  langford: puzzles.langford,
  "large-groups": puzzles.largeGroups,
  blocked: puzzles.blockedQueens,
  "star-battle": puzzles.starBattles,
  "sudoku-file": puzzles.longFile,
  generate: explaining.generating,
  hints: explaining.hinting,
  threads: scaling.threads,
  workers: scaling.workers,
  growth: scaling.growth,
};

/** Each group gets a process of its own, so that none runs on code that another has warmed or spoilt. */
function runGroups({ words }: Settings, args: string[]): void {
  const names = Object.keys(GROUPS).filter((name) => words.length === 0 || words.some((word) => name.includes(word)));
  if (names.length === 0) throw new BenchError(`no group matches; they are ${Object.keys(GROUPS).join(", ")}`);
  console.log(`${cpus().length} x ${cpus()[0]?.model}, Node ${process.versions.node}\n`);
  console.log("| case | measured | target | met |\n|---|---|---|---|");
  for (const name of names) {
    const { status } = spawnSync(process.execPath, [fileURLToPath(import.meta.url), ...args, "--group", name], {
      stdio: "inherit",
    });
    if (status !== 0) process.exitCode = 1;
  }
}

const args = process.argv.slice(2);
let group: string | undefined;
try {
  const settings = readSettings(args);
  group = settings.group;
  if (settings.help) console.log(`${USAGE}\n\nGroups: ${Object.keys(GROUPS).join(", ")}`);
  else if (group) await GROUPS[group](settings);
  else runGroups(settings, args);
} catch (error) {
  if (error instanceof Skipped) report(`${group}`, `skipped: ${error.message}`);
  else if (error instanceof BenchError) {
    console.error(`${group ?? "bench"}: ${error.message}`);
    process.exitCode = group ? 1 : 2;
  } else throw error;
}
