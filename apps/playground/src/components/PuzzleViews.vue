<script setup lang="ts">
import { EDITOR } from "../protocol/problem.js";
import { useBoard } from "../state/board.js";
import { FRESH, useSession } from "../state/session.js";
import CountView from "./CountView.vue";
import PuzzleSetup from "./PuzzleSetup.vue";
import SolveView from "./SolveView.vue";
import TaskStatus from "./TaskStatus.vue";
import WatchView from "./WatchView.vue";

const { state, problem, update } = useSession();
const { shown, showing, editing, show, edit } = useBoard();
</script>

<template>
  <div class="puzzle-views">
    <PuzzleSetup :shown="shown" />
    <div class="stack">
      <p v-if="!problem && state.puzzle === EDITOR" class="message">Press Run in the Write view to load this puzzle.</p>
      <p v-else-if="!problem" class="message bad" role="alert">There is no puzzle called “{{ state.puzzle }}”.</p>
      <TaskStatus :task="showing" @retry="show" />
      <TaskStatus :task="editing" @retry="show" />
      <p v-if="showing.fault && state.required.length + state.forbidden.length + state.strokes.length > 0">
        <button type="button" @click="update(FRESH)">Clear the marks</button>
      </p>
      <template v-if="problem && shown">
        <SolveView v-if="state.view === 'solve'" :problem="problem" :shown="shown" @edit="edit" />
        <WatchView v-else-if="state.view === 'watch'" :problem="problem" />
        <CountView v-else :problem="problem" :board="shown.board" />
      </template>
    </div>
  </div>
</template>

<style scoped>
.puzzle-views {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 16px 28px;
  align-items: start;
}
@media (min-width: 1100px) {
  .puzzle-views {
    grid-template-columns: 264px minmax(0, 1fr);
  }
}
</style>
