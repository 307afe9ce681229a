<script setup lang="ts">
import { computed } from "vue";
import { counted } from "../state/format.js";
import { SPEEDS, usePlayer } from "../state/player.js";
import { provideSession } from "../state/session.js";
import BoardView from "./BoardView.vue";

const session = provideSession();
const { problem, useTask } = session;
const query = computed(() => problem.value && { problem: problem.value, symmetry: "all" as const, rowByRow: false });
const { frame, speed, playing, seek, play, pause } = usePlayer(session, query);
speed.value = { ...SPEEDS[1], pauseMs: 380 };

useTask().run(async () => {
  if ((await seek(0)) && !matchMedia("(prefers-reduced-motion: reduce)").matches) play();
});
</script>

<template>
  <figure v-if="frame" class="pk live stack">
    <BoardView :board="frame.board" label="The engine, searching for solutions" :highlights="{ focus: frame.focus }" />
    <figcaption class="row">
      <span class="note">Live: {{ counted(frame.solutions, "solution") }} from {{ counted(frame.nodes, "node") }}</span>
      <button type="button" class="quiet push" @click="playing.busy ? pause() : play()">
        {{ playing.busy ? "Pause" : "Play" }}
      </button>
    </figcaption>
  </figure>
</template>

<style scoped>
.live {
  width: min(100%, 380px);
  margin: auto;
  font-variant-numeric: tabular-nums;
}
</style>
