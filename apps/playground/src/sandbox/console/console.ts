import { format, type InspectOptions, inspect } from "node-inspect-extracted";
import { traceOf } from "./built-ins.js";
import { tableOf } from "./table.js";

/** Node's console. `write` gets each message, and whether Node would send it to stderr. */
export function createConsole(write: (text: string, isError: boolean) => void) {
  const counts = new Map<string, number>();
  const starts = new Map<string, number>();
  let indent = "";

  const print = (text: string, isError = false) => write(indent + text.replaceAll("\n", `\n${indent}`), isError);
  const log = (...values: unknown[]) => print(format(...values));
  const error = (...values: unknown[]) => print(format(...values), true);

  function group(...values: unknown[]): void {
    if (values.length > 0) log(...values);
    indent += "  ";
  }

  function logTime(method: string, label: string, values: unknown[]): void {
    const start = starts.get(label);
    if (start === undefined) error("Warning: No such label '%s' for console.%s()", label, method);
    else log("%s: %s", label, duration(performance.now() - start), ...values);
  }

  return {
    log,
    info: log,
    debug: log,
    dirxml: log,
    error,
    warn: error,
    group,
    groupCollapsed: group,
    groupEnd() {
      indent = indent.slice(2);
    },
    dir: (value: unknown, options?: InspectOptions) => print(inspect(value, options)),
    table: (data: unknown, columns?: readonly string[]) =>
      typeof data === "object" && data !== null ? print(tableOf(data, columns)) : log(data),
    trace: (...values: unknown[]) =>
      print(`Trace${values.length > 0 ? `: ${format(...values)}` : ""}${traceOf(new Error())}`, true),
    assert(holds: unknown, ...values: unknown[]) {
      if (holds) return;
      if (typeof values[0] === "string") error(`Assertion failed: ${values[0]}`, ...values.slice(1));
      else error("Assertion failed", ...values);
    },
    count(label: unknown = "default") {
      const count = (counts.get(`${label}`) ?? 0) + 1;
      counts.set(`${label}`, count);
      print(`${label}: ${count}`);
    },
    countReset: (label: unknown = "default") => void counts.delete(`${label}`),
    time(label: unknown = "default") {
      if (starts.has(`${label}`)) error("Warning: Label '%s' already exists for console.time()", label);
      else starts.set(`${label}`, performance.now());
    },
    timeLog: (label: unknown = "default", ...values: unknown[]) => logTime("timeLog", `${label}`, values),
    timeEnd(label: unknown = "default") {
      logTime("timeEnd", `${label}`, []);
      starts.delete(`${label}`);
    },
  };
}

function duration(milliseconds: number): string {
  return milliseconds < 1000 ? `${Number(milliseconds.toFixed(3))}ms` : `${(milliseconds / 1000).toFixed(3)}s`;
}
