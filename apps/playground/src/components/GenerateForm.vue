<script setup lang="ts">
import { computed, shallowRef, watch } from "vue";
import { DIFFICULTIES, type Recipe } from "../protocol/setup.js";
import { counted } from "../state/format.js";
import { useResult } from "../state/result.js";
import { FRESH, useSession } from "../state/session.js";
import type { SetupControls } from "../state/setup.js";
import { setupKey } from "../state/work.js";
import TaskStatus from "./TaskStatus.vue";

const props = defineProps<{ editsOf: SetupControls["editsOf"] }>();
const { state, name, awaited, update, complete, useClient, useTask } = useSession();
const client = useClient();
const task = useTask(client);
const attempts = shallowRef(0);
const board = () => [setupKey(state), state.strokes];
const grade = useResult<string>(board);

/** What the reader has asked for. A field that they have left alone shows what made the puzzle on the board. */
const asked = shallowRef<{ seed?: string; size?: string; difficulty?: string }>({});
const running = shallowRef<Recipe>();
const fields = computed(() => {
  const { seed = "", size = "", difficulty = "" } = (task.busy ? running.value : state.recipe) ?? {};
  return { seed, size: String(size), difficulty, ...asked.value };
});

function ask(field: keyof typeof asked.value, { target }: Event): void {
  asked.value = { ...asked.value, [field]: (target as HTMLInputElement).value };
}

function make(recipe: Recipe): void {
  running.value = recipe;
  attempts.value = 0;
  task.run(async () => {
    const made = await client.ask("generate", { ...recipe, puzzle: name.value, options: state.options }, (count) => {
      attempts.value = Number(count);
    });
    const changes = { input: made.input, recipe: { ...recipe, size: made.size } };
    if (recipe === awaited.value) complete(changes);
    else if (made.input === state.input && state.strokes.length === 0) update(changes);
    else update({ ...FRESH, ...props.editsOf({ ...state, ...changes, instance: 0 }), ...changes, instance: 0 });
    grade.value = made.difficulty;
  });
}

function generate(): void {
  const { seed: typed, ...others } = asked.value;
  const seed = typed?.trim() || String(crypto.getRandomValues(new Uint32Array(1))[0] % 1_000_000);
  if (!typed?.trim()) asked.value = others;
  const { size, difficulty } = fields.value;
  make({ seed, size: size ? Number(size) : undefined, difficulty: DIFFICULTIES.find((one) => one === difficulty) });
}

// What is being made, and why it could not be, belong to the board and options that it was asked from.
watch([() => JSON.stringify(board()), awaited], () => (awaited.value ? make(awaited.value) : task.run()), {
  immediate: true,
});
watch(
  () => state.recipe,
  (recipe) => {
    if (recipe && recipe.seed !== running.value?.seed) asked.value = {};
  },
);
</script>

<template>
  <form class="generate" @submit.prevent="generate">
    <label class="field">
      <span>New size</span>
      <input
        :value="fields.size"
        type="text"
        inputmode="numeric"
        pattern="[1-9][0-9]*"
        title="A whole number"
        placeholder="usual"
        @input="ask('size', $event)"
      >
    </label>
    <label class="field">
      <span>Difficulty</span>
      <select :value="fields.difficulty" @change="ask('difficulty', $event)">
        <option value="">any</option>
        <option v-for="one in DIFFICULTIES" :key="one">{{ one }}</option>
      </select>
    </label>
    <label class="field">
      <span>Seed</span>
      <input
        :value="fields.seed"
        type="text"
        placeholder="random"
        title="Type a seed to repeat its puzzle. Otherwise each puzzle gets a new one."
        spellcheck="false"
        autocapitalize="off"
        @input="ask('seed', $event)"
      >
    </label>
    <button type="submit">Generate</button>
    <p v-if="task.busy" class="note row">
      <span role="status">Generating…</span>
      <span v-if="attempts > 0">{{ counted(attempts, "attempt") }}</span>
      <button type="button" class="quiet push" @click="task.stop()">Cancel</button>
    </p>
    <p v-else-if="grade && !task.fault && !task.stopped" class="note made" role="status">
      A new {{ grade }} puzzle, from seed {{ state.recipe?.seed }}.
    </p>
    <TaskStatus :task="task" @retry="running && make(running)" />
  </form>
</template>

<style scoped>
.generate {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 10px;
  align-items: end;
}
.generate > :not(label, button) {
  grid-column: 1 / -1;
}
</style>
