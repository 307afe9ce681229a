import { MOST_COMBINATIONS } from "../../constraints/check.js";
import { ClaimTable } from "../../constraints/claim-table.js";
import { type ClaimsStructure, kindOf, structureOf } from "../../constraints/kind.js";
import type { Lowering } from "../../constraints/lowering.js";
import type { CompiledKey } from "../../engine/keys.js";
import type { Network, PairRule } from "../../engine/network.js";
import { distinct } from "../../engine/primitive.js";
import type { ChoiceIndex } from "../../model/choices.js";
import { blame, type Rule } from "../../model/rule.js";
import type { Choice } from "../../model/types.js";
import { passes } from "../../model/verdict.js";
import type { Budget } from "../../support/budget.js";
import { memoised } from "../../support/memoised.js";

/** A rule as a player reads it. That depends on what it allows, and not on the builder that states it. */
export interface Meaning {
  readonly scope: readonly number[];
  /** Choices that it never allows. */
  readonly dead?: readonly number[];
  /** For a rule on pairs: how each of its variables sees it. */
  readonly pairs?: readonly PairRule[];
  /** For a rule that counts one value, one that keeps values apart, or a `claims` with several keys. */
  readonly keys?: readonly CompiledKey[];
  /** Whether it says that all its values differ. */
  readonly differs?: boolean;
  /** Whether it is none of those, and can only be asked whether it has a solution. */
  readonly isGeneral?: boolean;
}

/** From `min` to `max` variables take the value. */
interface Count {
  readonly value: number;
  readonly min: number;
  readonly max: number;
}

/** Up to this many combinations, trying them all is quicker than asking how a rule was built. */
const FEW = 256;
/** A rule with more values than this between its variables is not tested for counting one of them. */
const MOST_COUNTED = 64;
/** A prime above any number of combinations. Stepping by it meets each once, and unlike ones early. */
const STRIDE = 1_000_003;

const BY_VALUE: ClaimsStructure = {
  kind: "claims",
  eachKey: (_variable, value, claim) => claim(value),
  quotas: /* @__PURE__ */ new Map(),
};

export function combinationsOf({ values }: ChoiceIndex, scope: readonly number[]): number {
  return scope.reduce((product, variable) => product * values[variable].length, 1);
}

const keysByRule = /* @__PURE__ */ memoised(({ lowered }: Network) => {
  const byRule = new Map<Rule | undefined, CompiledKey[]>();
  for (const key of lowered.keys) if (!byRule.get(key.constraint)?.push(key)) byRule.set(key.constraint, [key]);
  return byRule;
});

export const meaningOf = /* @__PURE__ */ memoised(
  (rule: Rule, network: Network, budget: Budget, solution?: Int32Array): Meaning => {
    try {
      return read(rule, network, budget, solution);
    } catch (error) {
      throw blame(error, rule);
    }
  },
);

