// A Node thread, dressed as a Web Worker on both sides.
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";

/** Runs the module `file`, which sees `data` as the global `workerData`. */
export function startThread(file, data) {
  const thread = new Worker(new URL(import.meta.url), { workerData: { file: file.href, data } });
  const worker = Object.assign(new EventTarget(), {
    postMessage: (message) => thread.postMessage(message),
    terminate: () => thread.terminate(),
    exited: new Promise((resolve) => thread.once("exit", resolve)),
  });
  thread.on("message", (data) => worker.dispatchEvent(new MessageEvent("message", { data })));
  thread.on("error", ({ message }) => worker.dispatchEvent(Object.assign(new Event("error"), { message })));
  return worker;
}

if (!isMainThread && workerData?.file) {
  Object.assign(globalThis, {
    WorkerGlobalScope: class {},
    workerData: workerData.data,
    postMessage: (message) => parentPort.postMessage(message),
    addEventListener: (type, listener) => parentPort.addEventListener(type, listener),
  });
  await import(workerData.file);
}
