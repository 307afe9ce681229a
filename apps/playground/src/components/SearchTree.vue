<script setup lang="ts">
import { computed, onMounted, onScopeDispose, shallowRef, useTemplateRef, watch } from "vue";
import type { Reply } from "../protocol/methods.js";
import type { Branch } from "../protocol/watch.js";
import { layOutTree } from "../state/tree.js";

/** `linked` is the branch that decided the cell at which the reader is pointing. */
const props = defineProps<{ levels: Reply<"frame">["levels"]; linked: number | undefined }>();
const emit = defineEmits<{ seek: [step: number]; point: [branch: Branch | undefined] }>();

const compact = new Intl.NumberFormat("en", { notation: "compact" });
const pane = useTemplateRef("pane");
const available = shallowRef(300);
const tree = computed(() => layOutTree(props.levels, available.value));

const observer = new ResizeObserver(([{ contentRect }]) => {
  available.value = Math.floor(contentRect.width);
});
onMounted(() => pane.value && observer.observe(pane.value));
onScopeDispose(() => observer.disconnect());

watch(
  tree,
  ({ current }) => {
    pane.value?.scrollTo(current.x - available.value / 2, current.y + 48 - pane.value.clientHeight);
    emit("point", undefined);
  },
  { flush: "post" },
);

const at = ({ x, y }: { x: number; y: number }) => ({ left: `${x}px`, top: `${y}px` });
</script>

<template>
  <div class="card tree">
    <section ref="pane" class="tree-pane" aria-label="Search tree">
      <div class="tree-canvas" :style="{ width: `${tree.width}px`, height: `${tree.height}px` }">
        <svg :width="tree.width" :height="tree.height" aria-hidden="true">
          <path v-for="{ branch, edge } in tree.nodes" :key="branch.step" :class="branch.state" :d="edge" />
          <circle :cx="tree.root.x" :cy="tree.root.y" r="6" />
        </svg>
        <span v-for="more in tree.elided" :key="more.y" class="elided" :style="at(more)"
          >+{{ compact.format(more.count) }}</span
        >
        <button
          v-for="node in tree.nodes"
          :key="node.branch.step"
          type="button"
          class="branch"
          :class="[node.branch.state, { linked: node.branch.step === linked }]"
          :style="at(node)"
          :title="node.label"
          :data-fold="
            node.branch.state === 'solved'
              ? `✓${compact.format(node.branch.solutions)}`
              : `×${compact.format(node.branch.nodes)}`
          "
          @click="emit('seek', node.branch.state === 'solved' ? (node.branch.firstSolution ?? 0) : node.branch.step)"
          @pointermove="emit('point', { ...node.branch, text: node.label })"
          @focus="emit('point', { ...node.branch, text: node.label })"
          @pointerleave="emit('point', undefined)"
          @blur="emit('point', undefined)"
        >
          {{ node.branch.label }}
        </button>
      </div>
      <p v-if="levels.length === 0" class="note empty">Press Play, and the search tree grows here.</p>
    </section>
    <ul class="legend">
      <li class="open">current path</li>
      <li class="failed">× nodes that failed</li>
      <li class="solved">✓ solutions</li>
      <li class="skipped">skipped by symmetry</li>
    </ul>
  </div>
</template>
