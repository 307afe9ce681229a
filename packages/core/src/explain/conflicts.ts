import { kindOf } from "../constraints/kind.js";
import { checked } from "../model/define.js";
import type { Rule } from "../model/rule.js";
import type { Choice, Constraint, Givens, Model } from "../model/types.js";
import { passes } from "../model/verdict.js";
import { describeVariable } from "../model/words.js";
import { readersOf } from "./reading/reading.js";

/** A rule with more ways than this to fill its open variables is not judged yet, unless its kind can tell. */
const MOST_COMPLETIONS = 256;

/** What a player has said of one variable: its value, or that it is none of some. */
interface Fact {
  readonly variable: number;
  readonly value: number | null;
  readonly left: readonly number[];
}

/** Two queens in one row are two values of one variable, which no assignment can hold. So choices come in layers. */
export function layersOf(model: Model, choices: readonly Choice[]): (number | null)[][] {
  const layers = [model.domains.map((): number | null => null)];
  for (const [variable, value] of choices) {
    let layer = layers.find((values) => values[variable] === null || values[variable] === value);
    if (!layer) {
      layer = model.domains.map(() => null);
      layers.push(layer);
    }
    layer[variable] = value;
  }
  return layers;
}

/** The marks that break a rule outright, and the names of the rules. `isLate` ends the narrowing. */
export function conflictsOf(
  model: Model,
  givens: Givens,
  isLate: () => boolean,
): { choices: Choice[]; rules: string[] } {
  const { required = [], forbidden = [] } = givens;
  const [first, ...others] = layersOf(model, required);
  const ruledOut = new Set(forbidden.map(String));
  const choices = required.filter((choice) => ruledOut.has(String(choice)));
  const rules = new Set<string>();
  for (const choice of required) {
    if (others.length === 0 || others[0][choice[0]] === null) continue;
    choices.push(choice);
    rules.add(describeVariable(model, choice[0]));
  }
  const narrowed = [...new Set(forbidden.map(([variable]) => variable))].map((variable): Fact => {
    const left = model.domains[variable].filter((value) => !ruledOut.has(String([variable, value])));
    return { variable, value: null, left };
  });
  for (const layer of [first, ...others]) {
    const known = byVariable([...narrowed, ...placements(first), ...placements(layer)]);
    for (const rule of checked(model).constraints) {
      const facts = factsOn(rule, known);
      if (facts.length === 0 || !breaks(model, rule, facts)) continue;
      for (const { variable, value } of culprits(facts, (some) => !isLate() && breaks(model, rule, some))) {
        choices.push(
          ...(value === null ? forbidden.filter(([its]) => its === variable) : [[variable, value] as const]),
        );
      }
      if (rule.name) rules.add(rule.name);
    }
  }
  return { choices, rules: [...rules] };
}

/** Gives the function that finds a rule which a choice would break outright, beside the placed ones of other variables. */
export function obstaclesTo(model: Model, placed: readonly Choice[]): (choice: Choice) => Constraint | undefined {
  const known = byVariable(placements(layersOf(model, placed)[0]));
  const readers = readersOf(checked(model).constraints);
  return ([variable, value]) => {
    const own: Fact = { variable, value, left: [value] };
    return readers.get(variable)?.find((rule) => {
      const others = factsOn(rule, known).filter((fact) => fact.variable !== variable);
      if (!breaks(model, rule, [own, ...others])) return false;
      // A rule that is broken already would otherwise count against every choice.
      const clashes = (other: Fact): boolean => breaks(model, rule, [own, other]) && !breaks(model, rule, [other]);
      return !breaks(model, rule, others) || others.some(clashes);
    })?.source;
  };
}

function placements(values: readonly (number | null)[]): Fact[] {
  return values.flatMap((value, variable) => (value === null ? [] : [{ variable, value, left: [value] }]));
}

function byVariable(facts: readonly Fact[]): Map<number, Fact> {
  return new Map(facts.map((fact) => [fact.variable, fact]));
}

function factsOn(rule: Rule, known: ReadonlyMap<number, Fact>): Fact[] {
  return [...new Set(rule.variables)].flatMap((variable) => known.get(variable) ?? []);
}

function breaks({ domains }: Model, rule: Rule, facts: readonly Fact[]): boolean {
  const known = byVariable(facts);
  const kind = kindOf(rule);
  const values = rule.variables.map((variable) => known.get(variable)?.value ?? null);
  if (kind?.isBroken && values.includes(null)) return kind.isBroken(rule, values);

  const open = [...new Set(rule.variables)].filter((variable) => (known.get(variable)?.value ?? null) === null);
  const options = open.map((variable) => known.get(variable)?.left ?? domains[variable]);
  if (options.reduce((ways, { length }) => ways * length, 1) > MOST_COMPLETIONS) return false;
  if (options.some(({ length }) => length === 0)) return true;
  const tried = new Map<number, number>();
  const completes = (depth: number): boolean =>
    depth === open.length
      ? passes(
          rule,
          values.map((value, index) => value ?? (tried.get(rule.variables[index]) as number)),
        )
      : options[depth].some((value) => tried.set(open[depth], value) && completes(depth + 1));
  return !completes(0);
}

/** A rule may span the board, so this narrows it to the facts or the pairs that break it, or else to one minimal set. */
function culprits(facts: Fact[], isBreaking: (some: readonly Fact[]) => boolean): Fact[] {
  const alone = facts.filter((fact) => isBreaking([fact]));
  if (alone.length > 0) return alone;
  const paired = facts.flatMap((a, index) => facts.slice(0, index).flatMap((b) => (isBreaking([a, b]) ? [a, b] : [])));
  if (paired.length > 0) return paired;
  return facts.reduce((kept, fact) => {
    const fewer = kept.filter((other) => other !== fact);
    return isBreaking(fewer) ? fewer : kept;
  }, facts);
}
