import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

export const USAGE = `Usage: npm run bench -- [WORD...] [--runs R] [--peer COMMAND] [--data FOLDER]

Runs each case beside its peer, checks that their answers agree, and prints the ratios.

  WORD             run only the groups whose names hold one of these words
  --runs R         take the fastest of R runs, of both sides (default 3)
  --peer COMMAND   also time this N-Queens counter; it gets n as its last argument, and prints the total first
  --data FOLDER    the public puzzle files (docs/performance.md lists them); cases that need them are skipped without`;

export class BenchError extends Error {}
export class Skipped extends Error {}

export interface Settings {
  readonly words: readonly string[];
  readonly runs: number;
  readonly peer: string | undefined;
  readonly data: string;
  readonly help: boolean;
  /** Set for the process that runs one group. */
  readonly group: string | undefined;
}

export function readSettings(args: string[]): Settings {
  const text = { type: "string" } as const;
  try {
    const options = { runs: text, peer: text, data: text, group: text, help: { type: "boolean" } } as const;
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
    const runs = Number(values.runs ?? 3);
    if (!Number.isInteger(runs) || runs < 1) throw new Error(`--runs needs a positive integer, but got ${values.runs}`);
    const data = values.data ?? join(ROOT, "../shared/data");
    return { words: positionals, runs, peer: values.peer, data, help: values.help ?? false, group: values.group };
  } catch (error) {
    throw new BenchError((error as Error).message);
  }
}

export function readData({ data }: Settings, name: string): string {
  if (!existsSync(join(data, name))) throw new Skipped(`${name} is not in the --data folder`);
  return readFileSync(join(data, name), "utf8");
}
