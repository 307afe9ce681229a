import {
  type Choice,
  type Givens,
  type Instance,
  type Model,
  type Puzzle,
  type PuzzleKitError,
  parseInstances,
} from "@puzzle-kit/core";
import { invalidInput, modelOf } from "@puzzle-kit/core/internal";
import { MOST } from "../protocol/limits.js";
import type { Problem } from "../protocol/problem.js";
import { reworded, withoutFlags } from "./flags.js";
import { keepLast } from "./last.js";
import { type Layout, layOut } from "./layout.js";

/** A problem as the engine sees it. */
export interface Opened {
  readonly puzzle: Puzzle;
  readonly instance: Instance;
  readonly instances: number;
  readonly notes: readonly string[];
  readonly model: Model;
  readonly layout: () => Layout;
  /** The clues and the reader's marks together. */
  readonly givens: { readonly required: readonly Choice[]; readonly forbidden: readonly Choice[] };
  readonly marks: Givens;
}

const lastInput = keepLast<ReturnType<typeof read>>();
const lastLayout = keepLast<Layout>();

/** The instance that a problem names, as it has been painted, and what else its input holds. */
export function instanceOf(puzzle: Puzzle, problem: Problem): Pick<Opened, "instance" | "instances" | "notes"> {
  const { instances, notes } = lastInput([puzzle.name, problem.input, problem.options], () => read(puzzle, problem));
  let instance = instances[problem.instance];
  if (!instance)
    throw invalidInput(`there is no instance ${problem.instance + 1}: the input holds ${instances.length}`);
  for (const stroke of problem.strokes) {
    if (!puzzle.paint) throw invalidInput(`${puzzle.name} has no regions to paint`);
    instance = puzzle.paint(instance, ...stroke);
  }
  const remarks = [...(instance.notes ?? []), ...notes].map((note) => withoutFlags(puzzle, note));
  return { instance, instances: instances.length, notes: remarks };
}

export function open(puzzle: Puzzle, problem: Problem): Opened {
  const { instance, instances, notes } = instanceOf(puzzle, problem);
  const model = modelOf(puzzle, instance.spec);
  const { required, forbidden } = problem;
  if ([...required, ...forbidden].some(([variable, value]) => !model.domains[variable]?.includes(value))) {
    throw invalidInput("the link has a mark that is not on this board");
  }
  return {
    puzzle,
    instance,
    instances,
    notes,
    model,
    layout: () => lastLayout([puzzle.name, instance], () => layOut(puzzle, instance, model)),
    givens: {
      required: [...(instance.givens?.required ?? []), ...required],
      forbidden: [...(instance.givens?.forbidden ?? []), ...forbidden],
    },
    marks: { required, forbidden },
  };
}

/** Text that is not of its option's type is passed on as it is, for core to refuse in its own words. */
export function typedOptions(
  puzzle: Puzzle,
  { options }: Pick<Problem, "options">,
): Record<string, string | number | boolean> {
  return Object.fromEntries(
    Object.entries(options).map(([name, text]) => {
      const type = puzzle.options?.[name]?.type;
      if (type === "integer" && /^-?\d+$/.test(text)) return [name, Number(text)];
      if (type === "boolean" && /^(true|false)$/.test(text)) return [name, text === "true"];
      return [name, text];
    }),
  );
}

/** A fault after the first instance leaves the earlier ones usable, as it does on the command line. */
function read(puzzle: Puzzle, problem: Problem): { instances: Instance[]; notes: string[] } {
  const instances: Instance[] = [];
  try {
    for (const instance of parseInstances(puzzle, problem.input, typedOptions(puzzle, problem))) {
      if (instances.length === MOST.instances) {
        return { instances, notes: [`Only the first ${MOST.instances} instances were read.`] };
      }
      instances.push(instance);
    }
  } catch (error) {
    const { code, line, message } = error as PuzzleKitError;
    if (instances.length === 0 || code !== "INVALID_INPUT") throw reworded(puzzle, error);
    return { instances, notes: [`Reading stopped${line ? ` at line ${line}` : ""}: ${message}`] };
  }
  return { instances, notes: [] };
}
