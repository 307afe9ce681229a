import { invalidInput } from "@puzzle-kit/core/internal";
import type { Invocation } from "../command.js";
import { BUILT_IN } from "../plugin/built-in.js";
import { loadPlugin } from "../plugin/load.js";
import { EXIT } from "../run/failure.js";
import { interruptSignal } from "../run/interrupt.js";
import { importCluster } from "./cluster.js";

interface Flags {
  readonly redis: string;
  readonly threads?: number;
  readonly gpu?: boolean;
  readonly maxMemory?: number;
  readonly plugin?: readonly string[];
}

export async function run({ flags, output }: Invocation<Flags>): Promise<number> {
  const named = new Map<string, string>();
  for (const name of flags.plugin ?? []) {
    const { puzzle, url } = await loadPlugin(name);
    if ((named.get(puzzle.name) ?? url) !== url) throw invalidInput(`two plugins are both named "${puzzle.name}"`);
    named.set(puzzle.name, url);
  }
  const builtIn = [...BUILT_IN].map(([name, locate]) => [name, locate()] as const);
  const { serveCounts } = await importCluster();
  await serveCounts(flags.redis, {
    plugins: Object.fromEntries([...builtIn, ...named]),
    threads: flags.threads,
    gpu: flags.gpu,
    maxMemoryMb: flags.maxMemory,
    signal: interruptSignal(),
    onMessage: (message) => output.message(`puzzle-kit: ${message}`),
  });
  return EXIT.interrupted;
}
