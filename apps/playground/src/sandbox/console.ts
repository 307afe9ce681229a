import { clip, MOST } from "../protocol/limits.js";

/** Collects what the editor's code logs. The function returned gives the lines since it was last called. */
export function captureConsole(): () => string[] {
  const lines: string[] = [];
  for (const level of ["log", "info", "warn", "error", "debug"] as const) {
    console[level] = (...values: unknown[]) => {
      if (lines.length < MOST.output - 1) lines.push(clip(values.map(format).join(" ")));
      else lines[MOST.output - 1] = "… and more";
    };
  }
  return () => lines.splice(0);
}

function format(value: unknown): string {
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  try {
    return JSON.stringify(value, (_, inner) => (typeof inner === "bigint" ? `${inner}n` : inner));
  } catch {
    return "[circular object]";
  }
}
