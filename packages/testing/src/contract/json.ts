import { show } from "./example.js";

/** What a worker would receive. Throws, naming the part at fault, if that is not what was sent. */
export function throughJson<T>(value: T, path: string): T {
  assertPlain(value, path);
  return JSON.parse(JSON.stringify(value));
}

function assertPlain(value: unknown, path: string): void {
  if (value === null || typeof value === "string" || typeof value === "boolean" || Number.isFinite(value)) return;
  if (Array.isArray(value)) {
    for (const [index, item] of value.entries()) assertPlain(item, `${path}[${index}]`);
  } else if (typeof value === "object" && [null, Object.prototype].includes(Object.getPrototypeOf(value))) {
    for (const [key, item] of Object.entries(value)) if (item !== undefined) assertPlain(item, `${path}.${key}`);
  } else {
    throw new Error(`${path} does not survive JSON: it is ${show(value)}`);
  }
}
