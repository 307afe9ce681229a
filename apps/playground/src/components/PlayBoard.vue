<script setup lang="ts">
import type { Board } from "../protocol/board.js";
import { Gesture, type Point } from "../state/gesture.js";
import BoardView from "./BoardView.vue";

const props = defineProps<{
  board: Board;
  label: string;
  interactive: boolean;
  /** Whether a finger's drag is left to scroll the board. */
  scrolls: boolean;
  /** False where only lines are drawn. */
  marksCells: boolean;
  /** Whether a drag marks all that it crosses, with the main button or with the other. */
  drags: (isSecondary: boolean) => boolean;
}>();
const emit = defineEmits<{
  /** A drag so far. With no places, it was given up. */
  drag: [places: readonly number[], isSecondary: boolean];
  use: [places: readonly number[], isSecondary: boolean];
  activate: [place: number, key: string | undefined];
}>();

let pressed: { gesture: Gesture; pointer: number; isSecondary: boolean; length: number } | undefined;

function pointOf({ currentTarget, clientX, clientY }: PointerEvent): Point | undefined {
  const square = (currentTarget as Element).querySelector<SVGGraphicsElement>(".pk-square");
  const matrix = square?.getScreenCTM();
  if (!square || !matrix) return undefined;
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(matrix.inverse());
  const side = square.getBBox().width;
  return { x: x / side, y: y / side };
}

function cancel(): void {
  if (pressed?.length) emit("drag", [], pressed.isSecondary);
  pressed = undefined;
}

function press(event: PointerEvent): void {
  // A second finger means a pinch.
  cancel();
  const { board, interactive, marksCells } = props;
  if (!interactive || board.kind !== "grid" || !event.isPrimary || ![0, 2].includes(event.button)) return;
  const point = pointOf(event);
  // The board's own element is pressed only beside the picture, or on a scroll bar.
  if (!point || event.target === event.currentTarget) return;
  const isSecondary = event.button === 2 || event.ctrlKey;
  pressed = { gesture: new Gesture(board, marksCells, point), pointer: event.pointerId, isSecondary, length: 0 };
}

function move(event: PointerEvent): void {
  const point = pressed?.pointer === event.pointerId && pointOf(event);
  if (!pressed || !point) return;
  if (event.type === "pointermove" && event.buttons === 0) return void cancel();
  const { gesture, isSecondary, length } = pressed;
  gesture.moveTo(point);
  const { trail, isTap } = gesture;
  if (event.type !== "pointermove") return;
  (event.currentTarget as Element).setPointerCapture(event.pointerId);
  if (!props.drags(isSecondary) || trail.length === length || (isTap && length === 0)) return;
  pressed.length = trail.length;
  emit("drag", trail, isSecondary);
}

function release(event: PointerEvent): void {
  move(event);
  if (pressed?.pointer !== event.pointerId) return;
  const { gesture, isSecondary, length } = pressed;
  const { trail, target, isTap } = gesture;
  pressed = undefined;
  if (isTap && length === 0) {
    // From a corner, the way that a short stroke went says more than where it began.
    const place = trail.length === 1 ? trail[0] : target;
    if (place !== undefined) emit("use", [place], isSecondary);
  } else if (props.drags(isSecondary) && trail.length > 0) emit("use", trail, isSecondary);
}

/** Otherwise a quick stroke counts as a fling, and the browser spends the next tap on stopping it. */
function holdStill(event: TouchEvent): void {
  if (pressed && props.drags(false) && !props.scrolls && event.cancelable) event.preventDefault();
}

/** A pointer's click has been dealt with as it was released. A screen reader's has no press before it. */
function activate(place: number, event: KeyboardEvent | MouseEvent): void {
  if (event instanceof KeyboardEvent) emit("activate", place, event.key);
  else if (event.detail === 0 && !(event as PointerEvent).pointerType) emit("activate", place, undefined);
}
</script>

<template>
  <BoardView
    :board="board"
    :label="label"
    :interactive="interactive"
    :class="{ drags: interactive && drags(false), plays: interactive, scrolls }"
    @activate="activate"
    @contextmenu="interactive && $event.preventDefault()"
    @pointerdown="press"
    @pointermove="move"
    @pointerup="release"
    @pointercancel="cancel"
    @touchmove="holdStill"
  />
</template>
