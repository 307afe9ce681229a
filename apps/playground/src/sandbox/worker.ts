// The sandbox's worker. It is bundled into one script, since its frame can fetch nothing.
import { serve } from "../engine/serve.js";
import { captureConsole } from "./console.js";
import { lineOf, load } from "./load.js";

// Deep enough for a stack to reach the editor's code from inside the engine.
Object.assign(Error, { stackTraceLimit: 60 });

self.addEventListener(
  "message",
  ({ data, ports }: MessageEvent<string>) => {
    const takeOutput = captureConsole();
    serve(ports[0], load(data), { lineOf, takeOutput });
  },
  { once: true },
);
