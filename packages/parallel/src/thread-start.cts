// Piscina loads a thread's file with `require`, and Node aborts the whole process if a thread is ended while it is
// requiring an ES module. So this file is CommonJS, and imports the rest.
const loading = import("./thread.js");

type RunBatch = Awaited<typeof loading>["default"];

const runBatch: RunBatch = async (batch) => (await loading).default(batch);

export = runBatch;
