<script setup lang="ts">
import { computed, shallowRef, watch } from "vue";
import type { Reply } from "../protocol/methods.js";
import { SYMMETRY_MODES, type SymmetryMode, type TraceQuery } from "../protocol/watch.js";
import { counted } from "../state/format.js";
import { useSession } from "../state/session.js";
import TaskStatus from "./TaskStatus.vue";

const NAMES: Record<SymmetryMode, string> = { none: "No symmetry", mirror: "Mirror trick", all: "Whole group" };

const props = defineProps<{ query: TraceQuery }>();
const emit = defineEmits<{ length: [steps: number] }>();
const { update, useClient, useTask } = useSession();
const client = useClient();
const task = useTask(client);
const tallies = shallowRef<Partial<Record<SymmetryMode, Reply<"tally">>>>({});
const most = computed(() => Math.max(1, ...Object.values(tallies.value).map(({ nodes }) => nodes)));

function tally(): void {
  const { query } = props;
  tallies.value = {};
  task.run(async () => {
    for (const symmetry of new Set([query.symmetry, ...SYMMETRY_MODES])) {
      const result = await client.ask("tally", { ...query, symmetry });
      tallies.value = { ...tallies.value, [symmetry]: result };
    }
  });
}

watch([() => props.query.problem, () => props.query.rowByRow], tally, { immediate: true });
watch(
  () => tallies.value[props.query.symmetry]?.steps ?? 0,
  (steps) => emit("length", steps),
);

function nodesOf(mode: SymmetryMode): string {
  const result = tallies.value[mode];
  return result ? `${result.complete ? "" : "over "}${counted(result.nodes, "node")}` : "…";
}
</script>

<template>
  <div class="modes" role="group" aria-label="Symmetry">
    <button
      v-for="mode in SYMMETRY_MODES"
      :key="mode"
      type="button"
      :aria-pressed="query.symmetry === mode"
      @click="update({ symmetry: mode, step: 0 })"
    >
      {{ NAMES[mode] }}
      <span class="nodes">{{ nodesOf(mode) }}</span>
      <span class="bar" :style="{ width: tallies[mode]?.complete ? `${(100 * tallies[mode].nodes) / most}%` : 0 }" />
    </button>
  </div>
  <TaskStatus :task="task" @retry="tally" />
</template>

<style scoped>
.modes {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 8px;
}
.pk .modes button {
  display: flex;
  flex-direction: column;
  padding: 8px 10px 10px;
  font-size: 13px;
  text-align: left;
  white-space: normal;
}
.pk .modes button[aria-pressed="true"] {
  background: var(--vp-c-brand-soft);
  border-color: var(--vp-c-brand-1);
  box-shadow: inset 0 0 0 1px var(--vp-c-brand-1);
}
.nodes {
  font-size: 15px;
  font-weight: 700;
}
.bar {
  height: 4px;
  margin-top: 6px;
  background: var(--vp-c-brand-1);
  border-radius: 2px;
  transition: width 0.3s;
}
</style>
