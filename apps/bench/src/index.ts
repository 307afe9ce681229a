import { fork } from "node:child_process";
import { once } from "node:events";
import { cpus } from "node:os";
import { fileURLToPath } from "node:url";
import { compare } from "./against.js";
import * as counting from "./cases/counting.js";
import { futoshiki } from "./cases/futoshiki.js";
import * as gpu from "./cases/gpu.js";
import { needlessGrowth, timeouts } from "./cases/growth.js";
import { knightsTours } from "./cases/knight.js";
import { newspaperGenerators, newspaperHints } from "./cases/newspaper.js";
import { optima } from "./cases/optima.js";
import { type Lead, pencil, publishedStarBattles, reportLeads } from "./cases/pencil.js";
import { spellings, wideRule } from "./cases/spelling.js";
import { GENRES } from "./genres.js";
import { RELEASED } from "./released.js";
import { report } from "./report.js";
import { BenchError, readSettings, type Settings, Skipped, USAGE } from "./settings.js";

const GROUPS: typeof RELEASED = {
  ...RELEASED,
  tenfold: needlessGrowth,
  timeouts,
  spellings,
  "wide-rule": wideRule,
  knight: knightsTours,
  ...Object.fromEntries(
    Object.keys(GENRES).map((kind) => [`pencil-${kind}`, (settings: Settings) => pencil(kind, settings)]),
  ),
  "newspaper-hints": newspaperHints,
  "newspaper-generate": newspaperGenerators,
  "published-stars": publishedStarBattles,
  optima,
  futoshiki,
  "counting-dominoes": counting.dominoes,
  "counting-colourings": counting.colourings,
  "counting-loops": counting.loops,
  "counting-latin-7": counting.latin7,
  "counting-latin-8": counting.latin8,
  "counting-queens": counting.queens,
  "gpu-queens": gpu.queens,
  "gpu-amazons": gpu.amazons,
  "long-sudoku-8": counting.sudoku8,
  "long-sudoku-9": counting.sudoku9,
};

function isAskedFor(name: string, words: readonly string[]): boolean {
  if (name.startsWith("long-")) return words.some((word) => word.startsWith("long") && name.startsWith(word));
  return words.length === 0 || words.some((word) => name.includes(word));
}

/** Each group gets a process of its own, so that none runs on code that another has warmed or spoilt. */
async function runGroups(settings: Settings, args: string[]): Promise<void> {
  const { words, against } = settings;
  const known = Object.keys(against ? RELEASED : GROUPS);
  const names = known.filter((name) => isAskedFor(name, words));
  if (names.length === 0) throw new BenchError(`no group matches; they are ${known.join(", ")}`);
  console.log(`${cpus().length} x ${cpus()[0]?.model}, Node ${process.versions.node}\n`);
  console.log("| case | measured | target | met |\n|---|---|---|---|");
  const leads: Lead[] = [];
  for (const name of names) {
    if (against) {
      await compare(name, against, settings.rounds, args);
      continue;
    }
    const child = fork(fileURLToPath(import.meta.url), [...args, "--group", name]);
    child.on("message", (lead: Lead) => leads.push(lead));
    const [status] = await once(child, "close");
    if (status !== 0) process.exitCode = 1;
  }
  reportLeads(leads);
}

const args = process.argv.slice(2);
let group: string | undefined;
try {
  const settings = readSettings(args);
  group = settings.group;
  if (settings.help) console.log(`${USAGE}\n\nGroups: ${Object.keys(GROUPS).join(", ")}`);
  else if (group) await GROUPS[group](settings);
  else await runGroups(settings, args);
} catch (error) {
  if (error instanceof Skipped) report(`${group}`, `skipped: ${error.message}`);
  else if (error instanceof BenchError) {
    console.error(`${group ?? "bench"}: ${error.message}`);
    process.exitCode = group ? 1 : 2;
  } else throw error;
}
