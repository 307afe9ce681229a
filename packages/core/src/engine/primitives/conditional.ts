import { addAbsent, type Focus, type Primitive, type Propagator, type Store, type View } from "../primitive.js";

/** A variable with two choices, one of which says that something is so. It is sure once the other is dropped. */
export interface Flag {
  readonly variable: number;
  readonly yes: number;
  readonly no: number;
}

/** Of some flags, the one that has been sure for longest, which makes the best reason; -1 if none is sure. */
export function oldestSure(
  flags: readonly Flag[],
  isLive: View,
  isAmong: (index: number) => boolean,
  focus?: Focus,
): number {
  let best = -1;
  let least = Infinity;
  for (let index = 0; index < flags.length && least > 0; index++) {
    const { no } = flags[index];
    const cost = isLive(no) || !isAmong(index) ? Infinity : (focus?.costOf(no) ?? 0);
    if (cost >= least) continue;
    best = index;
    least = cost;
  }
  return best;
}

/** A primitive that must hold where a flag is up. It sleeps until that is sure. */
export function guarded(inner: Primitive, flag: Flag): Primitive {
  return {
    variables: [...inner.variables, flag.variable],
    cost: inner.cost,
    isIdempotent: false,
    start: (store) => startGuarded(inner, flag, store),
    refute: (isLive, reason, focus) =>
      !isLive(flag.no) && inner.refute(isLive, reason, focus) && reason.push(flag.no) > 0,
  };
}

function startGuarded(inner: Primitive, flag: Flag, store: Store): Propagator {
  const run = inner.start(store);
  const isAwake = store.memory.allocate(1);
  const everything = Int32Array.from(inner.variables.keys());
  return (changed, count) => {
    if (store.isLive(flag.no)) return;
    if (store.memory.values[isAwake] === 0) {
      store.memory.set(isAwake, 1);
      return run(everything, everything.length);
    }
    let own = 0;
    for (let index = 0; index < count; index++) if (changed[index] < everything.length) changed[own++] = changed[index];
    return own > 0 && run(changed, own);
  };
}

/**
 * A flag that is up exactly where a primitive holds. It goes down as soon as the primitive is refuted. That the
 * primitive holds is known only once all its variables are set, so that is tried for the values of the last one.
 * `choicesOf` gives where a variable's choices start and end.
 */
export function reified(inner: Primitive, flag: Flag, choicesOf: (variable: number) => [number, number]): Primitive {
  const scope = [...new Set(inner.variables)];
  const ranges = scope.map(choicesOf);
  const whereUp = guarded(inner, flag);
  return {
    variables: whereUp.variables,
    cost: 2,
    isIdempotent: false,
    form: () => ({ is: "reified", inner, flag }),
    start(store) {
      const runWhereUp = whereUp.start(store);
      const isLive: View = (choice) => store.isLive(choice);
      const holds = (view: View): boolean => {
        store.budget.tick(1 + (scope.length >> 2));
        return !inner.refute(view, []);
      };
      return (changed, count) => {
        if (!isLive(flag.no)) return runWhereUp(changed, count);
        if (!holds(isLive)) return store.prune(flag.yes);
        const open = ranges.filter((_range, place) => store.size(scope[place]) > 1);
        if (open.length === 0) return store.prune(flag.no);
        if (open.length > 1 || isLive(flag.yes)) return;
        const [[from, end]] = open;
        for (let choice = from; choice < end && !store.failed; choice++) {
          const alone: View = (other) => (other >= from && other < end ? other === choice : isLive(other));
          if (isLive(choice) && holds(alone)) store.prune(choice);
        }
      };
    },
    refute(isLive, reason) {
      if (!isLive(flag.no)) return whereUp.refute(isLive, reason);
      const absent = [flag.yes];
      for (const [from, end] of ranges) addAbsent(isLive, from, end, absent);
      const isAllSet = absent.length === ranges.reduce((total, [from, end]) => total + end - from - 1, 1);
      if (isLive(flag.yes) || !isAllSet || inner.refute(isLive, [])) return false;
      for (const choice of absent) reason.push(choice);
      return true;
    },
  };
}
