// The entry point of the process that holds the GPU on Node. gpu/start.ts says why it is one.
import { type GpuReport, PuzzleKitError } from "@puzzle-kit/core";
import { type GpuBatch, hostOn } from "./gpu/host.js";
import { messageOf } from "./plugin.js";
import { type Failure, toFailure } from "./rebuild.js";

export type ToGpu = GpuBatch | "stop";
/** Starting up, and then each batch, ends in the adapter's name or a failure. */
export type FromGpu = { readonly reports: readonly GpuReport[] } | { readonly adapter: string } | Failure;

const PACKAGE = "webgpu";
const INSTALL = 'run "npm install webgpu@0.6.2" in your project, or "npm run add-gpu" in a clone of puzzle-kit';

const send = (message: FromGpu): unknown => process.send?.(message);

async function loadWebGpu(): Promise<object> {
  try {
    return (await import(PACKAGE)).create([]);
  } catch (error) {
    const message =
      Object(error).code === "ERR_MODULE_NOT_FOUND"
        ? `on Node the GPU needs the optional package ${PACKAGE}; ${INSTALL}`
        : `the package ${PACKAGE} does not load here (${messageOf(error).split("\n")[0]}); use Deno, or count on the CPU`;
    throw new PuzzleKitError("UNSUPPORTED", message);
  }
}

// A normal exit would wait for shaders to finish compiling.
process.on("disconnect", () => process.kill(process.pid, "SIGKILL"));
try {
  const webgpu = await loadWebGpu();
  // Dawn shuts down if this object is collected.
  Reflect.set(globalThis, Symbol.for("puzzle-kit.webgpu"), webgpu);
  const host = await hostOn(webgpu);
  const { adapter } = host;
  let stopping = new AbortController();
  process.on("message", (message: ToGpu) => {
    if (message === "stop") return stopping.abort();
    stopping = new AbortController();
    host
      .run(message, (reports) => reports.length > 0 && send({ reports }), stopping.signal)
      .then(
        () => send({ adapter }),
        (error: unknown) => send(toFailure(message.identity.plugin.name, error)),
      );
  });
  send({ adapter });
} catch (error) {
  send({ code: Object(error).code === "IO" ? "IO" : "UNSUPPORTED", message: messageOf(error), cause: undefined });
}
