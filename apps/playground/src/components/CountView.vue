<script setup lang="ts">
import { describeDuration } from "@puzzle-kit/core/internal";
import { computed, onMounted, shallowRef, useTemplateRef, watch } from "vue";
import { type CountProgress, type CountResult, countOn } from "../client/count.js";
import { countOnGpu, hasGpu } from "../client/gpu.js";
import type { Board } from "../protocol/board.js";
import type { Problem } from "../protocol/problem.js";
import { counted, methodName, number } from "../state/format.js";
import type { Guide } from "../state/guide.js";
import { overlay } from "../state/overlay.js";
import { useOwnResult } from "../state/own-result.js";
import { useSession } from "../state/session.js";
import BigNumber from "./BigNumber.vue";
import BoardView from "./BoardView.vue";
import RandomSolution from "./RandomSolution.vue";
import TaskStatus from "./TaskStatus.vue";

const props = defineProps<{ problem: Problem; board: Board }>();
const { state, update, useClient, useTask } = useSession();
const clients = Array.from({ length: navigator.hardwareConcurrency || 2 }, useClient);
const task = useTask(...clients);
// A link may open on a machine with no GPU, so the choice is no part of it.
const gpu = shallowRef(false);
const offersGpu = shallowRef(false);
hasGpu().then((has) => {
  offersGpu.value = has;
});

const inputs = () => [props.problem, state.classes, state.searchOnly, gpu.value];
const progress = useOwnResult<CountProgress>(inputs);
const result = useOwnResult<CountResult & { seconds: number }>(inputs);
const drawn = useOwnResult<Guide>(() => props.problem);
const marks = computed(() => props.problem.required.length + props.problem.forbidden.length);
/** A uniform draw counts again on one core, so it gets longer than the count took, up to what anyone would wait. */
const patienceMs = computed(() => 1000 * Math.min(20, 3 + Math.ceil(clients.length * (result.value?.seconds ?? 0))));

// The button that led here is gone, unless it was the toolbar's.
const card = useTemplateRef("card");
onMounted(() => {
  if (navigator.userActivation?.isActive && document.activeElement === document.body) card.value?.focus();
});

function count(): void {
  progress.value = undefined;
  result.value = undefined;
  task.run(async () => {
    const began = performance.now();
    const query = { problem: props.problem, classes: state.classes, searchOnly: state.searchOnly, gpu: gpu.value };
    const counts = await (gpu.value ? countOnGpu : countOn)(clients, query, (latest) => {
      progress.value = latest;
    });
    result.value = { ...counts, seconds: (performance.now() - began) / 1000 };
    // Each holds the tables of its counter, which can be large.
    for (const client of clients.slice(1)) client.close();
  });
}

watch([() => props.problem, () => state.classes, () => state.searchOnly, gpu], count, { immediate: true });
</script>

<template>
  <div class="split count">
    <section ref="card" class="card stack" aria-label="The count" tabindex="-1">
      <div role="status">
        <template v-if="result">
          <p class="headline"><BigNumber class="total" :value="result.total" /></p>
          <p class="unit">
            {{ result.total === 1n ? "solution" : "solutions" }}
            <template v-if="result.classes !== undefined"
              >in {{ counted(result.classes, "class", "classes") }}</template
            >
          </p>
          <p v-if="marks > 0" class="note">With your marks from Solve.</p>
        </template>
      </div>
      <template v-if="task.busy">
        <p>
          <strong class="figure percent">{{ (Math.floor(1000 * (progress?.fraction ?? 0)) / 10).toFixed(1) }}%</strong>
        </p>
        <progress aria-label="Progress of the count" :value="progress?.fraction ?? 0" />
        <p v-if="progress" class="note">
          {{
            progress.secondsLeft === undefined
              ? "Measuring the time left"
              : `About ${describeDuration(1000 * progress.secondsLeft)} left`
          }}
          · {{ number(progress.done) }} of {{ counted(progress.units, "unit") }} ·
          {{ progress.on }} · {{ methodName(progress.method) }}
        </p>
        <p v-else class="note">{{ gpu ? "Planning, and compiling shaders…" : "Planning…" }}</p>
      </template>
      <TaskStatus :task="task" @retry="count" />
      <dl v-if="result" class="facts">
        <div>
          <dt>Time</dt>
          <dd>{{ describeDuration(1000 * result.seconds) }}</dd>
        </div>
        <div>
          <dt>Work</dt>
          <dd>{{ counted(result.units, "unit") }} on {{ result.on }}</dd>
        </div>
        <div>
          <dt>Method</dt>
          <dd>{{ methodName(result.method) }}</dd>
        </div>
        <div v-if="result.symmetry">
          <dt>Group</dt>
          <dd>{{ result.symmetry }}</dd>
        </div>
      </dl>
      <label class="check">
        <input type="checkbox" :checked="state.classes" @change="update({ classes: !state.classes })">
        Count the classes too
      </label>
      <label class="check">
        <input type="checkbox" :checked="state.searchOnly" @change="update({ searchOnly: !state.searchOnly })">
        Use the general search, even if there is a faster method
      </label>
      <label v-if="offersGpu" class="check">
        <input v-model="gpu" type="checkbox">
        Count on the graphics card
      </label>
    </section>
    <div class="stack" :class="{ guided: drawn }">
      <BoardView
        :board="drawn?.board ?? board"
        :label="drawn?.title ?? 'The board being counted'"
        :highlights="{ suggested: drawn && overlay(board, drawn.board).suggested }"
      />
      <RandomSolution
        v-if="!result || result.total > 1n"
        :problem="problem"
        :is-shown="drawn !== undefined"
        :patience-ms="patienceMs"
        @draw="drawn = $event"
      />
    </div>
  </div>
</template>

<style scoped>
.card {
  --largest: clamp(40px, 6vw, 68px);
  padding: clamp(16px, 4vw, 24px);
  outline: none;
}
.headline {
  container-type: inline-size;
}
.percent {
  font-size: var(--largest);
}
.unit {
  font-size: 18px;
}
progress {
  width: 100%;
  height: 14px;
  accent-color: var(--vp-c-brand-1);
}
.facts {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 12px;
  padding-block: 16px;
  margin: 0;
  border-block: 1px solid var(--vp-c-divider);
}
dt {
  font-size: 12px;
  color: var(--vp-c-text-2);
}
dd {
  margin: 0;
  font-weight: 600;
}
</style>
