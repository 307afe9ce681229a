<script setup lang="ts">
import { data as CATALOGUE } from "../client/catalogue.data.js";
import { EDITOR } from "../protocol/problem.js";
import { useBoard } from "../state/board.js";
import type { Drafts } from "../state/drafts.js";
import { FRESH, useSession } from "../state/session.js";
import { useSetup } from "../state/setup.js";
import { marksOn } from "../state/work.js";
import CountView from "./CountView.vue";
import PuzzleGallery from "./PuzzleGallery.vue";
import PuzzleSetup from "./PuzzleSetup.vue";
import SolveView from "./SolveView.vue";
import TaskStatus from "./TaskStatus.vue";
import WatchView from "./WatchView.vue";

const props = defineProps<{ drafts: Drafts }>();
const { state, puzzle, problem, awaited, outdated, update } = useSession();
const { shown, showing, editing, show, edit } = useBoard();
const { fault, offers, change, choose, readAs, editsOf } = useSetup(props.drafts, () => showing.fault !== undefined);
const titleOf = (name: string) => CATALOGUE.find((genre) => genre.name === name)?.title;
</script>

<template>
  <div class="puzzle-views">
    <PuzzleGallery class="across" @choose="choose" />
    <PuzzleSetup :shown="shown" :change="change" :edits-of="editsOf" />
    <div class="stack" :class="{ across: !puzzle }">
      <p v-if="awaited" class="message">This link’s puzzle is generated from its seed, “{{ awaited.seed }}”.</p>
      <p v-else-if="!problem && state.puzzle === EDITOR" class="message">
        Press Run in the Write view to load this puzzle.
      </p>
      <p v-else-if="!problem" class="message bad" role="alert">There is no puzzle called “{{ state.puzzle }}”.</p>
      <p v-if="outdated" class="message outdated" role="status">
        You have changed the code since this puzzle was loaded. This is the earlier version: press Run in the Write view
        for the new one, which is what Share sends.
      </p>
      <p v-if="fault" class="message bad" role="alert">{{ fault.message }}</p>
      <TaskStatus :task="showing" @retry="show" />
      <p v-if="offers?.length" class="message row offers" role="status">
        This text can be read another way.
        <button v-for="name in offers" :key="name" type="button" class="primary" @click="readAs(name)">
          Open as {{ titleOf(name) }}
        </button>
      </p>
      <TaskStatus :task="editing" @retry="show" />
      <p v-if="showing.fault" class="row">
        <button v-if="marksOn(state) > 0" type="button" @click="update(FRESH)">Clear the marks</button>
        <button
          v-if="Object.keys(state.options).length > 0"
          type="button"
          @click="change({ options: {}, strokes: state.strokes })"
        >
          Reset the options
        </button>
        <button v-if="state.instance > 0" type="button" @click="change({ instance: 0 })">
          Go to the first instance
        </button>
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
.across {
  grid-column: 1 / -1;
}
@media (max-width: 520px) {
  .puzzle-views {
    row-gap: 8px;
  }
}
@media (min-width: 1100px) {
  .puzzle-views {
    grid-template-columns: 264px minmax(0, 1fr);
  }
}
</style>
