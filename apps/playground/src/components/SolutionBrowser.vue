<script setup lang="ts">
import { computed, watch } from "vue";
import type { Reply } from "../protocol/methods.js";
import type { Problem } from "../protocol/problem.js";
import { counted, number } from "../state/format.js";
import type { Guide } from "../state/guide.js";
import { useOwnResult } from "../state/own-result.js";
import { useSession } from "../state/session.js";
import BoardView from "./BoardView.vue";
import TaskStatus from "./TaskStatus.vue";

/** A link holds a position of up to 15 digits. */
const FURTHEST = 999_999_999_999_999n;

const props = defineProps<{
  problem: Problem;
  /** The number of solutions, where that is known. */
  solutions: bigint | undefined;
  /** Shows the first solution unasked, for a board that has nothing to show while it is empty. */
  unprompted: boolean;
}>();
const emit = defineEmits<{ browse: [solution: Guide | undefined] }>();
const { state, update, useClient, useTask } = useSession();
const [client, counter] = [useClient(), useClient()];
const task = useTask(client);
const counting = useTask(counter);
const inputs = () => [props.problem, state.classes];
const solution = useOwnResult<Reply<"solution">>(inputs);
/** The list's length, from a count of the classes or from browsing to its end. */
const length = useOwnResult<bigint>(inputs);
const total = computed(() => length.value ?? (state.classes ? undefined : props.solutions));
const furthest = computed(() => (total.value !== undefined && total.value < FURTHEST ? total.value : FURTHEST));
const wanted = computed(() => state.solution ?? (props.unprompted ? 0 : undefined));
const noun = computed(() => (state.classes ? "Class" : "Solution"));

function take(found: Reply<"solution">): void {
  solution.value = found;
  emit("browse", found && { ...found, title: `${noun.value} ${number(found.index + 1)}` });
}

function load(): void {
  const index = wanted.value;
  if (index === undefined) {
    take(undefined);
    task.run();
    return;
  }
  task.run(async () => {
    const found = await client.ask("solution", { problem: props.problem, index, classes: state.classes });
    take(found);
    if (found?.index === index) return;
    length.value = BigInt(found ? found.index + 1 : 0);
    update({ solution: found?.index });
  });
}

async function countClasses(): Promise<void> {
  const classes = await counter.ask("classes", props.problem);
  length.value ??= classes;
}

function jump(event: Event): void {
  const form = event.target as HTMLFormElement;
  update({ solution: Number(new FormData(form).get("position")) - 1 });
  form.reset();
}

watch([() => props.problem, () => state.classes, wanted], load, { immediate: true });
watch([() => props.problem, () => state.classes], () => counting.run(state.classes ? countClasses : undefined), {
  immediate: true,
});

const position = computed(() => {
  if (total.value === 0n) return "There is none";
  if (!solution.value) return task.busy ? "Searching…" : "Browse the solutions";
  const last = total.value === undefined || total.value > FURTHEST ? "" : ` of ${number(total.value)}`;
  return `${noun.value} ${number(solution.value.index + 1)}${last}`;
});
</script>

<template>
  <section class="card stack" aria-label="Solutions">
    <div class="row">
      <strong class="position" role="status">{{ position }}</strong>
      <div class="row push">
        <button
          type="button"
          :disabled="wanted === undefined || (unprompted && wanted === 0)"
          aria-label="Previous solution"
          @click="update({ solution: wanted ? wanted - 1 : undefined })"
        >
          ←
        </button>
        <button
          type="button"
          :disabled="(wanted ?? -1) + 1 >= furthest"
          aria-label="Next solution"
          @click="update({ solution: (wanted ?? -1) + 1 })"
        >
          →
        </button>
      </div>
    </div>
    <template v-if="total === undefined || total > 1n || state.classes">
      <form class="row" @submit.prevent="jump">
        <label class="row jump">
          Go to {{ noun.toLowerCase() }}
          <input type="number" name="position" required min="1" :max="String(furthest)" inputmode="numeric">
        </label>
        <button type="submit">Go</button>
      </form>
      <slot />
    </template>
    <label class="check">
      <input type="checkbox" :checked="state.classes" @change="update({ classes: !state.classes, solution: 0 })">
      One board per class
    </label>
    <TaskStatus :task="task" @retry="load" />
    <p v-if="state.classes && total && solutions" class="note classes">
      Symmetry sorts the {{ counted(solutions, "solution") }} into {{ counted(total, "class", "classes") }}.
    </p>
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
.position {
  overflow-wrap: normal;
}
.jump input {
  width: 5.5em;
  font-size: 16px;
  line-height: 22px;
}
.images {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(72px, 1fr));
  gap: 10px;
}
</style>
