<script setup lang="ts">
import { computed, watch } from "vue";
import type { Reply } from "../protocol/methods.js";
import { MOST_NODES, SYMMETRY_MODES, type SymmetryMode, type TraceQuery } from "../protocol/watch.js";
import { counted, number } from "../state/format.js";
import { useResult } from "../state/result.js";
import { useSession } from "../state/session.js";
import TaskStatus from "./TaskStatus.vue";

type Tally = Reply<"tally">;

const NAMES: Record<SymmetryMode, string> = { none: "No symmetry", mirror: "Mirror trick", all: "Whole group" };
const rounded = new Intl.NumberFormat("en", { maximumSignificantDigits: 2 });
const inWords = new Intl.NumberFormat("en", {
  maximumSignificantDigits: 2,
  notation: "compact",
  compactDisplay: "long",
});

/** `quiet` is for when the view already shows a fault, which the tally would only repeat. */
const props = defineProps<{ query: TraceQuery; quiet: boolean }>();
const emit = defineEmits<{ tally: [tally: Tally | undefined] }>();
const { update, approved, useClient, useTask } = useSession();
const client = useClient();
const task = useTask(client);
const inputs = (): string => JSON.stringify([props.query.problem, props.query.rowByRow, approved.value?.code]);
const tallies = useResult<Partial<Record<SymmetryMode, Tally>>>(inputs);
const known = computed(() => Object.values(tallies.value ?? {}));
const own = computed(() => tallies.value?.[props.query.symmetry]);

function tally(): void {
  const { query } = props;
  const asked = inputs();
  task.run(async () => {
    for (const symmetry of new Set([query.symmetry, ...SYMMETRY_MODES])) {
      const result = await client.ask("tally", { ...query, symmetry });
      if (asked !== inputs()) return;
      tallies.value = { ...tallies.value, [symmetry]: result };
    }
  });
}

watch(inputs, tally, { immediate: true });
watch(own, (value) => emit("tally", value), { flush: "sync" });

function nodesOf(mode: SymmetryMode): string {
  const result = tallies.value?.[mode];
  if (!result) return "…";
  const { nodes, exact } = result;
  if (exact) return counted(nodes, "node");
  if (nodes < 1e15) return `about ${(nodes < 1e6 ? rounded : inWords).format(nodes)} nodes`;
  const [lead, power] = nodes.toExponential(0).split("e+");
  const raised = power.replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]);
  return nodes < MOST_NODES ? `about ${lead}×10${raised} nodes` : `over 10${raised} nodes`;
}

function shareOf(mode: SymmetryMode): string {
  const most = Math.max(1, ...known.value.map(({ nodes }) => nodes));
  return `${(100 * (tallies.value?.[mode]?.nodes ?? 0)) / most}%`;
}

const explanation = computed(() => {
  const { symmetry } = props.query;
  const symmetries = own.value?.symmetries;
  if (symmetry === "none") return "Every branch is searched, and each is one node.";
  if (symmetries === 1n && tallies.value?.all?.symmetries === 1n)
    return "The puzzle declares no symmetry that holds on this board, so nothing is skipped.";
  if (symmetries === 1n) return "The puzzle’s first symmetry does not hold on this board, so nothing is skipped.";
  const used =
    symmetry === "mirror"
      ? "the puzzle’s first symmetry alone"
      : `${symmetries ? number(symmetries) : "all the"} symmetries`;
  return `Uses ${used}. What a symmetry turns a branch into is its image, which is counted but not searched.`;
});
</script>

<template>
  <div class="modes" role="group" aria-label="Symmetry">
    <button
      v-for="mode in SYMMETRY_MODES"
      :key="mode"
      type="button"
      :aria-pressed="query.symmetry === mode"
      @click="query.symmetry !== mode && update({ symmetry: mode, step: 0 })"
    >
      {{ NAMES[mode] }}
      <span class="nodes">{{ nodesOf(mode) }}</span>
      <span class="bar" :style="{ width: shareOf(mode) }" />
    </button>
  </div>
  <p class="note mode-note">
    {{ explanation }}
    <template v-if="known.some(({ exact }) => !exact)"
      >“About” marks an estimate of the whole tree, from a sample.</template
    >
  </p>
  <TaskStatus v-if="!quiet" :task="task" @retry="tally" />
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
  line-height: 1.3;
  margin-bottom: auto;
}
.bar {
  height: 4px;
  margin-top: 6px;
  background: var(--vp-c-brand-1);
  border-radius: 2px;
  transition: width 0.3s;
}
@media (max-width: 520px) {
  .pk .modes button {
    padding-inline: 7px;
    font-size: 12px;
  }
  .nodes {
    font-size: 13px;
  }
}
</style>
