<script setup lang="ts">
import { defineAsyncComponent, onScopeDispose, shallowRef } from "vue";
import { connectBuiltIn } from "../client/built-in.js";
import { WorkerClient } from "../client/worker-client.js";
import type { Fault } from "../protocol/faults.js";
import { useAddress } from "../state/address.js";
import { VIEWS } from "../state/link.js";
import { provideSession } from "../state/session.js";
import CopyLink from "./CopyLink.vue";
import PuzzleViews from "./PuzzleViews.vue";

const WriteView = defineAsyncComponent(() => import("./WriteView.vue"));

const session = provideSession();
const { state, update, busy, builtIn } = session;
const link = useAddress(session);
const fault = shallowRef<Fault>();

const client = new WorkerClient(connectBuiltIn);
client.ask("describe", undefined).then(
  (puzzles) => {
    builtIn.value = puzzles;
    client.close();
  },
  (reason) => {
    fault.value = reason;
  },
);
onScopeDispose(() => client.close());
</script>

<template>
  <div class="pk playground">
    <div class="toolbar">
      <nav class="segments views" aria-label="Playground views">
        <button
          v-for="view in VIEWS"
          :key="view"
          type="button"
          :aria-pressed="state.view === view"
          @click="update({ view })"
        >
          {{ view[0].toUpperCase() + view.slice(1) }}
        </button>
      </nav>
      <button type="button" class="stop" :class="{ busy }" @click="session.stop()">Stop</button>
      <CopyLink :link="link" />
    </div>
    <p v-if="fault" class="message bad" role="alert">{{ fault.message }}</p>
    <WriteView v-if="state.view === 'write'" />
    <PuzzleViews v-else-if="builtIn.length > 0" />
  </div>
</template>

<style scoped>
.playground {
  min-height: 640px;
}
.toolbar {
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
  margin-bottom: 20px;
}
.views {
  margin-right: auto;
}
.views button {
  padding-inline: 20px;
  font-size: 15px;
}
.stop {
  display: flex;
  gap: 8px;
  align-items: center;
}
.stop::before {
  width: 10px;
  height: 10px;
  content: "";
  background: var(--vp-c-text-3);
  border-radius: 2px;
}
.stop.busy::before {
  background: var(--pk-bad);
  transition: background 0s 0.2s;
}
@media (max-width: 520px) {
  /* Stop stays in reach, however far the page has scrolled. */
  .toolbar {
    position: sticky;
    top: 0;
    z-index: 10;
    gap: 4px;
    padding-block: 8px;
    margin-block: -8px 4px;
    background: var(--vp-c-bg);
  }
  .toolbar > button,
  .views button {
    padding-inline: 7px;
    font-size: 13px;
  }
  .stop {
    gap: 5px;
  }
}
</style>
