import { fork } from "node:child_process";
import { setImmediate } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { type GpuReport, PuzzleKitError } from "@puzzle-kit/core";
import type { FromGpu, ToGpu } from "../gpu-process.js";
import { type GpuHost, hostOn } from "./host.js";

/** The flags of Node that decide how a plugin loads. */
const LOADING = /^(-r|-C|--(require|import|conditions|(experimental-)?loader))$/;

/** Opens the machine's GPU until `closing` fires: through the runtime's own WebGPU, or else the `webgpu` package. */
export async function startGpu(closing: AbortSignal): Promise<GpuHost> {
  const webgpu = globalThis.navigator?.gpu;
  if (!webgpu && "Deno" in globalThis) {
    throw new PuzzleKitError("UNSUPPORTED", "this Deno has WebGPU switched off; run it with --unstable-webgpu");
  }
  const host = await (webgpu ? hostOn(webgpu) : hostApart(closing));
  if (closing.aborted) host.close();
  closing.addEventListener("abort", host.close);
  return host;
}

/**
 * The package is native code. It writes its own warnings to stderr, holds up an exit while it compiles, and would take
 * unsaved results with it if a driver crashed. So it gets a process of its own, outside the group that Ctrl-C reaches.
 */
async function hostApart(closing: AbortSignal): Promise<GpuHost> {
  const child = fork(fileURLToPath(new URL("./gpu-process.js", import.meta.url)), {
    execArgv: process.execArgv.filter(
      (word, at, words) =>
        LOADING.test(word.split("=")[0]) || LOADING.test(words[at - 1]) || /^--experimental-/.test(word),
    ),
    stdio: ["ignore", "ignore", "ignore", "ipc"],
    serialization: "advanced",
    detached: process.platform !== "win32",
  });
  const close = (): void => void child.kill("SIGKILL");
  closing.addEventListener("abort", close);
  let name = "";
  let listener: ((message: FromGpu) => void) | undefined;
  let end: FromGpu | undefined;
  const lose = (how: unknown): void => {
    end ??= { code: "IO", message: `the GPU${name} was lost: its process ended (${how})`, cause: undefined };
    listener?.(end);
  };
  child.on("message", (message: FromGpu) => listener?.(message));
  child.on("error", (error) => lose(error.message));
  // Messages that it sent first may still be on their way.
  child.on("close", (status, signal) => setImmediate().then(() => lose(signal ?? `status ${status}`)));

  const answer = (onStep?: (reports: readonly GpuReport[]) => void): Promise<string> =>
    new Promise((resolve, reject) => {
      listener = (message) => {
        if ("reports" in message) onStep?.(message.reports);
        else if ("adapter" in message) resolve(message.adapter);
        else reject(new PuzzleKitError(message.code, message.message, { cause: message.cause }));
      };
      if (end) listener(end);
    });
  const send = (message: ToGpu): unknown => child.send(message, () => {});

  const adapter = await answer();
  name = ` ${adapter}`;
  return {
    adapter,
    async run(batch, onStep, signal) {
      const stop = (): unknown => send("stop");
      send(batch);
      signal.addEventListener("abort", stop);
      await answer(onStep).finally(() => signal.removeEventListener("abort", stop));
    },
    close,
  };
}
