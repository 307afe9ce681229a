<script setup lang="ts">
import { computed } from "vue";
import type { Problem } from "../protocol/problem.js";
import type { PuzzleInfo } from "../protocol/setup.js";
import type { Trial } from "../protocol/trial.js";
import { counted } from "../state/format.js";
import { instanceName, verdictOf } from "../write/words.js";
import BoardView from "./BoardView.vue";

const props = defineProps<{
  puzzle: PuzzleInfo;
  tried: Pick<Problem, "input" | "options">;
  trials: readonly Trial[];
}>();

const rows = computed(() => {
  const { puzzle, tried, trials } = props;
  const options = Object.entries(tried.options).map(([name, value]) => `${name} = ${value}`);
  return trials.map((trial, index) => {
    const instance = instanceName(tried.input, puzzle.examples, index, trial.instances);
    const name = `${puzzle.name} ${instance}${options.length > 0 ? ` with ${options.join(", ")}` : ""}`;
    return { ...trial, name, verdict: verdictOf(trial) };
  });
});
const decided = computed(() => rows.value.filter(({ verdict }) => verdict));
const untried = computed(() => (props.trials[0]?.instances ?? 0) - decided.value.length);
const notes = computed(() => new Set(props.trials.flatMap(({ notes }) => notes)));
const shown = computed(() => rows.value.findLast(({ board }) => board));
const caption = computed(
  () => `${shown.value?.best ? "The best solution found" : "A solution"} for ${shown.value?.name}`,
);
</script>

<template>
  <div v-if="decided.length > 0" role="status">
    <p v-for="({ name, verdict }, index) in decided" :key="index" class="outcome">
      <strong>{{ name }}</strong> {{ verdict }}
    </p>
    <p v-if="untried > 0" class="note">The input holds {{ counted(untried, "more puzzle") }}.</p>
  </div>
  <p v-for="note in notes" :key="note" class="note">{{ note }}</p>
  <figure v-if="shown?.board">
    <BoardView :board="shown.board" :label="caption" />
    <figcaption class="note">{{ caption }}.</figcaption>
  </figure>
</template>

<style scoped>
figure {
  display: grid;
  grid-template-columns: minmax(0, 340px);
  gap: 6px;
  margin: 0;
}
</style>
