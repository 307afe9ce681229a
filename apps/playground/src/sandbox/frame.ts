import type { WorkerLike } from "@puzzle-kit/web";
import { NO_SANDBOX } from "../protocol/faults.js";

// Without allow-same-origin the frame has an opaque origin, so the site's storage and pages are out of its reach.
// Its worker inherits this policy, which names no source on any network. Firefox holds a worker's imports to
// `worker-src`, and Chromium to `script-src`.
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' data:; worker-src blob: data:";

// The frame itself runs only this. The editor's code runs in the worker, which cannot navigate or open anything.
// The worker handles that code's errors, so one that reaches the frame is a failure to start.
const PAGE = `<!doctype html>
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<script>
  onmessage = ({ source, data, ports: [calls, failures] }) => {
    if (source !== parent) return;
    onerror = () => (failures.postMessage(null), true);
    self.worker = new Worker(URL.createObjectURL(new Blob([data.runtime], { type: "text/javascript" })));
    worker.onerror = (event) => (event.preventDefault(), onerror());
    worker.postMessage(data.code, [calls]);
  };
</script>`;

/** A worker that serves the puzzle which `code` exports. Removing its frame ends it, whatever it is doing. */
export function connectSandbox(code: string): WorkerLike {
  const [calls, failures] = [new MessageChannel(), new MessageChannel()];
  const fail = () => calls.port1.dispatchEvent(new ErrorEvent("error", { message: NO_SANDBOX }));
  failures.port1.onmessage = fail;
  const frame = document.createElement("iframe");
  frame.sandbox.add("allow-scripts");
  frame.hidden = true;
  frame.title = "The sandbox for your code";
  frame.srcdoc = PAGE;
  frame.onload = () =>
    import("virtual:sandbox-worker").then(({ default: runtime }) => {
      frame.contentWindow?.postMessage({ runtime, code }, "*", [calls.port2, failures.port2]);
    }, fail);
  document.body.append(frame);
  return Object.assign(calls.port1, {
    terminate() {
      calls.port1.close();
      failures.port1.close();
      frame.remove();
    },
  });
}
