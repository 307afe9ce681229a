<script setup lang="ts">
import { parse } from "valibot";
import { computed, watch } from "vue";
import type { Problem } from "../protocol/problem.js";
import { IMPROVEMENT, type Improvement } from "../protocol/solve.js";
import { number } from "../state/format.js";
import type { Guide } from "../state/guide.js";
import { useOwnResult } from "../state/own-result.js";
import { useSession } from "../state/session.js";
import BigNumber from "./BigNumber.vue";
import BoardView from "./BoardView.vue";
import TaskStatus from "./TaskStatus.vue";

// It searches as soon as it is shown. It draws the answer itself, unless its slot is filled by a page that does.
const props = defineProps<{ problem: Problem; goal: "minimize" | "maximize" }>();
const emit = defineEmits<{ improve: [answer: Guide] }>();
const { useClient, useTask } = useSession();
const client = useClient();
const task = useTask(client);
const best = useOwnResult<Improvement>(() => props.problem);
const isProved = useOwnResult<true>(() => props.problem);

function take(answer: Improvement): void {
  best.value = answer;
  emit("improve", { ...answer, title: `${isProved.value ? "The best" : "Best so far"}: ${number(answer.value)}` });
}

function search(): void {
  task.run(async () => {
    const proved = await client.ask("best", props.problem, (data) => {
      const answer = parse(IMPROVEMENT, data, { abortEarly: true });
      // A search that starts again begins with worse answers than the one that was kept.
      const gain = best.value && (answer.value - best.value.value) * (props.goal === "maximize" ? 1 : -1);
      if (gain === undefined || gain > 0) take(answer);
    });
    isProved.value = true;
    if (proved) take(proved);
  });
}

watch(() => props.problem, search, { immediate: true });

const verdict = computed(() => {
  const { required, forbidden } = props.problem;
  const marks = required.length + forbidden.length > 0 ? " with your marks" : "";
  if (!best.value) return isProved.value ? `There is no solution${marks}.` : task.busy ? "Searching…" : "None found.";
  const better = props.goal === "maximize" ? "higher" : "lower";
  if (isProved.value) return `Proved best${marks}: no value is ${better}.`;
  return `Best so far${marks}, not proved. ${task.busy ? `Searching for a ${better} value…` : `There may be a ${better} value.`}`;
});
</script>

<template>
  <section class="card stack best" aria-label="The best answer">
    <p v-if="best" class="best-value">
      {{ goal === "maximize" ? "Highest" : "Lowest" }} value <BigNumber :value="BigInt(best.value)" />
    </p>
    <p class="verdict" :class="{ 'message good': isProved && best }" role="status">{{ verdict }}</p>
    <TaskStatus :task="task" @retry="search" />
    <slot v-if="best"><BoardView :board="best.board" label="The best answer found" /></slot>
  </section>
</template>

<style scoped>
.best-value {
  container-type: inline-size;
}
.figure {
  margin-inline-start: 3px;
}
</style>
