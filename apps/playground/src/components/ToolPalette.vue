<script setup lang="ts">
import { regionHue } from "../state/format.js";
import type { Mode, ModeButton } from "../state/tools.js";

defineProps<{
  modes: readonly ModeButton[];
  /** The keypad's texts; none while it is not in use. */
  keys: readonly string[];
  hasSelection: boolean;
  regions: readonly string[];
}>();
defineEmits<{ enter: [text: string | undefined] }>();
const mode = defineModel<Mode>("mode", { required: true });
const region = defineModel<number>("region", { required: true });

/** On a phone: rows of equal length, with no more keys in each than leaves them a finger wide. */
const columnsFor = (keys: number): number => Math.ceil(keys / Math.ceil(keys / 7));
</script>

<template>
  <!-- A press leaves the focus on the board, so that typing can go on. -->
  <div class="stack tools">
    <div
      v-if="keys.length > 0"
      class="keypad"
      :class="mode"
      :style="{ '--columns': columnsFor(keys.length + 1) }"
      role="group"
      aria-label="Enter in the selected cell"
    >
      <button
        v-for="text in keys"
        :key="text"
        type="button"
        :disabled="!hasSelection"
        @mousedown.prevent
        @click="$emit('enter', text)"
      >
        {{ text }}
      </button>
      <button
        type="button"
        class="erase"
        aria-label="Erase"
        :disabled="!hasSelection"
        @mousedown.prevent
        @click="$emit('enter', undefined)"
      >
        ⌫
      </button>
    </div>
    <div class="row">
      <div class="segments" role="group" aria-label="Tool">
        <button
          v-for="one in modes"
          :key="one.mode"
          type="button"
          :aria-pressed="mode === one.mode"
          @mousedown.prevent
          @click="mode = one.mode"
        >
          {{ one.label }}
        </button>
      </div>
      <slot />
    </div>
    <div v-if="mode === 'paint'" class="keypad" role="group" aria-label="Region to paint">
      <button
        v-for="(name, index) in regions"
        :key="index"
        type="button"
        class="swatch"
        :style="{ '--hue': regionHue(index) }"
        :aria-pressed="region === index"
        @click="region = index"
      >
        {{ name }}
      </button>
    </div>
  </div>
</template>

<style scoped>
.keypad {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(32px, 1fr));
  gap: 4px;
}
.pk .keypad button {
  min-height: 44px;
  padding: 0;
  font-size: 18px;
  touch-action: manipulation;
}
.pk .keypad:is(.pencil, .exclude) button:not(.erase) {
  font-size: 14px;
  font-weight: 400;
}
.pk .keypad.exclude button:not(.erase) {
  background-image: linear-gradient(
    to top right,
    transparent calc(50% - 1px),
    var(--vp-c-border) 0 calc(50% + 1px),
    transparent 0
  );
}
.pk .keypad .swatch {
  color: var(--pk-ink);
  background: oklch(var(--pk-tint) var(--hue));
}
.swatch[aria-pressed="true"] {
  box-shadow: inset 0 0 0 3px var(--pk-ink);
}
@media (max-width: 520px) {
  .keypad {
    grid-template-columns: repeat(var(--columns, 7), 1fr);
  }
  .segments {
    flex: 1 0 100%;
  }
  .pk .segments button {
    flex: 1;
    min-height: 42px;
    padding-inline: 6px;
  }
}
</style>
