<script setup lang="ts">
import type { Tool } from "../protocol/solve.js";
import { regionHue } from "../state/format.js";

defineProps<{ palette: readonly string[]; regions: readonly string[] }>();
defineEmits<{ enter: [text: string | undefined] }>();
const tool = defineModel<Tool>({ required: true });
</script>

<template>
  <div class="stack">
    <div
      v-if="palette.length > 1 && tool.type === 'place'"
      class="keypad"
      role="group"
      aria-label="Enter in the selected cell"
    >
      <button v-for="text in palette" :key="text" type="button" @click="$emit('enter', text)">{{ text }}</button>
      <button type="button" aria-label="Erase" @click="$emit('enter', undefined)">⌫</button>
    </div>
    <div v-if="tool.type === 'paint'" class="keypad" role="group" aria-label="Region to paint">
      <button
        v-for="(name, region) in regions"
        :key="region"
        type="button"
        class="swatch"
        :style="{ '--hue': regionHue(region) }"
        :aria-pressed="tool.region === region"
        @click="tool = { type: 'paint', region }"
      >
        {{ name }}
      </button>
    </div>
    <div class="row">
      <div class="segments" role="group" aria-label="What a click does">
        <button type="button" :aria-pressed="tool.type === 'place'" @click="tool = { type: 'place' }">Place</button>
        <button type="button" :aria-pressed="tool.type === 'block'" @click="tool = { type: 'block' }">Block</button>
        <button
          v-if="regions.length > 0"
          type="button"
          :aria-pressed="tool.type === 'paint'"
          @click="tool = { type: 'paint', region: 0 }"
        >
          Paint
        </button>
      </div>
      <slot />
    </div>
  </div>
</template>

<style scoped>
.keypad {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(31px, 1fr));
  gap: 4px;
}
.pk .keypad button {
  min-height: 42px;
  padding: 0;
  font-size: 16px;
}
.pk .keypad .swatch {
  color: var(--pk-ink);
  background: oklch(var(--pk-tint) var(--hue));
}
.swatch[aria-pressed="true"] {
  box-shadow: inset 0 0 0 3px var(--pk-ink);
}
</style>
