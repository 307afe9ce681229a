import { type Choice, type ErrorCode, type Key, LIMITS } from "@puzzle-kit/core";
import { Coding } from "./coding.js";
import { type Axis, Declaration, readValues } from "./declare.js";
import { isRecord, refuse, show, unknown } from "./refuse.js";
import { Handle } from "./variable.js";

/** What a rule's default name calls a whole list, grid, row or column. */
export const labels = new WeakMap<object, string>();

/** An object on which reading an unknown field is refused, except for those that `await`, JSON and inspectors ask. */
function strict(fields: object, onUnknown: (name: string) => unknown): object {
  const isProbe = (name: string): boolean => /^(then$|toJSON$|[$_@])/.test(name);
  return new Proxy(Object.freeze(fields), {
    get: (target, name) =>
      typeof name === "symbol" || name in target || isProbe(name) ? Reflect.get(target, name) : onUnknown(name),
  });
}

/** One entry of a model's `variables`: a single variable, a list or a grid. */
export class Group {
  readonly axes: readonly Axis[];
  readonly coding: Coding;
  /** Row by row. */
  readonly handles: readonly Handle[];

  constructor(
    readonly space: Space,
    readonly name: string,
    { axes, values, name: nameOf }: Declaration,
  ) {
    const first = space.handles.length;
    const total = first + axes.reduce((size, axis) => size * axis.keys.length, 1);
    if (total > LIMITS.variables) refuse(`${total} variables are past the limit of ${LIMITS.variables}`);
    const places = axes.reduce(
      (all: Key[][], axis) => all.flatMap((place) => axis.keys.map((key) => [...place, key])),
      [[]],
    );
    const shared = typeof values === "function" && axes.length > 0 ? undefined : readValues(values, name);
    this.axes = axes;
    this.handles = Object.freeze(
      places.map((place, offset) => {
        const called = nameOf?.(...(place as never[])) ?? (axes.length > 0 ? `${name}[${place.join(", ")}]` : name);
        const domain = shared ?? readValues((values as (...place: Key[]) => unknown)(...place), called);
        space.spend(domain.length);
        const fields = Object.fromEntries(axes.map((axis, depth) => [axis.noun, place[depth]]));
        return new Handle(this, first + offset, called, fields, domain);
      }),
    );
    const all = shared ?? [...new Set(this.handles.flatMap((handle) => handle.values))];
    // Where a list's values name its own keys, their codes are positions in it, as `circuit` needs.
    const keys = new Set(axes.length === 1 && !axes[0].isCounted ? axes[0].keys : []);
    this.coding = space.codingOf(all, all.every((value) => keys.has(value)) ? [...keys] : all);
  }

  /** The `Variable`, `List` or `Grid` that users see. */
  face(): object {
    const { handles: all, axes, name } = this;
    if (axes.length === 0) return all[0];
    const labelled = <T extends object>(label: string, variables: T): T => {
      labels.set(variables, label);
      return Object.freeze(variables);
    };
    const whole = (fields: object): object => {
      const members = Object.assign(fields, { all: labelled(name, all), [Symbol.iterator]: () => all.values() });
      const form = `${name}.at(${axes.map((axis) => axis.noun).join(", ")})`;
      const has = Object.keys(members).join(", ");
      return labelled(
        name,
        strict(members, (field) =>
          refuse(`${name} has no field ${show(field)}, only ${has}; for a variable, write ${form}`),
        ),
      );
    };
    if (axes.length === 1) return whole({ at: (key: Key) => all[axes[0].position(key, name)] });
    const [down, across] = axes;
    const width = across.keys.length;
    const rows = down.keys.map((key, y) => labelled(`row ${key} of ${name}`, all.slice(y * width, (y + 1) * width)));
    const columns = across.keys.map((key, x) =>
      labelled(
        `column ${key} of ${name}`,
        rows.map((row) => row[x]),
      ),
    );
    const row = (key: Key): Handle[] => rows[down.position(key, name)];
    return whole({
      rows: Object.freeze(rows),
      columns: Object.freeze(columns),
      row,
      column: (key: Key) => columns[across.position(key, name)],
      at: (y: Key, x: Key) => row(y)[across.position(x, name)],
      get neighbours() {
        return rows.flatMap((line, y) =>
          line.flatMap((cell, x) => [line[x + 1], rows[y + 1]?.[x]].flatMap((other) => (other ? [[cell, other]] : []))),
        );
      },
    });
  }
}

/** A model's variables, numbered for the engine in the order of their declaration. */
export class Space {
  readonly handles: Handle[] = [];
  readonly groups = new Map<string, Group>();
  /** By name: each group's face. Reading any other name is refused. */
  readonly variables: object;
  private readonly codings = new Map<string, Coding>();
  private readonly translations = new WeakMap<object, Map<string, unknown>>();
  private choices = 0;

  constructor(declarations: unknown) {
    if (!isRecord(declarations)) refuse(`variables must be an object, by name, but is ${show(declarations)}`);
    for (const [name, given] of Object.entries(declarations)) {
      const group = new Group(this, name, given instanceof Declaration ? given : new Declaration([], given));
      this.groups.set(name, group);
      for (const handle of group.handles) this.handles.push(handle);
    }
    const faces = Object.fromEntries([...this.groups].map(([name, group]) => [name, group.face()]));
    this.variables = strict(faces, (name) => this.group(name));
  }

  group(name: string, code?: ErrorCode): Group {
    return this.groups.get(name) ?? unknown("the model has no variable", name, this.groups.keys(), code);
  }

  spend(choices: number): void {
    this.choices += choices;
    if (this.choices > LIMITS.choices) refuse(`the model's choices are past the limit of ${LIMITS.choices}`);
  }

  codingOf(values: readonly Key[], order: readonly Key[]): Coding {
    const text = JSON.stringify([values, order]);
    const coding = this.codings.get(text) ?? new Coding(values, order, this.codings.size);
    this.codings.set(text, coding);
    return coding;
  }

  /** Core shares work between rules that have the same function or rows, so each is translated only once. */
  translated<T>(source: object, handles: readonly Handle[], translate: () => T): T {
    const known = this.translations.get(source) ?? new Map<string, unknown>();
    this.translations.set(source, known);
    const signature = handles.map(({ group: { coding } }) => (coding.isPlain ? "" : coding.id)).join();
    if (!known.has(signature)) known.set(signature, translate());
    return known.get(signature) as T;
  }

  own(handle: Handle, code?: ErrorCode): Handle {
    return handle.group.space === this ? handle : refuse(`${handle.name} is a variable of another model`, code);
  }

  /** The engine's choice, which must be one that the variable has. */
  encode(handle: Handle, value: unknown, code?: ErrorCode): Choice {
    const choice = this.own(handle, code).encode(value, code);
    const isWhole = handle.values.length === handle.group.coding.values.length;
    if (!isWhole && !handle.values.includes(value as Key))
      unknown(`${handle.name} cannot take`, value, handle.values, code);
    return choice;
  }

  decode([index, code]: Choice): [Handle, Key] {
    const handle = this.handles[index];
    return [handle, handle.decode(code)];
  }
}
