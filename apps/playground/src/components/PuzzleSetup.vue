<script setup lang="ts">
import { computed, shallowRef, watch } from "vue";
import { clip } from "../protocol/limits.js";
import type { Reply } from "../protocol/methods.js";
import { useSession } from "../state/session.js";
import type { SetupControls } from "../state/setup.js";
import { setupKey } from "../state/work.js";
import GenerateForm from "./GenerateForm.vue";
import InputBox from "./InputBox.vue";
import OptionField from "./OptionField.vue";

const props = defineProps<{
  shown: Reply<"show"> | undefined;
  change: SetupControls["change"];
  editsOf: SetupControls["editsOf"];
}>();
const { state, name, puzzle, problem, awaited } = useSession();
const roomy = matchMedia("(min-width: 1100px)").matches;
/** On a small screen the rest is folded away, to leave room for the board. A link's seed shows its progress there. */
const isOpen = shallowRef(roomy || awaited.value !== undefined);
watch(awaited, (recipe) => {
  isOpen.value = roomy || recipe !== undefined;
});

const examples = computed(() =>
  (puzzle.value?.named ?? []).map(({ name, input, options }) => ({
    name,
    setup: { input, options: Object.fromEntries(options), instance: 0 },
  })),
);
const example = computed(() => {
  const now = problem.value;
  if (!now || now.strokes.length > 0) return -1;
  return examples.value.findIndex(({ setup }) => setupKey({ ...now, ...setup }) === setupKey({ ...now, instance: 0 }));
});
const folded = computed(() => {
  const hasOptions = Boolean(puzzle.value?.options.length);
  if (puzzle.value?.generates) return hasOptions ? "New puzzles and options" : "New puzzles";
  return hasOptions ? "Options" : "About this puzzle";
});
/** Shown while they are folded away, since they change the answer. */
const inForce = computed(() =>
  clip(
    Object.entries(state.options)
      .map(([option, value]) => `${option}: ${value}`)
      .join(", "),
    40,
  ),
);

function setOption(option: string, value: string | undefined): void {
  const { [option]: _, ...others } = state.options;
  props.change({ options: value === undefined ? others : { ...others, [option]: value }, strokes: state.strokes });
}

const chosen = (event: Event): number => Number((event.target as HTMLSelectElement).value);
</script>

<template>
  <section v-if="puzzle" class="card setup" aria-label="The puzzle">
    <p v-if="roomy" class="note wide">{{ puzzle.description }}</p>
    <label class="field" :class="{ wide: isOpen }">
      <span>Example</span>
      <select :value="example" @change="change(examples[chosen($event)].setup)">
        <option :value="-1" disabled>{{ state.recipe ? "Generated" : "Your own" }}</option>
        <option v-for="(one, index) in examples" :key="index" :value="index">{{ one.name }}</option>
      </select>
    </label>
    <InputBox :class="{ wide: isOpen }" :tall="roomy || isOpen" @enter="change({ input: $event, instance: 0 }, true)" />
    <p v-if="state.strokes.length > 0 && !puzzle.writes" class="note wide">
      This text lacks your painting. Share gives a link that has it.
    </p>
    <label v-if="shown && shown.instances > 1" class="field wide">
      <span>Instance</span>
      <select :value="state.instance" @change="change({ instance: chosen($event) })">
        <option v-for="index in shown.instances" :key="index" :value="index - 1">
          {{ index }} of {{ shown.instances }}
        </option>
      </select>
    </label>
    <p v-for="(note, index) in shown?.notes" :key="index" class="note wide">{{ note }}</p>
    <details
      v-if="puzzle.options.length > 0 || puzzle.generates || !roomy"
      class="wide"
      :open="isOpen"
      @toggle="isOpen = ($event.target as HTMLDetailsElement).open"
    >
      <summary>
        {{ folded }}
        <span v-if="inForce && !roomy" class="note">({{ inForce }})</span>
      </summary>
      <div class="stack">
        <p v-if="!roomy" class="note">{{ puzzle.description }}</p>
        <GenerateForm v-if="puzzle.generates" :key="name" :edits-of="editsOf" />
        <OptionField
          v-for="option in puzzle.options"
          :key="`${name} ${option.name}`"
          :option="option"
          :value="state.options[option.name]"
          @change="setOption(option.name, $event)"
        />
      </div>
    </details>
  </section>
</template>

<style scoped>
.setup {
  display: grid;
  grid-template-columns: minmax(0, 4fr) minmax(0, 5fr);
  gap: 10px;
  align-items: end;
}
.wide {
  grid-column: 1 / -1;
}
details .stack {
  margin-top: 8px;
}
@media (max-width: 520px) {
  .pk .setup {
    gap: 6px 8px;
    padding: 8px 10px;
  }
}
@media (min-width: 1100px) {
  .setup {
    grid-template-columns: minmax(0, 1fr);
    gap: 14px;
  }
}
</style>
