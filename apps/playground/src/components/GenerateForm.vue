<script setup lang="ts">
import type { Difficulty } from "@puzzle-kit/core";
import { shallowRef, watch } from "vue";
import { FRESH, useSession } from "../state/session.js";
import TaskStatus from "./TaskStatus.vue";

const DIFFICULTIES: readonly Difficulty[] = ["easy", "medium", "hard", "expert"];

const props = defineProps<{ side: number | undefined }>();
const { problem, update, useClient, useTask } = useSession();
const client = useClient();
const task = useTask(client);
const size = shallowRef(props.side ?? 9);
const difficulty = shallowRef<Difficulty>();
const made = shallowRef<{ input: string; difficulty: string }>();

watch(
  () => props.side,
  (side) => {
    size.value = side ?? size.value;
  },
);

function generate(): void {
  task.run(async () => {
    if (!problem.value) return;
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    const request = { problem: problem.value, size: size.value, seed, difficulty: difficulty.value };
    made.value = await client.ask("generate", request);
    update({ ...FRESH, input: made.value.input, instance: 0 });
  });
}
</script>

<template>
  <form class="generate" @submit.prevent="generate">
    <label class="field"><span>New size</span><input v-model.number="size" type="number" min="1" required></label>
    <label class="field">
      <span>Difficulty</span>
      <select v-model="difficulty">
        <option :value="undefined">any</option>
        <option v-for="one in DIFFICULTIES" :key="one">{{ one }}</option>
      </select>
    </label>
    <button type="submit">{{ task.busy ? "Generating…" : "Generate" }}</button>
    <TaskStatus :task="task" @retry="generate" />
    <p v-if="made && made.input === problem?.input && !task.busy" class="note" role="status">
      A new {{ made.difficulty }} puzzle.
    </p>
  </form>
</template>

<style scoped>
.generate {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 10px;
}
.generate > :not(label) {
  grid-column: 1 / -1;
}
</style>
