<script setup lang="ts">
import { computed, h, shallowRef, useTemplateRef, type VNode } from "vue";
import type { Grid } from "../protocol/board.js";
import { regionHue } from "../state/format.js";
import { type Highlights, labelsOf, pictureOf, reachesOf } from "../state/squares.js";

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
const picture = computed(() => pictureOf(props.grid, props.highlights ?? {}));
const labels = computed(() => labelsOf(props.grid, props.highlights ?? {}));
const cells = computed(
  () => new Map(props.grid.cells.map((cell) => [cell.row * props.grid.width + cell.column, cell])),
);
const visited = shallowRef<number>();
const cursor = computed(() =>
  visited.value !== undefined && cells.value.has(visited.value) ? visited.value : Math.min(...cells.value.keys()),
);
let dragged: number | undefined;

/** Vue patches the picture in place, so the focus and a click in progress outlast a redrawing. */
function copy(element: Element, more: object = {}, children?: VNode[]): VNode {
  const attributes = Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value]));
  const content =
    element.childElementCount > 0 ? [...element.children].map((child) => copy(child)) : element.textContent;
  return h(element.tagName, { ...attributes, ...more }, children ?? content ?? "");
}

function Picture(): VNode {
  const { grid, interactive, selects } = props;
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
        selected: selects && place === visited.value,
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

/** Passes over holes. */
function move([down, across]: readonly [number, number]): void {
  const { height, width } = props.grid;
  let [row, column] = [Math.floor(cursor.value / width) + down, (cursor.value % width) + across];
  for (; row >= 0 && row < height && column >= 0 && column < width; row += down, column += across) {
    const cell = root.value?.querySelector<SVGElement>(`[data-place="${row * width + column}"]`);
    if (cell) return void cell.focus();
  }
}

function onKey(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const step = MOVES[event.key];
  const reaches = step && event.shiftKey ? reachesOf(props.grid).get(cursor.value) : undefined;
  if (reaches) {
    const line = reaches.find(({ direction }) => `arrow${direction}` === event.key.toLowerCase());
    if (line) emit("activate", line.place);
  } else if (step) move(step);
  else if (event.key === "Enter" || event.key === " ") emit("activate", cursor.value);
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
    :class="{ interactive, drags }"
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
    <Picture />
  </div>
</template>
