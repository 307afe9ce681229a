import { type Ref, shallowRef, watch } from "vue";
import type { Reply } from "../protocol/methods.js";
import type { TraceQuery } from "../protocol/watch.js";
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

/** Plays a trace, or goes to any step of it. */
export function usePlayer({ useClient, useTask }: Session, query: Ref<TraceQuery | undefined>) {
  const client = useClient();
  const playing = useTask();
  const loading = useTask(client);
  const frame = shallowRef<Reply<"frame">>();
  const speed = shallowRef(SPEEDS[1]);
  /** The step last asked for, which runs ahead of the frame while the reader scrubs. */
  const wanted = shallowRef(0);

  /** While one frame is on its way, only the latest of the later wishes is kept. */
  function load(step: number, settle: boolean): Promise<boolean> {
    const asked = query.value;
    wanted.value = step;
    if (!asked || loading.busy) return Promise.resolve(Boolean(asked));
    return loading.run(async () => {
      for (let sent = -1; sent !== wanted.value; ) {
        sent = wanted.value;
        frame.value = await client.ask("frame", { query: asked, step: sent, settle: settle && sent === step });
      }
      wanted.value = frame.value?.step ?? 0;
    });
  }

  function seek(step: number): Promise<boolean> {
    playing.run();
    return load(Math.max(0, step), false);
  }

  /** For a new query, whose frames must not be mixed with the old one's. */
  async function restart(step: number): Promise<void> {
    loading.run();
    if (!(await seek(step)) && !loading.busy) frame.value = undefined;
  }

  watch(
    () => loading.stopped,
    (stopped) => {
      if (stopped) wanted.value = frame.value?.step ?? 0;
    },
  );

  let turn = 0;
  function play(): Promise<boolean> {
    const mine = ++turn;
    return playing.run(async () => {
      if (frame.value?.ended) await load(0, false);
      while (mine === turn && playing.busy && !frame.value?.ended) {
        const { steps, settle, pauseMs } = speed.value;
        if (!(await load(wanted.value + steps, settle))) return;
        await new Promise((resolve) => setTimeout(resolve, pauseMs * (frame.value?.type === "solution" ? LINGER : 1)));
      }
    });
  }

  return { frame, wanted, speed, playing, loading, seek, restart, play, pause: () => playing.run() };
}
