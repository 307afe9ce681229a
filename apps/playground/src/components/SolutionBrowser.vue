<script setup lang="ts">
import { computed, shallowRef, watch } from "vue";
import type { Reply } from "../protocol/methods.js";
import type { Problem } from "../protocol/problem.js";
import { counted, number } from "../state/format.js";
import { useSession } from "../state/session.js";
import BoardView from "./BoardView.vue";
import TaskStatus from "./TaskStatus.vue";

/** `unprompted` shows the first solution unasked, for a board that has nothing to show while it is empty. */
const props = defineProps<{ problem: Problem; unprompted: boolean }>();
const solution = defineModel<Reply<"solution">>();
const { state, update, useClient, useTask } = useSession();
const client = useClient();
const task = useTask(client);
/** The number of solutions, once browsing has reached their end. */
const total = shallowRef<number>();
const wanted = computed(() => state.solution ?? (props.unprompted ? 0 : undefined));

function load(): void {
  const index = wanted.value;
  if (index === undefined) {
    solution.value = undefined;
    task.run();
    return;
  }
  task.run(async () => {
    const found = await client.ask("solution", { problem: props.problem, index, classes: state.classes });
    solution.value = found;
    if (found?.index === index) return;
    total.value = found ? found.index + 1 : 0;
    update({ solution: found?.index });
  });
}

watch([() => props.problem, () => state.classes], () => {
  total.value = undefined;
  solution.value = undefined;
});
watch([() => props.problem, () => state.classes, wanted], load, { immediate: true });

const position = computed(() => {
  if (total.value === 0) return "There is none";
  if (!solution.value) return task.busy ? "Searching…" : "Browse the solutions";
  const last = total.value === undefined ? "" : ` of ${number(total.value)}`;
  return `${state.classes ? "Class" : "Solution"} ${number(solution.value.index + 1)}${last}`;
});
</script>

<template>
  <section class="card stack" aria-label="Solutions">
    <div class="row">
      <strong class="position" role="status">{{ position }}</strong>
      <button
        type="button"
        class="push"
        :disabled="wanted === undefined"
        aria-label="Previous solution"
        @click="update({ solution: wanted ? wanted - 1 : undefined })"
      >
        ←
      </button>
      <button
        type="button"
        :disabled="(wanted ?? -1) + 1 === total"
        aria-label="Next solution"
        @click="update({ solution: (wanted ?? -1) + 1 })"
      >
        →
      </button>
    </div>
    <label class="check">
      <input type="checkbox" :checked="state.classes" @change="update({ classes: !state.classes, solution: 0 })">
      One board per class
    </label>
    <TaskStatus :task="task" @retry="load" />
    <template v-if="solution && solution.images.length > 0">
      <p class="note">
        {{ solution.allImages ? "This class has" : "This class has at least" }}
        {{ counted(solution.images.length, "board") }}.
      </p>
      <div class="images">
        <BoardView
          v-for="(image, index) in solution.images"
          :key="index"
          :board="image"
          :label="`Image ${index + 1}`"
        />
      </div>
    </template>
  </section>
</template>

<style scoped>
.images {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(72px, 1fr));
  gap: 10px;
}
</style>
