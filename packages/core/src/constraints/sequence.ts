import { addAbsent, type Names, type Primitive, type Shape, type View } from "../engine/primitive.js";
import { type Diagram, type Expand, reverse, unroll } from "../engine/primitives/diagram.js";
import { bandsOf, NarrowPaths } from "../engine/primitives/narrow-paths.js";
import { type Rule, requireArray } from "../model/rule.js";
import type { Constraint, Key } from "../model/types.js";
import { asVerdict } from "../model/verdict.js";
import { invalidModel, show } from "../support/errors.js";
import { faultInFields } from "../support/fields.js";
import { isKey, requireFunction, requireNoMore } from "./arguments.js";
import { digestAnswers } from "./check.js";
import { build, type Digesting, usesThis } from "./kind.js";
import { choicesOf, domainsKey, type Lowering, serialOf } from "./lowering.js";

/** An automaton with more moves than this is run on the values so far, and not unrolled. */
const MOST_EDGES = 2_097_152;
/** So is one with more moves than this from one variable, whose states will hardly merge. */
const MOST_IN_LAYER = 131_072;
/** Moves that enter a digest. Checkpoints depend on it. */
const MOST_DIGESTED = 1_048_576;
const FORM = "sequence(variables, { start, next(state, value, index), accepts(state) })";

interface Automaton {
  readonly start: Key;
  next(state: Key, value: number, index: number): Key | undefined;
  accepts(state: Key): boolean;
  /** What its answers depend on: with the same of these, two automata are the same. */
  readonly parts: readonly (object | string)[];
}

/**
 * An automaton accepts the variables' values, read in order. It begins in `start`; `next` gives the state after each
 * value, or `undefined` where that value may not follow; and `accepts`, if given, says which states it may end in.
 * States are numbers or strings, and both functions must be pure. With no variables, `start` is the end.
 *
 * @throws {@link PuzzleKitError} `INVALID_MODEL` for a malformed automaton, or one that gives any other kind of state.
 * @example
 * ```ts
 * import { count, defineModel, range, sequence } from "@puzzle-kit/core";
 *
 * // Nobody works three days running. The state is the days worked so far in a row.
 * const rests = sequence(range(7), { start: 0, next: (run, works) => (works ? (run < 2 ? run + 1 : undefined) : 0) });
 * console.log(count(defineModel({ domains: range(7).map(() => [0, 1]), constraints: [rests] }))); // 81n
 * ```
 */
export function sequence<State extends Key>(
  variables: readonly number[],
  automaton: {
    readonly start: State;
    next(state: State, value: number, index: number): State | undefined;
    readonly accepts?: ((state: State) => boolean) | undefined;
  },
): Constraint;
export function sequence(variables: readonly number[], given: object, ...rest: unknown[]): Constraint {
  requireNoMore(rest, FORM);
  const automaton = readAutomaton(given, requireArray(variables, "the variables of sequence"));
  const kind = {
    name: "sequence",
    digest: (rule: Rule, into: Digesting) => digestMoves(automaton, rule, into),
    lower: (rule: Rule, to: Lowering) => lower(automaton, rule.variables, to),
  };
  return build(variables, kind, (values) => {
    let state: Key | undefined = automaton.start;
    for (let index = 0; index < values.length && state !== undefined; index++)
      state = automaton.next(state, values[index], index);
    return state !== undefined && automaton.accepts(state);
  });
}

function readAutomaton(given: Partial<Automaton>, variables: readonly number[]): Automaton {
  const fault = faultInFields(given, {
    start: "",
    next: "",
    accepts: "accepting accepted final finals isFinal end ends",
  });
  if (fault) throw invalidModel(`write ${FORM}; the automaton ${fault}`);
  const { start, next, accepts } = given as Automaton & { accepts?: Automaton["accepts"] };
  if (!isKey(start)) throw invalidModel(`the start of sequence must be a number or a string, but is ${show(start)}`);
  requireFunction(next, "the next of sequence");
  if (accepts !== undefined) requireFunction(accepts, "the accepts of sequence");
  const isMethod = usesThis(next) || (accepts !== undefined && usesThis(accepts));
  return {
    start,
    next(state, value, index) {
      const after = next.call(given, state, value, index);
      if (after === undefined || isKey(after)) return after;
      throw invalidModel(
        `the next of sequence must give a number, a string or undefined; but from ${show(state)}, for ${value}, it gave ${show(after)}`,
      );
    },
    accepts: (state) => !accepts || asVerdict(accepts.call(given, state), "the accepts of sequence", variables),
    parts: [isMethod ? given : "", next, accepts ?? "", JSON.stringify([start])],
  };
}