function read(rule: Rule, network: Network, budget: Budget, solution?: Int32Array): Meaning {
  const { choices } = network;
  const scope = distinct(rule.variables);
  const placeOf = new Map(scope === rule.variables ? [] : scope.map((variable, place) => [variable, place]));
  const test = (values: readonly number[]): boolean =>
    passes(
      rule,
      rule.variables.map((variable, place) => values[placeOf.get(variable) ?? place]),
    );
  const paired = (variables: readonly number[], compatible: PairRule["compatible"]): Meaning => ({
    scope,
    pairs: variables.map((_variable, place) => ({ constraint: rule, defines: -1, variables, place, compatible })),
  });
  budget.tick();
  if (scope.length === 2) return paired(scope, (a, b) => test([a[1], b[1]]));
  if (scope.length < 2) {
    const refused = choices.values[scope[0]]?.filter((value) => !test([value]));
    return { scope, dead: refused?.map((value) => choices.find(scope[0], value)) ?? [] };
  }

  const structure = structureOf(rule);
  const size = combinationsOf(choices, scope);
  const isClaims = structure?.kind === "claims";
  const keys =
    isClaims && network.model.constraints[rule.index] === rule
      ? (keysByRule(network).get(rule) ?? [])
      : isClaims || size > FEW
        ? keysOf(rule, network, budget)
        : undefined;
  if (isClaims && structure.isByValue) return { scope, keys: keys ?? [], differs: true };
  const isPairwise = structure?.kind === "pairwise" && scope === rule.variables;
  const isBundle = isClaims && keys !== undefined && keys.length > 1;

  let found: Count | "differs" | undefined;
  if (isPairwise && areApart(structure.compatible, scope, choices, budget)) found = "differs";
  else if (size > FEW && keys?.length === 0) return { scope };
  else {
    const stated = keys?.length === 1 ? countOf(keys[0], scope, network) : undefined;
    // Where some variable cannot choose whether to be counted, trying may find another value that the rule counts too.
    const isFree = (variable: number): boolean =>
      choices.values[variable].length > 1 && choices.find(variable, stated?.value as number) >= 0;
    const isTried = size <= FEW || (size <= (isBundle ? 16 * FEW : MOST_COMBINATIONS) && !scope.every(isFree));
    found = isTried ? classify(test, scope, network, budget, solution) : stated;
  }
  if (found === "differs") {
    return { scope, differs: true, keys: isBundle ? keys : (keysOf(rule, network, budget, scope) ?? []) };
  }
  if (found) return counting(found, rule, scope, choices, keys?.length === 1 ? keys[0] : undefined);
  if (isBundle) return { scope, keys };
  return isPairwise ? paired(scope, structure.compatible) : { scope, isGeneral: true };
}

/** The same key whatever the spelling. The author's own is kept where it is that, for the sake of its label. */
function counting(
  { value, min, max }: Count,
  constraint: Rule,
  scope: readonly number[],
  choices: ChoiceIndex,
  own: CompiledKey | undefined,
): Meaning {
  const all = scope.map((variable) => choices.find(variable, value)).filter((choice) => choice >= 0);
  if (max === 0) return { scope, dead: all };
  const certain = all.filter((choice) => choices.values[choices.variableOf[choice]].length === 1).length;
  if (min <= certain && max >= all.length) return { scope };
  const isOwn = own && own.end - own.start === all.length && choices.value(own.members[own.start]) === value;
  const key: CompiledKey = {
    constraint,
    defines: -1,
    label: isOwn ? own.label : undefined,
    min: min > certain ? min : 0,
    max: Math.min(max, all.length),
    isPairwise: false,
    members: Int32Array.from(all).sort(),
    start: 0,
    end: all.length,
  };
  return { scope, keys: [key] };
}

const claimTableOf = /* @__PURE__ */ memoised((_network: Network) => new ClaimTable());

/** The keys that a rule lowers to, if it is nothing else; or, given `apart`, those that keep these variables apart. */
function keysOf(rule: Rule, network: Network, budget: Budget, apart?: readonly number[]): CompiledKey[] | undefined {
  const { choices } = network;
  const kind = kindOf(rule);
  const keys: CompiledKey[] = [];
  let isAll = true;
  const other = (): void => {
    isAll = false;
  };
  const labelledKey = (members: Int32Array, min: number, max: number, options: object): unknown =>
    keys.push({ constraint: rule, defines: -1, members, min, max, ...options } as CompiledKey);
  const recorder: Partial<Lowering> = {
    choices,
    budget,
    rules: [],
    variableOf: (choice) => choices.variableOf[choice],
    firstOf: (variable) => choices.first[variable],
    shared: (_owner, _detail, make) => make(),
    labelledKey,
    key: (members, min, max) => labelledKey(Int32Array.from(members), min, max, { start: 0, end: members.length }),
    reject: other,
    exclude: other,
    linear: other,
    later: other,
  };
  const to = recorder as Lowering;
  const structure = structureOf(rule);
  if (apart) claimTableOf(network).lower({ ...rule, variables: apart }, BY_VALUE, to);
  else if (structure?.kind === "claims") claimTableOf(network).lower(rule, structure, to);
  else if (kind?.name === "sum" || (kind?.name === "howMany" && kind.conditions?.every(Array.isArray)))
    kind.lower(rule, to);
  else other();
  return isAll ? keys : undefined;
}

