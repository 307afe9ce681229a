import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

/** A trial is a process that runs one group on one checkout for `--against`, without its peers. */
export const IS_TRIAL = process.env.BENCH_CHECKOUT !== undefined;
/** Where the command and the examples that are timed come from. */
export const CHECKOUT = process.env.BENCH_CHECKOUT ?? ROOT;

export const USAGE = `Usage: npm run bench -- [WORD...] [OPTION...]

Runs each case beside its peer, checks that their answers agree, and prints the ratios.

  WORD               run only the groups whose names hold one of these words. Those that start with "long" run only
                     for a word that does
  --runs R           take the fastest of R runs, of both sides (default 3)
  --limit SECONDS    stop a search after this long, in the groups that may not finish (default 10); an optimum,
                     Latin squares of order 8 and the long groups get 30 times as long
  --verbose          a row for each of the data set's puzzles
  --only ID          just this puzzle of the data set, sampled or not, or this example's optimum; may be repeated
  --data FOLDER      the public puzzle files (docs/performance.md lists them), or a checkout of the data set
                     SmilingWayne/puzzlekit-dataset; may be repeated, and cases that need them are skipped without
  --peer COMMAND     also time this N-Queens counter; it gets n as its last argument, and prints the total first
  --gpu-peer COMMAND the same, for a counter on the GPU
  --python PATH      a Python that has OR-Tools; without it, CP-SAT's side is skipped
  --peer-cache FILE  keep CP-SAT's times and answers here, and use those that it holds
  --against FOLDER   in place of the peers, time this built checkout of an earlier release
  --rounds N         with --against, how many processes each checkout gets for a group, in turn (default 2)`;

export class BenchError extends Error {}
export class Skipped extends Error {}

export interface Settings {
  readonly words: readonly string[];
  readonly runs: number;
  readonly rounds: number;
  /** In seconds. */
  readonly limit: number;
  readonly data: readonly string[];
  readonly peer: string | undefined;
  readonly gpuPeer: string | undefined;
  readonly python: string | undefined;
  readonly peerCache: string | undefined;
  readonly against: string | undefined;
  readonly only: readonly string[] | undefined;
  readonly verbose: boolean;
  readonly help: boolean;
  /** Set for the process that runs one group. */
  readonly group: string | undefined;
}

const OPTIONS = {
  runs: { type: "string", default: "3" },
  rounds: { type: "string", default: "2" },
  limit: { type: "string", default: "10" },
  data: { type: "string", multiple: true },
  peer: { type: "string" },
  "gpu-peer": { type: "string" },
  python: { type: "string" },
  "peer-cache": { type: "string" },
  against: { type: "string" },
  group: { type: "string" },
  only: { type: "string", multiple: true },
  verbose: { type: "boolean", default: false },
  help: { type: "boolean", default: false },
} as const;

export function readSettings(args: string[]): Settings {
  try {
    const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
    const positive = (name: "runs" | "rounds" | "limit", kind: "integer" | "number"): number => {
      const value = Number(values[name]);
      if (value > 0 && (kind === "integer" ? Number.isInteger(value) : Number.isFinite(value))) return value;
      throw new Error(`--${name} needs a positive ${kind}, but got ${values[name]}`);
    };
    const against = values.against && resolve(values.against);
    if (against && !existsSync(join(against, "packages/core/dist/index.js"))) {
      throw new Error(`--against needs a checkout where \`npm run build\` has run, but ${against} is not one`);
    }
    return {
      words: positionals,
      runs: positive("runs", "integer"),
      rounds: positive("rounds", "integer"),
      limit: positive("limit", "number"),
      data: values.data ?? [join(ROOT, "../shared/data")],
      peer: values.peer,
      gpuPeer: values["gpu-peer"],
      python: values.python,
      peerCache: values["peer-cache"],
      against,
      only: values.only,
      verbose: values.verbose,
      help: values.help,
      group: values.group,
    };
  } catch (error) {
    throw new BenchError((error as Error).message);
  }
}

export function readData({ data }: Settings, name: string): string {
  const file = data.map((folder) => join(folder, name)).find(existsSync);
  if (!file) throw new Skipped(`${name} is in no --data folder`);
  return readFileSync(file, "utf8");
}
