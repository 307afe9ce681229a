<script setup lang="ts">
import type { Board } from "../protocol/board.js";
import { saveSvg } from "../state/svg.js";

defineProps<{ board: Board }>();
</script>

<template>
  <button type="button" class="quiet" @click="saveSvg(board)">Save as SVG</button>
</template>
