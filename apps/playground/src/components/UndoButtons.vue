<script setup lang="ts">
import { computed } from "vue";
import { listen } from "../state/listen.js";
import { useSession } from "../state/session.js";
import { isTextField } from "../state/typing.js";

const { timeline, undo, redo } = useSession();
const buttons = computed(() => {
  const { steps, at } = timeline.value;
  return [
    { name: "Undo", keys: "Ctrl+Z", act: undo, isOff: at === 0 },
    { name: "Redo", keys: "Ctrl+Shift+Z", act: redo, isOff: at === steps.length - 1 },
  ];
});

listen("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || event.defaultPrevented || isTextField(event.target)) return;
  // A keyboard with no Latin letters has its shortcuts where a US one does.
  const letter = /^\P{ASCII}$/u.test(event.key) ? event.code.replace("Key", "") : event.key.toUpperCase();
  if (letter === "Z") (event.shiftKey ? redo : undo)();
  else if (letter === "Y" && event.ctrlKey && !event.shiftKey) redo();
  else return;
  event.preventDefault();
});
</script>

<template>
  <!-- A button that is truly disabled would drop the focus on the last step. -->
  <button
    v-for="{ name, keys, act, isOff } in buttons"
    :key="name"
    type="button"
    class="travel"
    :aria-label="name"
    :title="`${name} (${keys})`"
    :aria-disabled="isOff"
    @click="act()"
  >
    <svg viewBox="0 0 20 20" aria-hidden="true" :class="{ mirrored: name === 'Redo' }">
      <path d="M7 4 3 8l4 4M3 8h9a4.5 4.5 0 0 1 0 9H9" />
    </svg>
  </button>
</template>

<style scoped>
.pk .travel {
  padding-inline: 10px;
}
.travel[aria-disabled="true"] {
  cursor: default;
  opacity: 0.45;
}
svg {
  width: 18px;
  fill: none;
  stroke: currentColor;
  stroke-linecap: round;
  stroke-linejoin: round;
  stroke-width: 1.8;
}
.mirrored {
  scale: -1 1;
}
@media (max-width: 520px) {
  .pk .travel {
    padding-inline: 5px;
  }
}
</style>
