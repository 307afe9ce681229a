<script setup lang="ts">
import { computed, useTemplateRef, watch } from "vue";
import type { Output } from "../protocol/output.js";
import { counted } from "../state/format.js";

const props = defineProps<{ output: Output; isComplete: boolean }>();
const log = useTemplateRef("log");

/** Neighbouring lines of one kind share an element, since there may be a thousand. */
const passages = computed(() => {
  const { first, skipped, latest } = props.output;
  const lines = [...first, ...latest].map(({ text, isError }) => ({ text, kind: isError ? "error" : "plain" }));
  if (skipped > 0) lines.splice(first.length, 0, { text: `… ${counted(skipped, "line")} left out …`, kind: "gap" });
  const merged: typeof lines = [];
  for (const { text, kind } of lines) {
    const last = merged.at(-1);
    if (last?.kind === kind) last.text += `${text}\n`;
    else merged.push({ text: `${text}\n`, kind });
  }
  return merged;
});

// It follows the output as a terminal does, unless the reader has scrolled back.
let isFollowing = true;
let frame = 0;
let followedTo = 0;

function follow(): void {
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(() => {
    if (!log.value || !isFollowing) return;
    log.value.scrollTop = log.value.scrollHeight;
    followedTo = log.value.scrollTop;
  });
}

function onScroll(): void {
  if (!log.value) return;
  const { scrollTop, scrollHeight, clientHeight } = log.value;
  isFollowing = scrollTop >= Math.min(followedTo, scrollHeight - clientHeight) - 4;
}

watch(passages, follow, { immediate: true });
</script>

<template>
  <!-- biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it -->
  <pre ref="log" class="output" role="log" aria-label="Console output" tabindex="0" @scroll="onScroll"><span
    v-for="({ text, kind }, index) in passages" :key="index" :class="kind">{{ text }}</span></pre>
  <p v-if="output.latest.length > 0 && !isComplete" class="note">
    Output this long comes in batches, so its very last lines may be missing.
  </p>
</template>

<style scoped>
.output {
  max-height: min(420px, 60vh);
  padding: 10px;
  margin: 0;
  overflow: auto;
  font-size: 13px;
  line-height: 1.25;
  background: var(--vp-c-bg);
  border-radius: 8px;
}
.error {
  color: var(--pk-bad);
}
.gap {
  font-style: italic;
  color: var(--vp-c-text-2);
}
</style>
