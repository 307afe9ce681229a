<script setup lang="ts">
import { watch } from "vue";
import type { Problem } from "../protocol/problem.js";
import type { Guide } from "../state/guide.js";
import { useOwnResult } from "../state/own-result.js";
import { useSession } from "../state/session.js";
import TaskStatus from "./TaskStatus.vue";

/** `isShown` says whether the latest draw is still on the board, and `patienceMs` how long a uniform one may take. */
const props = withDefaults(defineProps<{ problem: Problem; isShown: boolean; patienceMs?: number }>(), {
  patienceMs: 3000,
});
const emit = defineEmits<{ draw: [solution: Guide] }>();
const { useClient, useTask } = useSession();
const client = useClient();
const task = useTask(client);
const outcome = useOwnResult<keyof typeof NOTES>(() => props.problem);

const NOTES = {
  uniform: "Every solution had the same chance.",
  seeded: "Not uniform: a fair draw would take too long, so a randomised search found this one.",
  none: "There is no solution to draw.",
};

function draw(): void {
  // Ending the worker would throw away the work that makes later draws quick.
  if (task.busy) return;
  task.run(async () => {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    const drawn = await client.ask("random", { problem: props.problem, seed, patienceMs: props.patienceMs });
    outcome.value = !drawn ? "none" : drawn.isUniform ? "uniform" : "seeded";
    if (drawn)
      emit("draw", { ...drawn, title: drawn.isUniform ? "A random solution" : "A solution, not drawn uniformly" });
  });
}

watch(
  () => props.problem,
  () => task.run(),
);
</script>

<template>
  <div class="stack random">
    <div class="row">
      <button type="button" @click="draw">Random solution</button>
      <span class="note chance" role="status">
        {{ task.busy ? "Drawing…" : outcome && (isShown || outcome === "none") ? NOTES[outcome] : "" }}
      </span>
    </div>
    <TaskStatus :task="task" @retry="draw" />
  </div>
</template>
