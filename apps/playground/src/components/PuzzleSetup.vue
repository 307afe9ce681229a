<script setup lang="ts">
import { computed, onScopeDispose, shallowRef, watch } from "vue";
import { clip } from "../protocol/limits.js";
import type { Reply } from "../protocol/methods.js";
import { EDITOR } from "../protocol/problem.js";
import { FRESH, useSession } from "../state/session.js";
import GenerateForm from "./GenerateForm.vue";
import OptionField from "./OptionField.vue";

const TYPING_MS = 250;

defineProps<{ shown: Reply<"show"> | undefined }>();
const { state, update, builtIn, approved, name, puzzle, problem } = useSession();

const offered = computed(() => [
  ...builtIn.value.map((info) => ({ id: info.name, label: info.name })),
  ...(approved.value ? [{ id: EDITOR, label: `${clip(approved.value.puzzle.name, 24)} (yours)` }] : []),
]);
const roomy = matchMedia("(min-width: 1100px)").matches;
const typed = shallowRef("");
let timer: ReturnType<typeof setTimeout> | undefined;

watch(
  [name, () => problem.value?.input],
  ([, input]) => {
    clearTimeout(timer);
    typed.value = input ?? "";
  },
  { immediate: true },
);
onScopeDispose(() => clearTimeout(timer));

const setInput = (input: string | undefined) => update({ ...FRESH, input, instance: 0 });

function type(event: Event): void {
  typed.value = (event.target as HTMLTextAreaElement).value;
  clearTimeout(timer);
  timer = setTimeout(() => setInput(typed.value), TYPING_MS);
}

function setOption(option: string, value: string | undefined): void {
  const { [option]: _, ...others } = state.options;
  update({ ...FRESH, options: value === undefined ? others : { ...others, [option]: value } });
}

const chosen = (event: Event) => (event.target as HTMLSelectElement).value;
</script>

<template>
  <section class="card setup" aria-label="The puzzle">
    <label class="field">
      <span>Puzzle</span>
      <select
        :value="name"
        @change="update({ ...FRESH, puzzle: chosen($event), input: undefined, options: {}, instance: 0 })"
      >
        <option v-for="{ id, label } in offered" :key="id" :value="id">{{ label }}</option>
      </select>
    </label>
    <template v-if="puzzle">
      <p v-if="roomy" class="note wide">{{ puzzle.description }}</p>
      <label class="field">
        <span>Example</span>
        <select :value="puzzle.examples.indexOf(typed)" @change="setInput(puzzle.examples[Number(chosen($event))])">
          <option :value="-1" disabled>Your own</option>
          <option v-for="(example, index) in puzzle.examples" :key="index" :value="index">
            {{ clip(example.trim().replaceAll("\n", " / "), 26) }}
          </option>
        </select>
      </label>
      <label class="field wide">
        <span>Size, or a pasted puzzle</span>
        <textarea
          :value="typed"
          :rows="Math.min(roomy ? 10 : 2, Math.max(typed.split('\n', 10).length, typed.length > 26 ? 3 : 1))"
          :wrap="typed.includes('\n') ? 'off' : 'soft'"
          spellcheck="false"
          autocapitalize="off"
          @input="type"
        />
      </label>
      <label v-if="shown && shown.instances > 1" class="field wide">
        <span>Instance</span>
        <select :value="state.instance" @change="update({ ...FRESH, instance: Number(chosen($event)) })">
          <option v-for="index in shown.instances" :key="index" :value="index - 1">
            {{ index }} of {{ shown.instances }}
          </option>
        </select>
      </label>
      <p v-for="(note, index) in shown?.notes" :key="index" class="note wide">{{ note }}</p>
      <details v-if="puzzle.options.length > 0 || puzzle.generates || !roomy" class="wide" :open="roomy">
        <summary>{{ puzzle.generates ? "New puzzles and options" : "Options" }}</summary>
        <div class="stack">
          <p v-if="!roomy" class="note">{{ puzzle.description }}</p>
          <GenerateForm
            v-if="puzzle.generates"
            :key="name"
            :side="shown?.board.kind === 'grid' ? shown.board.height : undefined"
          />
          <OptionField
            v-for="option in puzzle.options"
            :key="`${name} ${option.name}`"
            :option="option"
            :value="state.options[option.name]"
            @change="setOption(option.name, $event)"
          />
        </div>
      </details>
    </template>
  </section>
</template>

<style scoped>
.setup {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 10px;
}
.wide {
  grid-column: 1 / -1;
}
details .stack {
  margin-top: 8px;
}
@media (min-width: 1100px) {
  .setup {
    grid-template-columns: minmax(0, 1fr);
    gap: 14px;
  }
}
</style>
