// The sandbox's worker. It is bundled into one script, since its frame can fetch nothing.
import { serveMethods } from "@puzzle-kit/web";
import { handlersFor } from "../engine/handlers.js";
import type { Report } from "../protocol/faults.js";
import type { Method } from "../protocol/methods.js";
import { captureConsole } from "./console.js";
import { lineOf, load } from "./load.js";

// Deep enough for a stack to reach the editor's code from inside the engine.
Object.assign(Error, { stackTraceLimit: 60 });

function serve({ data: code, ports }: MessageEvent<string>): void {
  const takeOutput = captureConsole();
  const handlers = load(code).then(handlersFor);
  // A failure to load is reported as the answer to each request.
  handlers.catch(() => {});

  const answer = (method: Method) => async (request: never, report: (data: unknown) => void) => {
    let codeLine: number | undefined;
    try {
      return await (await handlers)[method](request, report);
    } catch (error) {
      codeLine = lineOf(error);
      throw error;
    } finally {
      report({ sandbox: { output: takeOutput(), codeLine } satisfies Report });
    }
  };
  const methods = Object.keys(handlersFor([])) as Method[];
  serveMethods(Object.fromEntries(methods.map((method) => [method, answer(method)])), ports[0]);
}

self.addEventListener("message", serve, { once: true });
