<script setup lang="ts">
import { computed, shallowRef, watch } from "vue";
import type { Problem } from "../protocol/problem.js";
import type { Branch, TraceQuery } from "../protocol/watch.js";
import { counted, number } from "../state/format.js";
import { SPEEDS, usePlayer } from "../state/player.js";
import { useSession } from "../state/session.js";
import BoardView from "./BoardView.vue";
import SaveSvg from "./SaveSvg.vue";
import SearchTree from "./SearchTree.vue";
import SymmetrySwitch from "./SymmetrySwitch.vue";
import TaskStatus from "./TaskStatus.vue";

const props = defineProps<{ problem: Problem }>();
const session = useSession();
const { state, update } = session;
const query = computed(
  (): TraceQuery => ({ problem: props.problem, symmetry: state.symmetry, rowByRow: state.rowByRow }),
);
const { frame, wanted, speed, playing, loading, seek, restart, play, pause } = usePlayer(session, query);

const length = shallowRef(0);
const pointedBranch = shallowRef<Branch>();
const pointedPlace = shallowRef<number>();
const causeOf = (place: number | undefined) => frame.value?.causes.find((cause) => cause.place === place);
const cause = computed(() => causeOf(pointedPlace.value));
const highlights = computed(() => {
  const focus = pointedBranch.value?.places ?? frame.value?.focus;
  const consequences = frame.value?.causes.filter(({ branch }) => branch === pointedBranch.value?.step);
  return { focus, involved: consequences?.map(({ place }) => place) };
});

watch(query, () => restart(state.step), { immediate: true });
watch(wanted, (step) => update({ step }));
watch(
  () => state.step,
  (step) => step !== wanted.value && seek(step),
);

function goToCause(place: number): void {
  const step = causeOf(place)?.step;
  if (step !== undefined) seek(step);
}
</script>

<template>
  <TaskStatus :task="loading" @retry="restart(0)" />
  <p v-if="!frame && loading.busy" class="note">Replaying the search…</p>
  <div v-if="frame" class="split even">
    <div class="stack">
      <BoardView
        :board="frame.board"
        label="The board during the search"
        :highlights="highlights"
        interactive
        @activate="goToCause"
        @point="pointedPlace = $event"
      />
      <div class="row transport">
        <button type="button" aria-label="Rewind" title="Rewind" @click="seek(0)">⇤</button>
        <button type="button" aria-label="Step back" title="Step back" @click="seek(wanted - 1)">←</button>
        <button type="button" class="primary" @click="playing.busy ? pause() : play()">
          {{ playing.busy ? "Pause" : "Play" }}
        </button>
        <button type="button" aria-label="Step forward" title="Step forward" @click="seek(wanted + 1)">→</button>
        <select v-model="speed" aria-label="Speed" class="push">
          <option v-for="one in SPEEDS" :key="one.name" :value="one">{{ one.name }}</option>
        </select>
      </div>
      <input
        type="range"
        aria-label="Step"
        :max="Math.max(length, wanted)"
        :value="wanted"
        @input="seek(($event.target as HTMLInputElement).valueAsNumber)"
      >
      <p
        class="message narration"
        :class="{ good: frame.type === 'solution', bad: frame.type === 'fail' }"
        :aria-live="playing.busy ? 'off' : 'polite'"
      >
        {{ cause?.text ?? pointedBranch?.text ?? frame.text }}
      </p>
      <div class="row">
        <p class="note totals">
          Step {{ number(frame.step) }} · {{ counted(frame.nodes, "node") }} ·
          {{ counted(frame.solutions, "solution") }}
        </p>
        <SaveSvg class="push" :board="frame.board" />
      </div>
    </div>
    <div class="stack">
      <SymmetrySwitch :query="query" @length="length = $event" />
      <SearchTree :levels="frame.levels" :linked="cause?.branch" @seek="seek" @point="pointedBranch = $event" />
      <label class="check">
        <input type="checkbox" :checked="state.rowByRow" @change="update({ rowByRow: !state.rowByRow, step: 0 })">
        Row by row, as in a textbook
      </label>
    </div>
  </div>
</template>

<style scoped>
.transport .primary {
  min-width: 84px;
}
.narration {
  min-height: calc(2lh + 20px);
}
.totals {
  font-variant-numeric: tabular-nums;
}
</style>
