<script setup lang="ts">
import { computed, onMounted, onScopeDispose, shallowRef, useTemplateRef, watch } from "vue";
import type { Address, Branch, Pages, Tree } from "../protocol/watch.js";
import { briefly, type Item, layOutTree, type Placed } from "../state/tree.js";

const NO_BRANCHES: Record<Tree["outlook"], string> = {
  guesses: "Press Play. The tree grows here from the first guess.",
  solved: "This puzzle is solved without guessing, so its tree has no branches.",
  impossible: "This puzzle fails before any guess, so its tree has no branches.",
};
const MOVES: Record<string, readonly [down: number, across: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

/** `linked` is the branch that the narration is about. */
const props = defineProps<{ tree: Tree; solutions: bigint; linked: Address | undefined }>();
const emit = defineEmits<{
  pick: [branch: Branch, depth: number];
  turn: [pages: Pages];
  point: [item: Item | undefined];
}>();

const pane = useTemplateRef("pane");
const available = shallowRef(300);
const layout = computed(() => layOutTree(props.tree, available.value));
const items = computed(() => layout.value.rows.flat());
/** The current path's are drawn last, since siblings' edges begin alike. */
const edges = computed(() => items.value.toSorted((a, b) => Number(a.isCurrent) - Number(b.isCurrent)));
/** The one button that Tab stops at. The arrow keys lead to the others. */
const visited = shallowRef<string>();
const cursor = computed(() => items.value.find(({ key }) => key === visited.value) ?? items.value[0]);
/** The button that was pressed for the tree that comes next. */
let pressed: Placed | undefined;

const observer = new ResizeObserver(([{ contentRect }]) => {
  available.value = Math.floor(contentRect.width);
});
onMounted(() => pane.value && observer.observe(pane.value));
onScopeDispose(() => observer.disconnect());

watch(
  layout,
  ({ rows, left, height }) => {
    const row = pressed && (rows.find(([{ depth }]) => depth === pressed?.depth) ?? rows[0]);
    // A button that turns to the last page goes with it, and must not take the focus along.
    const target = row?.find(({ key }) => key === pressed?.key) ?? row?.find(({ branch }) => branch) ?? row?.[0];
    pane.value?.scrollTo(left, target ? target.y - pane.value.clientHeight / 3 : height);
    if (target) focus(target);
    pressed = undefined;
  },
  { flush: "post" },
);

function focus({ key }: Placed): void {
  pane.value?.querySelector<HTMLElement>(`[data-key="${key}"]`)?.focus();
}

function press(item: Placed): void {
  pressed = item;
  if (item.branch) emit("pick", item.branch, item.depth);
  else if (item.pages) emit("turn", item.pages);
}

function move(from: Placed, event: KeyboardEvent): void {
  const step = MOVES[event.key];
  if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const [down, across] = step;
  const { rows } = layout.value;
  const row = rows[rows.findIndex((each) => each.includes(from)) + down];
  if (!row) return;
  const slot = down === 0 ? row.indexOf(from) + across : row.findIndex(({ isCurrent }) => isCurrent);
  focus(row[Math.max(0, Math.min(row.length - 1, slot))]);
}

function onFocus(item: Placed): void {
  visited.value = item.key;
  emit("point", item);
}

const isLinked = ({ depth, branch }: Placed): boolean =>
  depth === props.linked?.depth && branch?.index === props.linked.index;
const classesOf = ({ branch, isCurrent }: Placed) => [branch?.state ?? "elided", { current: isCurrent }];
const at = ({ x, y }: { x: number; y: number }) => ({ left: `${x}px`, top: `${y}px` });
</script>

<template>
  <div class="card tree">
    <section ref="pane" class="tree-pane" aria-label="Search tree">
      <p v-if="items.length === 0" class="note empty">{{ NO_BRANCHES[tree.outlook] }}</p>
      <div v-else class="tree-canvas" :style="{ width: `${layout.width}px`, height: `${layout.height}px` }">
        <svg :width="layout.width" :height="layout.height" aria-hidden="true">
          <path v-for="item in edges" :key="item.key" :class="classesOf(item)" :d="item.edge" />
        </svg>
        <span class="root" :style="at(layout.root)">✓{{ briefly(solutions) }}</span>
        <button
          v-for="item in items"
          :key="item.key"
          type="button"
          :class="[item.branch ? 'branch' : 'pager', classesOf(item), { linked: isLinked(item) }]"
          :style="{ ...at(item), width: `${item.width}px` }"
          :tabindex="item === cursor ? 0 : -1"
          :aria-label="`${item.label}: ${item.text}`"
          :aria-current="item.isCurrent ? 'step' : undefined"
          :data-key="item.key"
          :data-depth="item.depth"
          :data-fold="item.fold || undefined"
          @click="press(item)"
          @keydown="move(item, $event)"
          @pointermove="emit('point', item)"
          @pointerleave="emit('point', undefined)"
          @focus="onFocus(item)"
          @blur="emit('point', undefined)"
        >
          {{ item.label }}
        </button>
      </div>
    </section>
  </div>
</template>
