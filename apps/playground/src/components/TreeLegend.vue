<script setup lang="ts">
import type { Tree } from "../protocol/watch.js";

defineProps<{ tree: Tree; usesSymmetry: boolean }>();

const isNumbered = ({ levels }: Tree): boolean =>
  levels.some(({ branches }) => branches.some(({ label }) => / #\d+$/.test(label)));
</script>

<template>
  <ul class="legend">
    <li class="open">current path</li>
    <li class="waiting">not searched yet</li>
    <li class="failed">× failed</li>
    <li class="solved">✓ solutions</li>
    <li v-if="usesSymmetry" class="skipped">= {{ tree.image }}, counted but not searched</li>
  </ul>
  <dl v-if="tree.glossary.length > 0" class="note glossary">
    <div v-for="({ label, text }, index) in tree.glossary" :key="index">
      <dt>{{ label }}</dt>
      <dd>means {{ text }}.</dd>
    </div>
  </dl>
  <p v-if="isNumbered(tree)" class="note">
    A choice that covers several cells is labelled with the first, and # tells apart those that share it.
  </p>
</template>
