import { type Ref, shallowRef, watch } from "vue";
import type { Reply } from "../protocol/methods.js";
import type { Goal, TraceQuery } from "../protocol/watch.js";
import { useResult } from "./result.js";
import type { Session } from "./session.js";

export interface Speed {
  readonly name: string;
  readonly pauseMs: number;
  readonly steps: number;
  /** Shows a choice together with all that it removes. */
  readonly settle: boolean;
}

export const SPEEDS: readonly Speed[] = [
  { name: "Slow", pauseMs: 450, steps: 1, settle: false },
  { name: "Normal", pauseMs: 260, steps: 1, settle: true },
  { name: "Fast", pauseMs: 30, steps: 1, settle: true },
  { name: "Fastest", pauseMs: 16, steps: 500, settle: true },
];

/** A solution stays on the board this many times as long as another step. */
const LINGER = 6;

/** Plays a trace, or goes to any point of it. It starts at the session's step, and keeps that up to date. */
export function usePlayer(
  { state, update, approved, useClient, useTask }: Session,
  query: Ref<TraceQuery | undefined>,
) {
  const client = useClient();
  const playing = useTask();
  const loading = useTask(client);
  const inputs = (): string => JSON.stringify([query.value, approved.value?.code]);
  const frame = useResult<Reply<"frame">>(inputs);
  const speed = shallowRef(SPEEDS[1]);
  /** The point last asked for, which runs ahead of the frame while the reader scrubs. */
  const goal = shallowRef<Goal>({ step: state.step });
  /** Whether the goal has proved too far for one request. */
  const isFar = shallowRef(false);

  /** While one frame is on its way, only the latest of the later goals is kept. */
  function load(next: Goal): Promise<boolean> {
    goal.value = next;
    const searched = query.value;
    if (!searched || loading.busy) return Promise.resolve(Boolean(searched));
    isFar.value = false;
    const asked = inputs();
    return loading.run(async () => {
      for (;;) {
        const sent = goal.value;
        const reply = await client.ask("frame", { ...sent, query: searched });
        if (asked !== inputs()) return;
        isFar.value = !reply.arrived;
        // Going back replays from the start, which is no sight for the reader.
        if (reply.arrived || reply.step > (frame.value?.step ?? 0)) frame.value = reply;
        if (sent !== goal.value) continue;
        if (!reply.arrived) goal.value = { ...sent, step: Math.max(sent.step, reply.step) };
        else {
          goal.value = { step: reply.step, plain: sent.plain, pages: sent.pages };
          return;
        }
      }
    });
  }

  function go(next: Goal): Promise<boolean> {
    playing.run();
    return load(next);
  }

  const seek = (step: number): Promise<boolean> => go({ step: Math.max(0, step) });

  function restart(step: number): void {
    loading.run();
    seek(step);
  }

  watch(inputs, () => restart(state.step), { immediate: true });
  watch(
    () => goal.value.step,
    (step) => update({ step }),
  );
  watch(
    () => state.step,
    (step) => step !== goal.value.step && seek(step),
  );
  watch(
    () => loading.stopped,
    (stopped) => {
      if (stopped) goal.value = { step: frame.value?.step ?? 0 };
    },
  );

  let turn = 0;
  function play(): Promise<boolean> {
    const mine = ++turn;
    return playing.run(async () => {
      if (frame.value?.ended) await load({ step: 0 });
      while (mine === turn && playing.busy && !frame.value?.ended) {
        const { steps, settle, pauseMs } = speed.value;
        if (!(await load({ step: goal.value.step + steps, settle }))) return;
        await new Promise((resolve) => setTimeout(resolve, pauseMs * (frame.value?.tone === "good" ? LINGER : 1)));
      }
    });
  }

  return { frame, goal, isFar, speed, playing, loading, go, seek, restart, play, pause: () => playing.run() };
}

export type Player = ReturnType<typeof usePlayer>;
