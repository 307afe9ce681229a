<script setup lang="ts">
import type { Reply } from "../protocol/methods.js";
import { type Player, SPEEDS } from "../state/player.js";

const props = defineProps<{ player: Player; tally: Reply<"tally"> | undefined }>();
const { goal, speed, playing, seek, play, pause } = props.player;
</script>

<template>
  <div class="transport">
    <button type="button" aria-label="Rewind" title="Rewind" @click="seek(0)">⇤</button>
    <button type="button" aria-label="Step back" title="Step back" @click="seek(goal.step - 1)">←</button>
    <button type="button" class="primary" @click="playing.busy ? pause() : play()">
      {{ playing.busy ? "Pause" : "Play" }}
    </button>
    <button type="button" aria-label="Step forward" title="Step forward" @click="seek(goal.step + 1)">→</button>
    <button
      type="button"
      aria-label="Go to the end"
      :title="tally?.exact === false ? 'This search is too long to go to its end at once' : 'Go to the end'"
      :disabled="!tally?.exact"
      @click="seek(tally?.steps ?? 0)"
    >
      ⇥
    </button>
    <select v-model="speed" aria-label="Speed" class="push">
      <option v-for="one in SPEEDS" :key="one.name" :value="one">{{ one.name }}</option>
    </select>
  </div>
  <input
    type="range"
    aria-label="Step"
    :max="Math.max(tally?.steps ?? 0, goal.step)"
    :value="goal.step"
    @input="seek(($event.target as HTMLInputElement).valueAsNumber)"
  >
</template>

<style scoped>
.transport {
  display: flex;
  gap: 6px;
}
.transport button {
  flex: 0 1 42px;
  min-width: 30px;
  padding-inline: 0;
}
.transport .primary {
  flex-basis: 76px;
  min-width: 54px;
}
</style>
