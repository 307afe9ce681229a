<script setup lang="ts">
import { computed, defineAsyncComponent } from "vue";
import { useAddress } from "../state/address.js";
import { useDrafts } from "../state/drafts.js";
import { vKeepFocus } from "../state/keep-focus.js";
import { VIEWS } from "../state/link.js";
import { provideSession } from "../state/session.js";
import { boardKey, marksOn } from "../state/work.js";
import CopyLink from "./CopyLink.vue";
import DraftList from "./DraftList.vue";
import PuzzleViews from "./PuzzleViews.vue";
import UndoButtons from "./UndoButtons.vue";

const WriteView = defineAsyncComponent(() => import("./WriteView.vue"));

const session = provideSession();
const { state, update, busy, change, undo } = session;
const drafts = useDrafts(session);
const link = useAddress(session, drafts);

/** Whether a link has just taken the place of the reader's own work. */
const isDisplaced = computed(() => {
  if (change.value?.cause !== "link") return false;
  const { before, after } = change.value;
  const hadBoard = marksOn(before) > 0 || !drafts.isStock(before);
  const isLost = (hadBoard && boardKey(before) !== boardKey(after)) || (before.code ?? after.code) !== after.code;
  return isLost && !drafts.has(after);
});
</script>

<template>
  <div v-keep-focus class="pk playground">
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
      <UndoButtons />
      <button type="button" class="stop" :class="{ busy }" @click="session.stop()">Stop</button>
      <CopyLink :link="link" />
    </div>
    <p v-if="isDisplaced" class="note aside" role="status">
      A link is open. <button type="button" class="quiet" @click="undo()">Back to your own work</button>
    </p>
    <p v-if="drafts.refused.value" class="note aside" role="status">
      This browser’s storage is full or blocked, so it keeps no draft. Share gives a link that holds your work.
    </p>
    <WriteView v-if="state.view === 'write'" />
    <PuzzleViews v-else :drafts="drafts" />
    <DraftList :drafts="drafts" />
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
  margin-bottom: 16px;
}
.pk .aside {
  margin: -4px 0 8px;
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
    gap: 3px;
    padding-block: 8px;
    margin-block: -20px 0;
    background: var(--vp-c-bg);
  }
  .toolbar > .stop,
  .views button {
    padding-inline: 5px;
    font-size: 13px;
  }
  .stop::before {
    display: none;
  }
  .pk .stop.busy {
    color: var(--pk-bad);
    border-color: currentColor;
    transition: all 0s 0.2s;
  }
}
@media (max-width: 380px) {
  .toolbar {
    gap: 2px;
    justify-content: end;
    margin-inline: -8px;
  }
  .toolbar > .stop,
  .views button {
    padding-inline: 3px;
    font-size: 12px;
  }
}
</style>
