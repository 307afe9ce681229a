<script setup lang="ts">
import { computed, shallowRef, useTemplateRef } from "vue";
import type { Grid } from "../protocol/replies.js";
import { type Highlights, squaresOf } from "../state/squares.js";

const props = defineProps<{
  grid: Grid;
  label: string;
  highlights?: Highlights | undefined;
  interactive?: boolean | undefined;
  /** Dragging activates each cell that it crosses. */
  drags?: boolean | undefined;
  /** Keeps the cursor in sight while the focus is elsewhere. */
  selects?: boolean | undefined;
}>();
const emit = defineEmits<{
  activate: [place: number];
  alternate: [place: number];
  key: [place: number, event: KeyboardEvent];
  point: [place: number | undefined];
}>();

const MOVES: Record<string, readonly [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

const root = useTemplateRef("root");
const rows = computed(() => squaresOf(props.grid, props.highlights ?? {}));
const visited = shallowRef<number>();
const cursor = computed(() => Math.min(visited.value ?? 0, props.grid.height * props.grid.width - 1));
let dragged: number | undefined;

function placeOf(target: EventTarget | null): number | undefined {
  const place = (target as Element | null)?.closest<HTMLElement>("[data-place]")?.dataset.place;
  return props.interactive && place ? Number(place) : undefined;
}

function onKey(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const { height, width } = props.grid;
  const move = MOVES[event.key];
  if (move) {
    const row = Math.min(height - 1, Math.max(0, Math.floor(cursor.value / width) + move[0]));
    const column = Math.min(width - 1, Math.max(0, (cursor.value % width) + move[1]));
    root.value?.querySelector<HTMLElement>(`[data-place="${row * width + column}"]`)?.focus();
  } else if (event.key === "Enter" || event.key === " ") emit("activate", cursor.value);
  else return void emit("key", cursor.value, event);
  event.preventDefault();
}

function onFocus(event: FocusEvent): void {
  visited.value = placeOf(event.target);
  emit("point", visited.value);
}

function onClick(event: MouseEvent): void {
  const place = placeOf(event.target);
  if (place !== undefined && !props.drags) emit("activate", place);
}

function onMenu(event: MouseEvent): void {
  const place = placeOf(event.target);
  if (place === undefined) return;
  event.preventDefault();
  emit("alternate", place);
}

/** A touch stays with the element that it began on, so the cell is found by position. */
function onPointer(event: PointerEvent): void {
  const place = placeOf(document.elementFromPoint(event.clientX, event.clientY));
  emit("point", place);
  if (event.type === "pointerdown") dragged = undefined;
  if (!props.drags || event.buttons !== 1 || place === undefined || place === dragged) return;
  dragged = place;
  emit("activate", place);
}
</script>

<template>
  <!-- biome-ignore lint/a11y/noStaticElementInteractions: its role is bound below -->
  <div
    ref="root"
    class="grid-board"
    :class="{ interactive, drags, margins: grid.marks.length > 0 }"
    :style="{ '--columns': grid.width, '--rows': grid.height }"
    :role="interactive ? 'grid' : 'img'"
    :aria-label="label"
    @keydown="onKey"
    @focusin="onFocus"
    @focusout="emit('point', undefined)"
    @click="onClick"
    @contextmenu="onMenu"
    @pointerdown="onPointer"
    @pointermove="onPointer"
    @pointerleave="emit('point', undefined)"
  >
    <div v-for="(squares, row) in rows" :key="row" class="grid-row" :role="interactive ? 'row' : undefined">
      <div
        v-for="square in squares"
        :key="square.place"
        class="square"
        :class="[square.classes, { selected: selects && square.place === visited }]"
        :style="square.style"
        :data-place="square.place"
        v-bind="
          interactive && { role: 'gridcell', tabindex: square.place === cursor ? 0 : -1, 'aria-label': square.label }
        "
      >
        <span v-if="square.tag" class="tag" :data-text="square.tag" />
        <span v-if="square.text" class="piece">{{ square.text }}</span>
        <span v-else-if="square.candidates" class="candidates">{{ square.candidates }}</span>
        <span v-for="(mark, index) in square.marks" :key="index" class="edge-mark" :class="mark.side">{{
          mark.text
        }}</span>
      </div>
    </div>
  </div>
</template>
