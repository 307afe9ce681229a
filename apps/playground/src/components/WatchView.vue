<script setup lang="ts">
import { computed, shallowRef, useTemplateRef, watch } from "vue";
import type { Reply } from "../protocol/methods.js";
import type { Problem } from "../protocol/problem.js";
import type { Pages, TraceQuery } from "../protocol/watch.js";
import { counted, number } from "../state/format.js";
import { useNarration } from "../state/narration.js";
import { usePlayer } from "../state/player.js";
import { useSession } from "../state/session.js";
import BoardView from "./BoardView.vue";
import PlayerControls from "./PlayerControls.vue";
import SaveSvg from "./SaveSvg.vue";
import SearchTree from "./SearchTree.vue";
import SymmetrySwitch from "./SymmetrySwitch.vue";
import TaskStatus from "./TaskStatus.vue";
import TreeLegend from "./TreeLegend.vue";

const props = defineProps<{ problem: Problem }>();
const session = useSession();
const { state, update } = session;
const query = computed(
  (): TraceQuery => ({ problem: props.problem, symmetry: state.symmetry, rowByRow: state.rowByRow }),
);
const player = usePlayer(session, query);
const { frame, goal, playing, loading, go, restart } = player;
const { told, pointAtPlace, pointAtItem, pickPlace, pickBranch } = useNarration(player);
const tally = shallowRef<Reply<"tally">>();

function turn({ top, from }: Pages): void {
  const { pages, plain } = goal.value;
  go({ step: frame.value?.step ?? 0, plain, pages: { top: top ?? pages?.top, from: { ...pages?.from, ...from } } });
}

/** The board's room is kept while the next search's first frame is on its way, so that nothing jumps. */
const slot = useTemplateRef("slot");
const keptHeight = shallowRef<string>();
watch(frame, (now) => {
  keptHeight.value = now ? undefined : `${slot.value?.offsetHeight ?? 0}px`;
});
const isStarting = computed(() => loading.busy && !frame.value && keptHeight.value === undefined);

/** On a phone, the board and the tree fill the screen, below the puzzle's own controls. */
function reveal(): void {
  const isTyping = document.activeElement?.matches("textarea, input, select");
  if (!isTyping && matchMedia("(max-width: 759px)").matches) slot.value?.scrollIntoView({ block: "start" });
}
watch(() => frame.value !== undefined, reveal, { once: true, flush: "post" });
watch(
  () => playing.busy,
  (busy) => busy && reveal(),
);
</script>

<template>
  <TaskStatus :task="loading" @retry="restart(0)" />
  <div class="split watch" :class="{ even: !loading.fault, starting: isStarting }">
    <div ref="slot" class="slot" :style="{ minHeight: loading.fault ? 0 : keptHeight }">
      <BoardView
        v-if="frame"
        :board="frame.board"
        label="The board during the search"
        :highlights="told.spots"
        interactive
        @activate="pickPlace"
        @point="pointAtPlace"
      />
    </div>
    <SearchTree
      v-if="frame"
      :tree="frame.tree"
      :solutions="frame.solutions"
      :linked="told.linked"
      @pick="pickBranch"
      @turn="turn"
      @point="pointAtItem"
    />
    <div v-else-if="!loading.fault" class="card tree" />
    <div v-if="!loading.fault" class="stack player">
      <PlayerControls :player="player" :tally="tally" />
      <p class="message narration" :class="told.tone" :aria-live="playing.busy ? 'off' : 'polite'">{{ told.text }}</p>
      <div v-if="frame" class="row">
        <p class="note totals">
          Step {{ number(frame.step) }} · {{ counted(frame.nodes, "node") }} ·
          {{ counted(frame.solutions, "solution") }}
        </p>
        <SaveSvg class="push" :board="frame.board" />
      </div>
    </div>
    <div class="stack switch">
      <SymmetrySwitch :query="query" :quiet="loading.fault !== undefined" @tally="tally = $event" />
    </div>
    <div class="stack key">
      <label class="check">
        <input type="checkbox" :checked="state.rowByRow" @change="update({ rowByRow: !state.rowByRow, step: 0 })">
        Row by row, as in a textbook
      </label>
      <TreeLegend
        v-if="frame?.tree.outlook === 'guesses'"
        :tree="frame.tree"
        :uses-symmetry="state.symmetry !== 'none'"
      />
    </div>
  </div>
</template>

<style scoped>
.watch {
  row-gap: 8px;
  /* The tree and the narration change size as the search runs, which must not scroll the page. */
  overflow-anchor: none;
}
.switch,
.player,
.key {
  gap: 8px;
}
/* The first board moves the controls, and a click that had begun on one would be lost. */
.starting :is(.switch, .key),
.starting .player > :deep(:not(.narration)) {
  visibility: hidden;
}
.narration {
  min-height: calc(2lh + 20px);
}
.totals {
  font-variant-numeric: tabular-nums;
}
@media (min-width: 760px) {
  .watch:not(.even) {
    display: block;
    max-width: 480px;
  }
  .watch.even {
    grid-template-areas: "board switch" "board tree" "player key";
    grid-template-rows: auto minmax(300px, 1fr) auto;
    row-gap: 12px;
  }
  .switch {
    grid-area: switch;
  }
  .slot {
    grid-area: board;
    align-self: center;
  }
  .tree {
    grid-area: tree;
    align-self: stretch;
  }
  .player {
    grid-area: player;
  }
  .key {
    grid-area: key;
  }
}
@media (max-width: 759px) {
  .slot {
    scroll-margin-top: 60px;
  }
  /* What the toolbar, the tree, the controls and the narration leave of the screen. */
  .slot :deep(:is(.pk-board, .dots, .rows)) {
    max-height: max(200px, 100svh - 390px);
  }
  .tree {
    height: 168px;
  }
  .player {
    gap: 6px;
  }
  .narration {
    min-height: calc(3lh + 12px);
    padding: 6px 10px;
    font-size: 13px;
  }
}
</style>
