// Runs this checkout's cases on two builds of the packages, so that both do exactly the same work.
import { fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expectAnswer, type Timing } from "./measure.js";
import { duration, report } from "./report.js";
import { BenchError, ROOT, Skipped } from "./settings.js";

type Case = Timing & { readonly name: string };

const asModule = (source: string): string => `data:text/javascript,${encodeURIComponent(source)}`;

/** A module for `--import`, after which our packages resolve as they do from the checkout's own benchmark. */
function redirectTo(checkout: string): string {
  const parentURL = JSON.stringify(pathToFileURL(join(checkout, "apps/bench/package.json")));
  const hook = asModule(`export const resolve = (name, context, next) =>
    next(name, name.startsWith("@puzzle-kit/") ? { ...context, parentURL: ${parentURL} } : context);`);
  return asModule(`import { register } from "node:module"; register(${JSON.stringify(hook)});`);
}

async function trial(group: string, checkout: string, args: string[]): Promise<Case[]> {
  const child = fork(join(ROOT, "apps/bench/dist/trial.js"), [...args, "--group", group], {
    execArgv: ["--import", redirectTo(checkout)],
    env: { ...process.env, BENCH_CHECKOUT: checkout },
    stdio: ["ignore", "ignore", "inherit", "ipc"],
  });
  const messages: (Case | { skipped: string })[] = [];
  child.on("message", (message: Case) => messages.push(message));
  const [status] = await once(child, "close");
  if (status !== 0) throw new BenchError(`it failed in ${checkout}`);
  return messages.map((message) => {
    if ("skipped" in message) throw new Skipped(message.skipped);
    return message;
  });
}

/** Reports each case of a group: its best time here, over its best time in the earlier checkout. */
export async function compare(group: string, earlier: string, rounds: number, args: string[]): Promise<void> {
  const ours: Case[][] = [];
  const theirs: Case[][] = [];
  const best = (trials: Case[][], index: number): number => Math.min(...trials.map((cases) => cases[index].seconds));
  try {
    for (let round = 0; round < rounds; round++) {
      ours.push(await trial(group, ROOT, args));
      theirs.push(await trial(group, earlier, args));
    }
    for (const [index, { name, answer }] of ours[0].entries()) {
      for (const cases of [...ours, ...theirs]) expectAnswer(cases[index], answer);
      const [after, before] = [best(ours, index), best(theirs, index)];
      const measured = `${duration(after)}; **${(after / before).toFixed(2)}** times the earlier (${duration(before)})`;
      report(name, measured, "at most 1.1 times", after <= 1.1 * before);
    }
  } catch (error) {
    if (error instanceof Skipped) report(group, `skipped: ${error.message}`);
    else if (error instanceof BenchError) {
      console.error(`${group}: ${error.message}`);
      process.exitCode = 1;
    } else throw error;
  }
}
