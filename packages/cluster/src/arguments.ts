// Checks on what callers pass. An option that is ignored leaves its caller believing that it is in force.
import { invalidInput } from "@puzzle-kit/core/internal";

const IN_THE_URL = "it goes in the URL, as in redis://:PASSWORD@HOST:6379/0, or rediss:// for TLS";
const FOR_THE_COUNT = "give it to countInParallel, beside { runner }";

type Slips = readonly (readonly [names: RegExp, advice: string])[];

/** Names, in lower case and without separators, that mean something elsewhere or nearly do here. */
const COMMON_SLIPS: Slips = [
  [/^(host|port|db|username|password|tls)$/, IN_THE_URL],
  [/^(onmessage|onwarning)$/, "write { onMessage }"],
  [/^(classes|uptosymmetry|usesymmetry|provedonly|method|checkpoint|onprogress)$/, FOR_THE_COUNT],
];

const CLUSTER_SLIPS: Slips = [
  [/^(signal|timeout(ms)?)$/, FOR_THE_COUNT],
  [/^(threads|gpu|plugins|maxmemory(mb)?)$/, "give it to serveCounts, on each worker"],
];

const WORKER_SLIPS: Slips = [
  [/^plugins?$/, "write { plugins: { name: moduleUrl } }"],
  [/^(threads?|threadcount|numthreads|workers|concurrency)$/, "write { threads: 4 }"],
  [/^(use|web|on)?gpu$/, "write { gpu: true }"],
  [/^(maxmemory(mb)?|memorymb|memorylimit)$/, "write { maxMemoryMb: 512 }, in megabytes for each thread"],
  [/^(signal|abortsignal|shouldstop|timeout(ms)?)$/, "write { signal }, such as AbortSignal.timeout(1000)"],
];

export function checkClusterOptions(options: unknown): void {
  checkNames(options, "connectCluster", ["onMessage"], CLUSTER_SLIPS);
}

export function checkWorkerOptions(options: unknown): void {
  checkNames(options, "serveCounts", ["plugins", "threads", "gpu", "maxMemoryMb", "signal", "onMessage"], WORKER_SLIPS);
  const { plugins, signal, gpu = false, threads } = options;
  if (typeof gpu !== "boolean") throw invalidInput("gpu must be true or false");
  if (gpu && threads !== undefined) throw invalidInput("a worker runs on threads or on the GPU: start one of each");
  const isModule = (plugin: unknown): boolean => typeof plugin === "string" || plugin instanceof URL;
  if (
    !isRecord(plugins) ||
    plugins instanceof Map ||
    plugins instanceof URL ||
    !Object.values(plugins).every(isModule)
  ) {
    throw invalidInput('plugins must give each name the URL or path of its module: { plugins: { mine: "./mine.js" } }');
  }
  if (signal !== undefined && !(isRecord(signal) && "aborted" in signal)) {
    throw invalidInput("signal must be an AbortSignal, such as controller.signal");
  }
}

/** Any other field is the caller's own. */
function checkNames(
  options: unknown,
  caller: string,
  known: readonly string[],
  slips: Slips,
): asserts options is Record<string, unknown> {
  if (!isRecord(options)) throw invalidInput(`write ${caller}(url, { ${known.join(", ")} })`);
  if (options.onMessage !== undefined && typeof options.onMessage !== "function") {
    throw invalidInput("onMessage must be a function");
  }
  for (const [name, value] of Object.entries(options)) {
    if (value === undefined || known.includes(name)) continue;
    const plain = name.toLowerCase().replace(/[-_]/g, "");
    const advice = [...slips, ...COMMON_SLIPS].find(([names]) => names.test(plain))?.[1];
    if (advice) throw invalidInput(`${caller} has no option "${name}": ${advice}`);
  }
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