/** Where a rule can be read as counting any of several values: the greatest first, and those that go without saying last. */
function byWeight(values: readonly number[], scope: readonly number[], { model, choices }: Network): number[] {
  const isBlank = (value: number): number =>
    Number(choices.find(scope[0], value) >= 0 && Boolean(model.wording?.isBlank?.(scope[0], value)));
  return [...values].sort((a, b) => isBlank(a) - isBlank(b) || b - a);
}

/** A key as a count of one value, if it is one. */
function countOf(key: CompiledKey, scope: readonly number[], network: Network): Count | undefined {
  const { choices } = network;
  const members = key.members.subarray(key.start, key.end);
  const value = choices.value(members[0]);
  const able = scope.filter((variable) => choices.find(variable, value) >= 0).length;
  const isOneValue = members.every((choice) => choices.value(choice) === value);
  if (!isOneValue || members.length !== able || new Set(members).size !== able) return undefined;
  const both = choices.values[scope[0]];
  const isEither = both.length === 2 && scope.every((variable) => `${choices.values[variable]}` === `${both}`);
  const [counted] = isEither ? byWeight(both, scope, network) : [value];
  return counted === value
    ? { value, min: key.min, max: key.max }
    : { value: counted, min: able - key.max, max: able - key.min };
}

function areApart(
  compatible: (a: Choice, b: Choice) => boolean,
  scope: readonly number[],
  { values }: ChoiceIndex,
  budget: Budget,
): boolean {
  const differ = (a: number, b: number): boolean =>
    values[a].every((x) => {
      budget.tick(values[b].length);
      return values[b].every((y) => compatible([a, x], [b, y]) === (x !== y));
    });
  return scope.every((b, later) => scope.slice(0, later).every((a) => differ(a, b)));
}

/** Tries combinations until they show that the rule neither keeps values apart nor counts one, or none are left. */
function classify(
  test: (values: readonly number[]) => boolean,
  scope: readonly number[],
  network: Network,
  budget: Budget,
  solution: Int32Array | undefined,
): Count | "differs" | undefined {
  const { choices } = network;
  const lists = scope.map((variable) => choices.values[variable]);
  const size = combinationsOf(choices, scope);
  const all = [...new Set(lists.flat())];
  const countable = all.length > MOST_COUNTED ? [] : byWeight(all, scope, network);
  let counts = countable.map((value) => ({ value, verdicts: [] as boolean[] }));
  let differs = true;
  const combination = (index: number): number[] => {
    let rest = index;
    return lists.map((list) => {
      const value = list[rest % list.length];
      rest = (rest / list.length) | 0;
      return value;
    });
  };
  // Most combinations break most rules, and tell nothing until one that keeps the rule is known.
  const kept = solution && scope.map((variable) => choices.value(solution[variable]));
  for (let step = kept ? -1 : 0, index = 0; step < size && (differs || counts.length > 0); step++) {
    if (step >= 0) index = (index + STRIDE) % size;
    const values = kept && step < 0 ? kept : combination(index);
    const verdict = test(values);
    budget.tick(1 + (scope.length >> 2));
    differs &&= verdict === (distinct(values) === values);
    counts = counts.filter(({ value, verdicts }) => {
      let times = 0;
      for (const each of values) if (each === value) times++;
      verdicts[times] ??= verdict;
      return verdicts[times] === verdict;
    });
  }
  if (differs) return "differs";
  return counts
    .map(({ value, verdicts }) => ({ value, verdicts, min: verdicts.indexOf(true), max: verdicts.lastIndexOf(true) }))
    .find(({ verdicts, min, max }) => !verdicts.slice(min, max).includes(false));
}
