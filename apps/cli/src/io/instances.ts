import { type Instance, type Puzzle, parseInstances } from "@puzzle-kit/core";
import { invalidInput } from "@puzzle-kit/core/internal";
import type { Job } from "../command.js";
import { locate, SIZE, type Source } from "./source.js";

/** An instance, and its place in the input. */
export interface Entry {
  readonly instance: Instance;
  /** An item's `"instance"`: the size where the input gave sizes, and otherwise the position, counted from 1. */
  readonly label: string;
  readonly isSize: boolean;
  /** Whether it is the whole input, so that text output need not name it. */
  readonly isAlone: boolean;
}

interface Parsed {
  readonly instance: Instance;
  readonly size: string | undefined;
}

/**
 * The instances of a source, read as they are needed, with their notes shown. A bad one throws, with its place,
 * once those before it have been handled.
 */
export function* instances(job: Job, source: Source): Generator<Entry, void, void> {
  const entries = parse(job, source);
  let shownNotes = "";
  let current = entries.next();
  for (let position = 1; !current.done; position++) {
    // Reading one ahead tells whether the first is alone. A fault in that one must wait its turn.
    let following: IteratorResult<Parsed, void> | undefined;
    let fault: unknown;
    try {
      following = entries.next();
    } catch (error) {
      fault = error;
    }
    const { instance, size } = current.value;
    const isAlone = position === 1 && following?.done === true;
    const entry = { instance, label: size ?? String(position), isSize: size !== undefined, isAlone };
    const notes = instance.notes?.join("\n") ?? "";
    if (notes !== shownNotes) remark(job, entry, instance.notes);
    shownNotes = notes;
    job.deadline.check();
    job.output.flushIfStale();
    yield entry;
    if (!following) throw fault;
    current = following;
  }
}

function* parse(job: Job, source: Source): Generator<Parsed, void, void> {
  const { puzzle } = job.plugin;
  let size: string | undefined;
  // Core expands a range, so only the parser sees which size an instance comes from.
  const watched: Puzzle = {
    ...puzzle,
    parse(text, options) {
      size = SIZE.test(text.trim()) ? text.trim() : undefined;
      return puzzle.parse(text, options);
    },
  };
  try {
    for (const instance of parseInstances(watched, source.text, job.options)) yield { instance, size };
  } catch (error) {
    throw locate(error, source);
  }
}

/** The one instance of a source, for `what` that makes sense for only one. */
export function onlyInstance(job: Job, source: Source, what: string): Entry {
  const [first, second] = instances(job, source);
  if (second) throw locate(invalidInput(`${what} takes one instance, but this input holds several`), source);
  return first;
}

/** "size 8" or "instance 3". */
export function describeEntry({ label, isSize }: Entry): string {
  return `${isSize ? "size" : "instance"} ${label}`;
}

/** Text about an instance, which names it if there are others. */
export function about(entry: Entry, text: string): string {
  return entry.isAlone ? text : `${describeEntry(entry)}: ${text}`;
}

/** Shows what the reader assumed. For an instance that turned out not to have exactly one solution. */
export function showCaveats(job: Job, entry: Entry): void {
  remark(job, entry, entry.instance.caveats);
}

function remark(job: Job, entry: Entry, remarks: readonly string[] | undefined): void {
  for (const text of remarks ?? []) job.output.message(`note: ${about(entry, text)}`);
}
