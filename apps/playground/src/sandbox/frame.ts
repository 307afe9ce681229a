import type { WorkerLike } from "@puzzle-kit/web";

// Without allow-same-origin the frame has an opaque origin, so the site's storage and pages are out of its reach.
// Its worker inherits this policy, which names no source on any network. Firefox holds a worker's imports to
// `worker-src`, and Chromium to `script-src`.
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' data:; worker-src blob: data:";

// The frame itself runs only this. The editor's code runs in the worker, which cannot navigate or open anything.
const PAGE = `<!doctype html>
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<script>
  onmessage = ({ source, data, ports }) => {
    if (source !== parent) return;
    self.worker = new Worker(URL.createObjectURL(new Blob([data.runtime], { type: "text/javascript" })));
    worker.onerror = (event) => event.preventDefault();
    worker.postMessage(data.code, [...ports]);
  };
</script>`;

/** A worker that serves the puzzle which `code` exports. Removing its frame ends it, whatever it is doing. */
export function connectSandbox(code: string): WorkerLike {
  const { port1, port2 } = new MessageChannel();
  const frame = document.createElement("iframe");
  frame.sandbox.add("allow-scripts");
  frame.hidden = true;
  frame.title = "The sandbox for your code";
  frame.srcdoc = PAGE;
  frame.onload = () =>
    import("virtual:sandbox-worker").then(
      ({ default: runtime }) => frame.contentWindow?.postMessage({ runtime, code }, "*", [port2]),
      () => port1.dispatchEvent(new Event("error")),
    );
  document.body.append(frame);
  return Object.assign(port1, {
    terminate() {
      port1.close();
      frame.remove();
    },
  });
}
