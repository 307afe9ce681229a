const serials = new WeakMap<object, number>();
let nextSerial = 0;

/** Text that only equal specs share. A spec should be plain JSON, but JSON would take any two Sets for the same. */
export function specKey(spec: unknown): string {
  if (typeof spec === "string") return JSON.stringify(spec);
  if (typeof spec === "bigint") return `${spec}n`;
  if (spec === null || (typeof spec !== "object" && typeof spec !== "function")) return String(spec);
  if (Array.isArray(spec)) return `[${spec.map(specKey)}]`;
  if (spec instanceof Set || spec instanceof Map || (ArrayBuffer.isView(spec) && Symbol.iterator in spec)) {
    return spec.constructor.name + specKey([...(spec as Iterable<unknown>)]);
  }
  let members = "";
  for (const [name, member] of Object.entries(spec)) {
    if (member !== undefined) members += `${JSON.stringify(name)}:${specKey(member)},`;
  }
  const prototype = Object.getPrototypeOf(spec);
  if (prototype === null || Object.getPrototypeOf(prototype) === null) return `{${members}}`;
  // A function or a class's instance may hold what cannot be seen, so it equals only itself.
  if (!serials.has(spec)) serials.set(spec, nextSerial++);
  return `#${serials.get(spec)}{${members}}`;
}
