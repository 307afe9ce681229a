import { shallowRef, watch } from "vue";
import type { Reply } from "../protocol/methods.js";
import type { Tool } from "../protocol/solve.js";
import { useSession } from "./session.js";

/** The reader's own board. It has a worker to itself, so that no search delays it. */
export function useBoard() {
  const { problem, update, useClient, useTask } = useSession();
  const client = useClient();
  // Neither task interrupts the client as it starts: a quick run of clicks must not lose one.
  const showing = useTask();
  const editing = useTask();
  const shown = shallowRef<Reply<"show">>();
  let edits: Promise<unknown> = Promise.resolve();

  async function show(): Promise<void> {
    const asked = problem.value;
    await showing.run(
      asked &&
        (async () => {
          shown.value = await client.ask("show", asked);
        }),
    );
    if (showing.fault || showing.stopped || !asked) shown.value = undefined;
  }

  watch(
    problem,
    (now, before) => {
      if (now?.input !== before?.input || now?.puzzle !== before?.puzzle) client.interrupt();
      editing.run();
      show();
    },
    { immediate: true },
  );

  /** Each edit waits for the one before, since it starts from that one's result. */
  function edit(place: number, tool: Tool): void {
    edits = edits.then(() =>
      editing.run(async () => {
        const asked = problem.value;
        const changed = asked && (await client.ask("edit", { problem: asked, place, tool }));
        if (asked === problem.value) update({ ...changed, solution: undefined, step: 0 });
      }),
    );
  }

  return { shown, showing, editing, show, edit };
}
