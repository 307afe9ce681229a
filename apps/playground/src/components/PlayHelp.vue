<script setup lang="ts">
import { computed } from "vue";
import type { Reply } from "../protocol/methods.js";

const props = defineProps<{ shown: Reply<"show"> }>();

const help = computed(() => {
  const { board, entries, palette } = props.shown;
  const hasKeypad = palette.length > 1;
  const [hasEdges, hasBridges] = board.kind === "grid" ? [board.edges.length > 0, board.bridges.length > 0] : [];
  const pointer = [
    hasEdges && "Click between two corners, or drag along the sides, to draw.",
    hasBridges && "Drag from one end to the other, or click between them, to draw a line; do it again for the next.",
    entries === "pieces" && "Drag over a piece's cells to place it.",
    entries === "pieces" && !hasKeypad && "A click steps through the ways to cover a cell.",
    hasKeypad && `${entries === "pieces" ? "Or select" : "Select"} a cell, then type or use the keypad.`,
    hasKeypad && entries === "pieces" && "The same key again gives the next way to lie.",
    hasKeypad && entries !== "pieces" && "Pencil marks say what a cell can still be, and show only what fits.",
    !hasKeypad && entries === "shading" && "Click or drag to shade, and again to undo it.",
    !hasKeypad && entries === "marks" && "Click a square to mark it, and again to undo it.",
    !hasKeypad && entries !== "pieces" && "The right button uses the second tool.",
  ];
  const keys = [
    "the arrow keys move",
    (hasEdges || hasBridges) && "Shift with an arrow marks the line that way",
    hasKeypad && entries !== "pieces" && "Shift with a digit pencils it",
    hasKeypad || entries === "none" ? "Space changes the tool" : "Enter marks",
    !hasKeypad && (entries === "marks" || entries === "shading") && "X uses the second tool",
    entries !== "none" && "Delete erases",
  ];
  return `${pointer.filter(Boolean).join(" ")} By keyboard: ${keys.filter(Boolean).join(", ")}.`;
});
</script>

<template>
  <p class="note">{{ help }}</p>
</template>
