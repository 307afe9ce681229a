// Checks on what callers pass. An option that is ignored gives a confident answer to another question.

import type { Instance } from "@puzzle-kit/core";
import { invalidInput } from "@puzzle-kit/core/internal";
import { isRecord } from "./json.js";

type Shape = readonly [form: string, fits: (value: unknown) => boolean];

const FLAG: Shape = ["true or false", (value) => typeof value === "boolean"];
const NUMBER: Shape = ["a number", (value) => typeof value === "number"];
const CALLBACK: Shape = ["a function", (value) => typeof value === "function"];
const MEGABYTES: Shape = ["a number above 0", (value) => typeof value === "number" && value > 0];

const METHODS = ["auto", "search", "frontier", "merge"];

const SHAPES = {
  classes: FLAG,
  method: ['"auto", "search", "frontier" or "merge"', (value) => METHODS.includes(value as string)],
  maxMemoryMb: MEGABYTES,
  useSymmetry: FLAG,
  provedOnly: FLAG,
  threads: NUMBER,
  gpu: FLAG,
  timeoutMs: NUMBER,
  signal: ["an AbortSignal, such as controller.signal", (value) => isRecord(value) && "aborted" in value],
  interruptible: CALLBACK,
  checkpoint: ["a file's path", (value) => typeof value === "string"],
  runner: ["a Runner, as from await connectCluster(url)", (value) => typeof Object(value).run === "function"],
  onProgress: CALLBACK,
  onWarning: CALLBACK,
} satisfies Record<string, Shape>;

const GIVENS_FORM = "{ spec, givens: { required: [[variable, value]], forbidden: [] } }";
const GIVENS_NAMES = ["given", "require", "required", "forbid", "forbidden"];

/** Names that mean something elsewhere in puzzle-kit, or nearly do here, and what to write in their place. */
const SLIPS: readonly (readonly [names: readonly string[], advice: string])[] = [
  [[...GIVENS_NAMES, "givens", "spec"], `it belongs in the instance, as in ${GIVENS_FORM}`],
  [["upToSymmetry", "countClasses"], "write { classes: true }"],
  [["symmetry", "symmetries", "noSymmetry", "useSymmetries"], "write { useSymmetry: false } to skip nothing"],
  [["proved", "provenOnly", "proveOnly", "onlyProved"], "write { provedOnly: true }"],
  [["timeout", "timeLimit", "timeLimitMs", "timeoutSeconds"], "write { timeoutMs: 1000 }, in milliseconds"],
  [["maxMemory", "memoryMb", "memoryLimit"], "write { maxMemoryMb: 512 }, in megabytes for each thread"],
  [["thread", "threadCount", "numThreads", "workers"], "write { threads: 4 }"],
  [["useGpu", "webgpu", "onGpu"], "write { gpu: true }"],
  [["checkpointFile", "checkpointPath"], 'write { checkpoint: "count.json" }'],
  [["redis"], "write { runner: await connectCluster(url) }"],
  [["shouldStop", "abortSignal", "maxNodes", "limit"], "stop a count with { signal } or { timeoutMs }"],
];

const plain = (name: string): string => name.toLowerCase().replace(/[-_]/g, "");

/** Refuses options of the wrong shape or name. Any other field is the caller's own. */
export function checkOptions(options: unknown, caller: string): void {
  if (!isRecord(options) || options instanceof AbortSignal) {
    throw invalidInput(
      `${caller} takes its options as an object, such as { threads: 4, signal }, but got ${show(options)}`,
    );
  }
  for (const [name, [form, fits]] of Object.entries<Shape>(SHAPES)) {
    const value = options[name];
    if (value != null && !fits(value)) throw invalidInput(`${name} must be ${form}, not ${show(value)}`);
  }
  if (options.gpu && options.runner) throw invalidInput("with a runner, give gpu to each worker and not to the count");
  if (options.gpu && options.threads != null) throw invalidInput("a count runs on threads or on the GPU: drop one");
  for (const name of namesIn(options)) {
    if (Object.hasOwn(SHAPES, name)) continue;
    const meant = Object.keys(SHAPES).find((known) => plain(known) === plain(name));
    const advice = meant ? `write ${meant}` : adviceFor(name);
    if (advice) throw invalidInput(`${caller} has no option "${name}": ${advice}`);
  }
  for (const name of isRecord(options.options) ? namesIn(options.options) : []) {
    if (Object.hasOwn(SHAPES, name))
      throw invalidInput(`"${name}" goes straight into the options of ${caller}, unnested`);
  }
}

function adviceFor(name: string): string | undefined {
  return SLIPS.find(([names]) => names.some((slip) => plain(slip) === plain(name)))?.[1];
}

/** Fields of a count's options that no plugin has a reason to put in an instance. */
const NEVER_IN_INSTANCE = [
  "useSymmetry",
  "provedOnly",
  "upToSymmetry",
  "timeoutMs",
  "threads",
  "checkpoint",
  "maxMemoryMb",
];

export function checkInstance(instance: Instance): void {
  if (!isRecord(instance) || !("spec" in instance)) {
    throw invalidInput(`an instance is ${GIVENS_FORM}, as parseInstances yields it, but this is ${show(instance)}`);
  }
  for (const name of namesIn(instance)) {
    // A plugin may keep its own copy of the clues beside the givens that it made of them.
    const made = instance.givens?.[name.startsWith("forbid") ? "forbidden" : "required"];
    if (GIVENS_NAMES.includes(name) && made === undefined && holdsChoices(instance[name])) {
      throw invalidInput(`an instance has no "${name}": write ${GIVENS_FORM}`);
    }
    if (NEVER_IN_INSTANCE.includes(name) || (name === "classes" && instance[name] === true)) {
      throw invalidInput(
        `"${name}" is not part of an instance: the options follow it, as in (plugin, instance, { … })`,
      );
    }
  }
  const { givens } = instance;
  if (givens == null) return;
  if (!isRecord(givens)) throw invalidInput(`givens must be an object, as in ${GIVENS_FORM}, not ${show(givens)}`);
  for (const name of namesIn(givens)) {
    if (name === "required" || name === "forbidden") continue;
    if (adviceFor(name) || Object.hasOwn(SHAPES, name))
      throw invalidInput(`givens have no "${name}": write ${GIVENS_FORM}`);
  }
}

function holdsChoices(value: unknown): boolean {
  if (isRecord(value)) return GIVENS_NAMES.some((name) => holdsChoices(value[name]));
  return Array.isArray(value) && value.length > 0 && value.flat().every((part) => typeof part === "number");
}

export function checkInstances(instances: Iterable<Instance>): void {
  if (typeof instances === "object" && typeof instances?.[Symbol.iterator] === "function") return;
  throw invalidInput(`countEach takes a list of instances, such as [instance], but got ${show(instances)}`);
}

function namesIn(record: Record<string, unknown>): string[] {
  return Object.keys(record).filter((name) => record[name] !== undefined);
}

function show(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 80));
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  return Array.isArray(value) ? "an array" : value instanceof Promise ? "a promise" : "another kind of object";
}
