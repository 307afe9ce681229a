<script setup lang="ts">
import { computed, h, onMounted, onScopeDispose, shallowRef, useTemplateRef, type VNode, watch } from "vue";
import type { Grid } from "../protocol/board.js";
import { reachesOf } from "../protocol/places.js";
import { regionHue } from "../state/format.js";
import { type Highlights, labelsOf, pictureOf } from "../state/squares.js";

const props = defineProps<{
  grid: Grid;
  label: string;
  highlights?: Highlights | undefined;
  interactive?: boolean | undefined;
  /** A cell to keep marked while the focus is elsewhere. */
  selected?: number | undefined;
}>();
const emit = defineEmits<{
  activate: [place: number, event: KeyboardEvent | MouseEvent];
  /** A cell has the focus. */
  visit: [place: number];
  /** A cell's side on the screen, in pixels. */
  measure: [size: number];
  key: [place: number, event: KeyboardEvent];
  point: [place: number | undefined];
}>();

const MOVES: Record<string, readonly [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** In pixels. In smaller cells, pencil marks give up their own places so as to be larger. A label needs more room. */
const ROOMY_CELL = { plain: 33, labelled: 46 };

const root = useTemplateRef("root");
const cellSize = shallowRef(Number.POSITIVE_INFINITY);
const isCramped = computed(() => {
  const { cages, regionNames } = props.grid;
  return cellSize.value < (cages.length > 0 || regionNames ? ROOMY_CELL.labelled : ROOMY_CELL.plain);
});
const picture = computed(() =>
  pictureOf(isCramped.value ? { ...props.grid, pencilSlots: [] } : props.grid, props.highlights ?? {}),
);
const labels = computed(() => labelsOf(props.grid, props.highlights ?? {}));
const cells = computed(
  () => new Map(props.grid.cells.map((cell) => [cell.row * props.grid.width + cell.column, cell])),
);
const visited = shallowRef<number>();
const cursor = computed(() =>
  visited.value !== undefined && cells.value.has(visited.value) ? visited.value : Math.min(...cells.value.keys()),
);

function measure(): void {
  const size = root.value?.querySelector(".pk-square")?.getBoundingClientRect().width;
  if (!size) return;
  cellSize.value = size;
  emit("measure", size);
}

let observer: ResizeObserver | undefined;
onMounted(() => {
  observer = new ResizeObserver(measure);
  observer.observe(root.value?.querySelector("svg") as Element);
});
onScopeDispose(() => observer?.disconnect());
watch([() => props.grid.cells.length, () => props.grid.marks.length], measure, { flush: "post" });

/** Vue patches the picture in place, so the focus and a click in progress outlast a redrawing. */
function copy(element: Element, more: object = {}, children?: VNode[]): VNode {
  const attributes = Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value]));
  const content =
    element.childElementCount > 0 ? [...element.children].map((child) => copy(child)) : element.textContent;
  return h(element.tagName, { ...attributes, ...more }, children ?? content ?? "");
}

function Picture(): VNode {
  const { grid, interactive, selected } = props;
  const rows = Array.from({ length: grid.height }, (): VNode[] => []);
  const [below, above]: VNode[][] = [[], []];
  for (const part of picture.value.children) {
    const place: number | undefined = JSON.parse(part.getAttribute("data-choices") ?? "[]")[0]?.[0];
    const cell = part.matches(".pk-cell") ? cells.value.get(place ?? -1) : undefined;
    if (cell) {
      const tint = grid.shading === "regions" ? cell.region : undefined;
      const classes = {
        tinted: tint !== undefined,
        crossed: cell.crossed,
        selected: place === selected,
      };
      const tabindex = place === cursor.value ? 0 : -1;
      rows[cell.row]?.push(
        copy(part, {
          key: place,
          class: [part.getAttribute("class"), classes],
          style: tint === undefined ? undefined : { "--hue": regionHue(tint) },
          "data-place": place,
          ...(interactive && { role: "gridcell", tabindex, "aria-label": labels.value.get(place ?? -1) }),
        }),
      );
    } else if (!part.matches("title")) {
      (part.matches(".pk-paper") ? below : above).push(copy(part, { "data-place": place, "aria-hidden": true }));
    }
  }
  const size = (name: string) => Number(picture.value.getAttribute(name));
  return copy(picture.value, { role: "none", style: { "--width": size("width"), "--height": size("height") } }, [
    ...below,
    ...rows.map((row) => h("g", { role: interactive && row.length > 0 ? "row" : undefined }, row)),
    ...above,
  ]);
}

function placeOf(target: EventTarget | null): number | undefined {
  const place = (target as Element | null)?.closest<SVGElement>("[data-place]")?.dataset.place;
  return props.interactive && place ? Number(place) : undefined;
}

/** Firefox does not scroll an enlarged board to a part of its picture. */
function reach(cell: SVGElement): void {
  cell.focus();
  const [inner, outer] = [cell, root.value as Element].map((element) => element.getBoundingClientRect());
  root.value?.scrollBy(
    Math.min(0, inner.left - outer.left) + Math.max(0, inner.right - outer.right),
    Math.min(0, inner.top - outer.top) + Math.max(0, inner.bottom - outer.bottom),
  );
}

/** Passes over holes. */
function move([down, across]: readonly [number, number]): void {
  const { height, width } = props.grid;
  let [row, column] = [Math.floor(cursor.value / width) + down, (cursor.value % width) + across];
  for (; row >= 0 && row < height && column >= 0 && column < width; row += down, column += across) {
    const cell = root.value?.querySelector<SVGElement>(`[data-place="${row * width + column}"]`);
    if (cell) return void reach(cell);
  }
}

function onKey(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const step = MOVES[event.key];
  const reaches = step && event.shiftKey ? reachesOf(props.grid).get(cursor.value) : undefined;
  if (reaches) {
    const line = reaches.find(({ direction }) => `arrow${direction}` === event.key.toLowerCase());
    if (line) emit("activate", line.place, event);
  } else if (step) move(step);
  else if (event.key === "Enter" || event.key === " ") emit("activate", cursor.value, event);
  else return void emit("key", cursor.value, event);
  event.preventDefault();
}

function onFocus(event: FocusEvent): void {
  visited.value = placeOf(event.target);
  emit("point", visited.value);
  if (visited.value !== undefined) emit("visit", visited.value);
}

function onClick(event: MouseEvent): void {
  const place = placeOf(event.target);
  if (place !== undefined) emit("activate", place, event);
}

/** A touch stays with the element that it began on, so the cell is found by position. */
function onPointer(event: PointerEvent): void {
  emit("point", placeOf(document.elementFromPoint(event.clientX, event.clientY)));
}
</script>

<template>
  <!-- biome-ignore lint/a11y/noStaticElementInteractions: its role is bound below -->
  <div
    ref="root"
    class="grid-board"
    :class="{ interactive }"
    :role="interactive ? 'grid' : 'img'"
    :aria-label="label"
    @keydown="onKey"
    @focusin="onFocus"
    @focusout="emit('point', undefined)"
    @click="onClick"
    @pointerdown="onPointer"
    @pointermove="onPointer"
    @pointerleave="emit('point', undefined)"
  >
    <Picture />
  </div>
</template>
