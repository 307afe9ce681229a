// Solutions and givens, between the user's records and the engine's arrays.
import type { Choice, Givens, Key, PartialAssignment } from "@puzzle-kit/core";
import { isRecord, refuse, requireFields, show } from "./refuse.js";
import type { Group, Space } from "./space.js";
import { type Handle, readChoice } from "./variable.js";

const INPUT = "INVALID_INPUT";

/** What turns the engine's values into a record of these groups. */
export function recorder(groups: readonly Group[]): (codes: PartialAssignment) => object {
  const readers = groups.map(({ axes, handles, coding }) => {
    const leaf: Reader = (codes, index) => (codes[index] === null ? null : coding.decode(codes[index]));
    let [read, stride] = [leaf, 1];
    for (const { keys, isCounted } of axes.toReversed()) {
      const [inner, step] = [read, stride];
      const parts = keys.map(
        (_key, at): Reader =>
          (codes, first) =>
            inner(codes, first + at * step),
      );
      read = isCounted ? (codes, first) => parts.map((part) => part(codes, first)) : fields(keys, parts);
      stride *= keys.length;
    }
    return (codes: PartialAssignment) => read(codes, handles[0]?.index);
  });
  const whole = fields(
    groups.map((group) => group.name),
    readers,
  );
  return (codes) => whole(codes, 0);
}

type Reader<T = unknown> = (codes: PartialAssignment, first: number) => T;

function fields(keys: readonly Key[], parts: readonly Reader[]): Reader<object> {
  // Copying a blank is quick, and makes even "__proto__" an ordinary field.
  const blank: Record<Key, unknown> = Object.fromEntries(keys.map((key) => [key, null]));
  return (codes, first) => {
    const record = { ...blank };
    for (let at = 0; at < keys.length; at++) record[keys[at]] = parts[at](codes, first);
    return record;
  };
}

/** Each variable that a record with gaps mentions, with what it says there. */
export function entriesOf(space: Space, record: unknown, what: string): [Handle, unknown][] {
  if (!isRecord(record)) refuse(`${what} must be an object, by variable name, but is ${show(record)}`, INPUT);
  const found: [Handle, unknown][] = [];
  const walk = (group: Group, part: unknown, depth: number, offset: number): void => {
    if (part === null || part === undefined) return;
    const axis = group.axes[depth];
    if (!axis) return void found.push([group.handles[offset], part]);
    if (!isRecord(part) && !(axis.isCounted && Array.isArray(part))) {
      const shape = axis.isCounted ? "an array" : "an object";
      refuse(`in ${what}, ${group.name} needs ${shape} by ${axis.noun}, but has ${show(part)}`, INPUT);
    }
    for (const [text, inner] of Object.entries(part)) {
      const key = axis.isCounted && /^(0|[1-9]\d*)$/.test(text) ? Number(text) : text;
      walk(group, inner, depth + 1, offset * axis.keys.length + axis.position(key, group.name, INPUT));
    }
  };
  for (const [name, part] of Object.entries(record)) walk(space.group(name, INPUT), part, 0, 0);
  return found;
}

export function toGivens(space: Space, givens: unknown, noun: string): Givens {
  if (givens === undefined || givens === null) return {};
  requireFields(givens, noun, ["required", "forbidden"], INPUT);
  const read = (kind: "required" | "forbidden"): readonly (readonly [Handle, unknown])[] => {
    const part = (givens as Record<string, unknown>)[kind] ?? [];
    if (Array.isArray(part))
      return Array.from(part, (choice, at) => readChoice(choice, `${noun}.${kind}[${at}]`, INPUT));
    return entriesOf(space, part, `${noun}.${kind}`);
  };
  // A value that only others in the group have is ruled out already.
  const forbid = (handle: Handle, value: Key): Choice[] => {
    const choice = space.own(handle, INPUT).encode(value, INPUT);
    return handle.values.includes(value) ? [choice] : [];
  };
  return {
    required: read("required").map(([handle, value]) => space.encode(handle, value, INPUT)),
    forbidden: read("forbidden").flatMap(([handle, values]) =>
      [values].flat().flatMap((value) => forbid(handle, value as Key)),
    ),
  };
}