/** States are numbered as they are met, so their names do not matter. */
function digestMoves({ start, next, accepts }: Automaton, rule: Rule, into: Digesting): void {
  const { digest, values, budget } = into;
  let states = [start];
  let moves = 0;
  for (const [index, variable] of rule.variables.entries()) {
    moves += states.length * values[variable].length;
    if (moves > MOST_DIGESTED) return void digestAnswers(rule, into);
    const numbers = new Map<Key | undefined, number>([[undefined, 0]]);
    for (const state of states) {
      for (const value of values[variable]) {
        const after = next(state, value, index);
        if (!numbers.has(after)) numbers.set(after, numbers.size);
        digest.add(numbers.get(after) as number);
        budget.tick();
      }
    }
    states = [...numbers.keys()].slice(1) as Key[];
  }
  digest.addList(states.map((state) => +accepts(state)));
}

function lower(automaton: Automaton, variables: readonly number[], to: Lowering): void {
  const lists = variables.map((variable) => to.choices.values[variable]);
  const expand: Expand<Key> = (state, layer, emit) => {
    to.budget.tick(lists[layer].length);
    for (let index = 0; index < lists[layer].length; index++) {
      const after = automaton.next(state, lists[layer][index], layer);
      if (after !== undefined) emit(index, after);
    }
  };
  const identity = `${automaton.parts.map((part) => serialOf(to, part))} ${domainsKey(to, variables)}`;
  const sizes = lists.map((list) => list.length);
  const diagram = to.shared("sequence", identity, () =>
    unroll(sizes, automaton.start, expand, automaton.accepts, to.budget, MOST_EDGES, MOST_IN_LAYER),
  );
  if (diagram) {
    const isPlain = !to.isNested && diagram.root > 0;
    const bands = isPlain ? to.shared(diagram, "bands", () => bandsOf(diagram)) : undefined;
    const shape = shapeOf(to, variables, diagram);
    if (!bands) return void to.diagram(variables, diagram, shape);
    return void to.custom(new NarrowPaths(variables, variables.map(to.firstOf), diagram, bands), shape);
  }
  const shape: Shape = (names) => `sequence ${identity} ${variables.map((each) => choicesOf(to, each).map(names.of))}`;
  to.custom(prefixes(automaton, variables, to), shape);
}

/** The diagram as text, read in whichever direction starts with the lesser choice, so that a mirror image is the same. */
function shapeOf(to: Lowering, variables: readonly number[], diagram: Diagram): Shape {
  return (names) => {
    const least = (variable: number): number =>
      choicesOf(to, variable).reduce((a, b) => Math.min(a, names.of(b)), Infinity);
    const lead = (place: number): number => least(variables[place]) - least(variables[variables.length - 1 - place]);
    const isBackwards =
      lead(
        Math.max(
          0,
          variables.findIndex((_variable, place) => lead(place) !== 0),
        ),
      ) > 0;
    const reversed = isBackwards ? to.shared(diagram, "reversed", () => reverse(diagram, names.budget)) : undefined;
    return describe(names, (reversed ? [...variables].reverse() : variables).map(to.firstOf), reversed ?? diagram);
  };
}

function describe(names: Names, firsts: readonly number[], diagram: Diagram): string {
  const { starts, sources, targets, indices } = diagram;
  const nodeNames = [-1];
  for (let layer = firsts.length - 1; layer >= 0; layer--) {
    for (let edge = starts[layer]; edge < starts[layer + 1]; ) {
      const source = sources[edge];
      const ways: string[] = [];
      for (; sources[edge] === source; edge++)
        ways.push(`${names.of(firsts[layer] + indices[edge])}>${nodeNames[targets[edge]]}`);
      nodeNames[source] = names.intern(`ways ${ways.sort()}`);
      names.budget.tick(ways.length);
    }
  }
  return `paths ${nodeNames[diagram.root]}`;
}

/** Follows the values that are set from the start, and prunes those that may not come next. */
function prefixes({ start, next, accepts }: Automaton, variables: readonly number[], to: Lowering): Primitive {
  const choices = variables.map((variable) => choicesOf(to, variable));
  const move = (state: Key, choice: number, index: number): Key | undefined => {
    const after = next(state, to.choices.value(choice), index);
    return after === undefined || index < variables.length - 1 || accepts(after) ? after : undefined;
  };
  /** Where the automaton stops, and which choices it refuses there. */
  const follow = (isLive: View): { index: number; refused: number[]; isStuck: boolean } => {
    for (let index = 0, state = start; ; index++) {
      const open = choices[index].filter(isLive);
      const afters = open.map((choice) => move(state, choice, index));
      const refused = open.filter((_choice, at) => afters[at] === undefined);
      const isStuck = refused.length === open.length;
      if (open.length > 1 || isStuck || index === variables.length - 1) return { index, refused, isStuck };
      state = afters[0] as Key;
    }
  };
  return {
    variables,
    cost: 2,
    isIdempotent: false,
    start: (store) => () => {
      store.budget.tick(variables.length);
      for (const choice of follow((each) => store.isLive(each)).refused) store.prune(choice);
    },
    refute(isLive, reason) {
      const { index, isStuck } = follow(isLive);
      for (const own of isStuck ? choices.slice(0, index + 1) : [])
        addAbsent(isLive, own[0], own[0] + own.length, reason);
      return isStuck;
    },
  };
}
