import { computed, type Ref, shallowRef, watch } from "vue";
import type { Problem } from "../protocol/problem.js";
import type { Found } from "../protocol/solve.js";
import { puzzleOf } from "./board.js";
import { useOwnResult } from "./own-result.js";
import { useSession } from "./session.js";

/** A solution that is laid over the player's board, and what to call it. */
export interface Guide extends Found {
  readonly title: string;
}

function fits({ values }: Found, { required, forbidden }: Problem): boolean {
  const has = ([variable, value]: readonly [number, number]): boolean => values?.[variable] === value;
  return values !== undefined && required.every(has) && !forbidden.some(has);
}

/** Chooses among the solutions on offer. One stays through the player's moves for as long as they fit it. */
export function useGuide(problem: Ref<Problem>) {
  const { state, update } = useSession();
  const browsed = useOwnResult<Guide>(() => [problem.value, state.classes]);
  const drawn = useOwnResult<Guide>(() => problem.value);
  const best = useOwnResult<Guide>(() => problem.value);
  const kept = useOwnResult<Guide>(() => [puzzleOf(problem.value), problem.value.strokes]);
  const showsBest = shallowRef(true);

  const guide = computed(
    () => drawn.value ?? browsed.value ?? (showsBest.value ? best.value : undefined) ?? kept.value,
  );

  watch(
    problem,
    (now) => {
      if (kept.value && !fits(kept.value, now)) kept.value = undefined;
    },
    { flush: "sync" },
  );
  watch(
    () => puzzleOf(problem.value),
    (now, before) => {
      showsBest.value ||= JSON.stringify(now) !== JSON.stringify(before);
    },
  );
  watch([() => state.solution, problem], ([index, now], [, before]) => {
    if (index !== undefined) drawn.value = undefined;
    if (index !== undefined || now === before) kept.value = undefined;
  });

  function hide(): void {
    update({ solution: undefined });
    drawn.value = undefined;
    kept.value = undefined;
    showsBest.value = false;
  }

  return {
    guide,
    browsed,
    drawn,
    best,
    hide,
    /** To be called before a move. */
    keep(): void {
      kept.value = guide.value && { ...guide.value, title: "A solution that fits your marks" };
    },
    showDrawn(solution: Guide): void {
      hide();
      drawn.value = solution;
    },
    showBest(): void {
      hide();
      showsBest.value = true;
    },
  };
}
