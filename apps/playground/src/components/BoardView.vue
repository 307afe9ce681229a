<script setup lang="ts">
import type { Board } from "../protocol/board.js";
import { dotPath, dotSize } from "../state/svg.js";
import GridBoard from "./GridBoard.vue";

// Other attributes and listeners are for a grid, the only kind of board that can be touched.
defineOptions({ inheritAttrs: false });
defineProps<{ board: Board; label: string }>();
</script>

<template>
  <div class="board">
    <GridBoard v-if="board.kind === 'grid'" v-bind="$attrs" :grid="board" :label="label" />
    <svg v-else-if="board.kind === 'dots'" class="dots" :viewBox="`0 0 ${board.width} ${board.height}`" role="img">
      <title>{{ label }}</title>
      <path :d="dotPath(board)" :stroke-width="dotSize(board)" />
    </svg>
    <!-- biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it -->
    <pre v-else class="rows" role="figure" :aria-label="label" tabindex="0">{{ board.rows.join("\n") }}</pre>
  </div>
</template>
