import puzzles from "../../../../puzzles.json" with { type: "json" };

/** Each built-in puzzle's module URL. Functions, so that a run resolves only the one that it needs. */
export const BUILT_IN: ReadonlyMap<string, () => string> = new Map(
  puzzles.map(({ name, module }) => [name, () => import.meta.resolve(module)]),
);

export const BUILT_IN_NAMES: string = [...BUILT_IN.keys()].join(", ");
