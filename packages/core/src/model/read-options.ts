import { invalidInput, show } from "../support/errors.js";
import { type Fields, fieldMeant, isRecord } from "../support/fields.js";

/** Every option that some search takes, with its other names. */
const OPTIONS: Fields = {
  givens: "given clues",
  required: "require requires",
  forbidden: "forbid forbids",
  timeoutMs: "timeout timeLimit timeLimitMs timeoutSeconds maxTime maxTimeMs",
  maxNodes: "nodeLimit",
  shouldStop: "signal",
  onProgress: "",
  useSymmetry: "symmetry noSymmetry useSymmetries",
  provedOnly: "provenOnly onlyProved",
  limit: "maxSolutions",
  upToSymmetry: "upToSymmetries",
  classes: "",
  order: "",
  seed: "",
  marks: "",
  symmetries: "",
  constraints: "",
  hidden: "",
  objective: "",
  difficulty: "",
  checkpoint: "",
  onImprove: "",
  method: "",
  maxMemoryMb: "maxMemory memoryMb memoryLimit",
};

const INSIDE_GIVENS = "write { givens: { required: [[variable, value], …], forbidden: […] } }";
const FOR_CLASSES =
  "for classes, call countClasses(model), solutions(model, { upToSymmetry: true }) or searchCounter(model, { classes: true })";
/** Where an option belongs, for those that not every search takes. */
const HOMES: Readonly<Record<string, string>> = {
  required: INSIDE_GIVENS,
  forbidden: INSIDE_GIVENS,
  givens: "its plugin makes the givens",
  limit: "it is for solutions",
  upToSymmetry: FOR_CLASSES,
  classes: FOR_CLASSES,
  order: "it is for solutions and trace",
  seed: "it is for findSolution, sample and generate",
  marks: "it is for hints; other searches take givens",
  symmetries: "declare them in defineModel; only trace takes a subgroup",
  constraints: "declare them in defineModel",
  hidden: "declare hidden variables in defineModel",
  objective: "declare it in defineModel",
  difficulty: "it is for generate",
  onImprove: "it is for optimize",
  checkpoint: "it is for countInParallel",
};

const METHODS: Fields = {
  auto: "automatic default",
  search: "backtrack backtracking plain kernel",
  frontier: "dp dynamic memo profile",
  merge: "merging canonical symmetry",
};
const isAmount = (value: unknown): boolean => typeof value === "number" && value >= 0;
type Form = readonly [description: string, test: (value: unknown) => boolean];
const AMOUNT: Form = ["a number, 0 or more", isAmount];
const FLAG: Form = ["true or false", (value) => !value || value === true || value === 1];
const CALLBACK: Form = ["a function", (value) => !value || typeof value === "function"];
const FORMS: Readonly<Record<string, Form>> = {
  timeoutMs: AMOUNT,
  maxNodes: AMOUNT,
  method: ['"auto", "search", "frontier" or "merge"', (value) => Object.hasOwn(METHODS, value as string)],
  maxMemoryMb: ["a number above 0", (value) => isAmount(value) && value !== 0],
  limit: ["a whole number, 0 or more", (value) => isAmount(value) && !((value as number) % 1 > 0)],
  shouldStop: CALLBACK,
  onProgress: CALLBACK,
  onImprove: CALLBACK,
  useSymmetry: FLAG,
  provedOnly: FLAG,
  upToSymmetry: FLAG,
  classes: FLAG,
  order: ['"any" or "lexicographic"', (value) => value === "any" || value === "lexicographic"],
  // Any other object would turn into the same text, and so the same seed.
  seed: ["a number or a string", (value) => typeof value !== "function" && String(value) !== "[object Object]"],
  symmetries: [
    "an array of functions",
    (value) => !value || (Array.isArray(value) && [...value].every((each) => typeof each === "function")),
  ],
};

/**
 * Checks the options of a public function, and copies them so that later changes do not reach a lazy search. `takes`
 * names, beyond the options of every search, those that the function uses or that cannot change its answer: one set
 * of options may serve several searches.
 */
export function readOptions<T extends object>(options: T | undefined, caller: string, takes = "givens"): T {
  const copy: Record<string, unknown> = {};
  if (options === undefined || options === null) return copy as T;
  if (!isRecord(options)) {
    throw invalidInput(`the options of ${caller} must be an object such as { givens }, but are ${show(options)}`);
  }
  const isTaken = (option: string): boolean => !HOMES[option] || takes.split(" ").includes(option);
  // Only a count has a method. Elsewhere, or with a value such as "POST", that is a field of the caller's own.
  const { method } = options;
  const hasMethod = takes.includes("method") && typeof method === "string" && fieldMeant(method.split("/")[0], METHODS);
  const isCallers = (option: string): boolean => option === "method" && !hasMethod;
  for (const name in options) {
    const value: unknown = options[name];
    const option = value === undefined ? undefined : fieldMeant(name, OPTIONS);
    if (!option || isCallers(option) || (option !== name && options[option] !== undefined)) continue;
    // These ask for nothing.
    if (HOMES[option] && (value === false || value === null || value === "any" || value === Infinity)) continue;
    const advice = isTaken(option) ? option !== name && `it is called ${option}` : HOMES[option];
    if (advice) throw invalidInput(`${caller} has no option ${show(name)}: ${advice}`);
  }
  for (const option in OPTIONS) {
    const value = options[option];
    if (value === undefined || !isTaken(option) || isCallers(option)) continue;
    const form = FORMS[option];
    if (form && !form[1](value)) throw invalidInput(`${option} must be ${form[0]}, but is ${show(value)}`);
    copy[option] = typeof value === "function" ? value.bind(options) : value;
  }
  return copy as T;
}
