import {
  type Constraint,
  checkUniqueness,
  count,
  findContradiction,
  type Givens,
  generate,
  grade,
  hints,
  type Instance,
  isSolution,
  type Model,
  optimize,
  type PartialAssignment,
  type Progress,
  type Puzzle,
  parseInstances,
  type SearchOptions,
  type Solution,
  solutions,
  violations,
} from "@puzzle-kit/core";
import { cacheModels, invalidInput, layersOf } from "@puzzle-kit/core/internal";
import type { ConstraintInfo } from "../wire.js";
import { Cursors, type Position } from "./cursors.js";

/** What a search tells the page while it runs. */
export type News = { readonly progress: Progress } | { readonly best: { solution: Solution; value: number } };

interface Search {
  readonly instance: Instance;
  readonly options: SearchOptions & { readonly marks?: Givens };
  /** A count that reports its progress must first be cut into even pieces, so none reports unasked. */
  readonly reports: boolean;
}

interface Generation {
  readonly size: number;
  readonly options: Parameters<typeof generate>[2];
  readonly reports: boolean;
}

interface Board {
  readonly instance: Instance;
  readonly values: PartialAssignment;
}

type Report = (news: News) => void;

/** The worker's side of each method of a `PuzzleWorker`. */
export function operationsOf(puzzle: Puzzle) {
  const cached = cacheModels(puzzle);
  const cursors = new Cursors();
  // An iterator's search outlives the call that began it, and must report to the call in hand.
  let tell: Report;
  const onProgress = (progress: Progress): void => tell({ progress });

  function modelOf(instance: Instance): Model {
    if (typeof instance === "object" && instance !== null && "spec" in instance) return cached(instance.spec);
    throw invalidInput("expected an instance: one of those that parse gives, or the `instance` of a generated puzzle");
  }

  function open({ instance, options, reports }: Search) {
    if (options.givens) throw invalidInput("the instance has the givens: pass further choices as marks");
    return {
      model: modelOf(instance),
      options: { ...options, givens: instance.givens, onProgress: reports ? onProgress : undefined },
    };
  }

  /** For the searches that make no difference between a clue and a mark. */
  function marked(search: Search): [Model, SearchOptions] {
    const { model, options: all } = open(search);
    const { marks, givens, ...options } = all;
    if (!marks) return [model, { ...options, givens }];
    // Core refuses malformed marks here. Once joined to the clues, they would pass for none.
    isSolution(model, [], { givens: marks });
    const both = (kind: keyof Givens) => [...(givens?.[kind] ?? []), ...(marks[kind] ?? [])];
    return [model, { ...options, givens: { required: both("required"), forbidden: both("forbidden") } }];
  }

  function reporting<Request, Result>(operation: (request: Request) => Result) {
    return (request: Request, report: Report): Result => {
      tell = report;
      return operation(request);
    };
  }

  function stepping<Request, Item>(start: (request: Request) => Iterator<Item>) {
    return reporting((request: Request & { position: Position }) =>
      cursors.next(request.position, () => start(request)),
    );
  }

  return {
    parse: ({ text, options }: { text: string; options: Parameters<typeof parseInstances>[2] }) => [
      ...parseInstances(puzzle, text, options),
    ],
    view({ instance, values }: Board) {
      const model = modelOf(instance);
      const shown = values ?? layersOf(model, instance.givens?.required ?? [])[0];
      // A plugin's view trusts its values, and this refuses those that are not the model's.
      violations(model, shown);
      const view = puzzle.view(instance, shown);
      return { rows: view.rows, line: view.line, drawing: view.draw?.() };
    },
    violations({ instance, values }: Board) {
      const model = modelOf(instance);
      return describe(model, violations(model, values));
    },
    isSolution: ({ instance, values }: Board) =>
      isSolution(modelOf(instance), values as Solution, { givens: instance.givens }),
    count: reporting((search: Search) => count(...marked(search))),
    checkUniqueness: reporting((search: Search) => checkUniqueness(...marked(search))),
    grade: reporting((search: Search) => grade(...marked(search))),
    findContradiction: reporting((search: Search) => {
      const [model, options] = marked(search);
      const found = findContradiction(model, options);
      return found && { ...found, constraints: describe(model, found.constraints) };
    }),
    optimize: reporting((search: Search) => {
      const [model, options] = marked(search);
      return optimize(model, { ...options, onImprove: (solution, value) => tell({ best: { solution, value } }) });
    }),
    solutions: stepping((search: Search) => solutions(...marked(search))),
    hints: stepping(function* (search: Search) {
      const { model, options } = open(search);
      for (const hint of hints(model, options)) yield { ...hint, constraints: describe(model, hint.constraints) };
    }),
    generate: stepping(({ size, options, reports }: Generation) =>
      generate(puzzle, size, { ...options, onProgress: reports ? onProgress : undefined }),
    ),
    release: (id: number) => cursors.release(id),
  };
}

function describe(model: Model, constraints: readonly Constraint[]): ConstraintInfo[] {
  return constraints.map((constraint) => ({
    index: model.constraints.indexOf(constraint),
    name: constraint.name,
    variables: constraint.variables,
  }));
}
