// The sandbox's worker. It is bundled into one script, since its frame can fetch nothing.
import { type Methods, serveMethods } from "@puzzle-kit/web";
import { handlersFor } from "../engine/handlers.js";
import { open } from "../engine/problem.js";
import type { Report } from "../protocol/faults.js";
import type { Problem } from "../protocol/problem.js";
import { RUN } from "../protocol/trial.js";
import { asError, lineOf } from "./code/errors.js";
import { load } from "./code/load.js";
import { describeBuiltIns } from "./console/built-ins.js";
import { createConsole } from "./console/console.js";
import { Outbox } from "./console/outbox.js";
import { watchEventLoop } from "./event-loop.js";
import { trial } from "./trial.js";
import { withCheckedView } from "./view.js";

// Deep enough for a stack to reach the editor's code from inside the engine.
Object.assign(Error, { stackTraceLimit: 60 });

function serve({ data: code, ports }: MessageEvent<string>): void {
  const outbox = new Outbox();
  Object.assign(console, createConsole(outbox.write));
  describeBuiltIns();
  // It would end the worker with no word to the page.
  Reflect.deleteProperty(self, "close");
  const loop = watchEventLoop(() => outbox.close());

  async function start(): Promise<Methods> {
    const puzzles = (await load(code)).map(withCheckedView);
    return {
      ...handlersFor(puzzles),
      [RUN.trial]: (problem: Problem, report) => trial(open(puzzles[0], problem), report),
      [RUN.finish]: loop.finish,
    };
  }

  // The code first runs within a request, since only then can its output be sent.
  let started: Promise<Methods> | undefined;
  const answer = (method: string) => async (request: never, report: (data: unknown) => void) => {
    const tell = (sandbox: Report["sandbox"]) => report({ sandbox });
    outbox.sendTo((output) => tell({ output }));
    try {
      started ??= start();
      const methods = await loop.unlessCrashed(started);
      return await loop.unlessCrashed(methods[method](request, report));
    } catch (thrown) {
      tell({ codeLine: lineOf(thrown) });
      throw asError(thrown);
    } finally {
      outbox.sendTo(undefined);
    }
  };
  const methods = [...Object.keys(handlersFor([])), ...Object.values(RUN)];
  serveMethods(Object.fromEntries(methods.map((method) => [method, answer(method)])), ports[0]);
}

self.addEventListener("message", serve, { once: true });
