<script setup lang="ts">
import { computed, shallowRef, toRef, watch } from "vue";
import type { Reply } from "../protocol/methods.js";
import type { Problem } from "../protocol/problem.js";
import type { Finding, Tool } from "../protocol/solve.js";
import { FRESH, useSession } from "../state/session.js";
import { useTools } from "../state/tools.js";
import BoardView from "./BoardView.vue";
import RemainingCount from "./RemainingCount.vue";
import SaveSvg from "./SaveSvg.vue";
import SolutionBrowser from "./SolutionBrowser.vue";
import TaskStatus from "./TaskStatus.vue";
import ToolPalette from "./ToolPalette.vue";

const props = defineProps<{ problem: Problem; shown: Reply<"show"> }>();
const emit = defineEmits<{ edit: [place: number, tool: Tool] }>();
const { update, useClient, useTask } = useSession();
const edit = (place: number, tool: Tool) => emit("edit", place, tool);
const { tool, selected, palette, selects, regions, activate, key, enter } = useTools(toRef(props, "shown"), edit);

const client = useClient();
const explaining = useTask(client);
const finding = shallowRef<Finding>();
const solution = shallowRef<Reply<"solution">>();
let question: "hint" | "check" = "hint";

const board = computed(() => solution.value?.board ?? props.shown.board);
const editable = computed(() => palette.value.length > 0);
const hasLines = computed(
  () => board.value.kind === "grid" && board.value.edges.length + board.value.bridges.length > 0,
);
const edited = computed(
  () => props.problem.required.length + props.problem.forbidden.length + props.problem.strokes.length > 0,
);
const highlights = computed(() => {
  if (solution.value) return {};
  const { focus = [], involved, tone } = finding.value ?? {};
  return { conflict: [...props.shown.conflicts, ...(tone === "bad" ? focus : [])], focus, involved };
});

watch(
  () => props.problem,
  () => {
    explaining.run();
    finding.value = undefined;
  },
);

function ask(what = question): void {
  question = what;
  finding.value = undefined;
  update({ solution: undefined });
  explaining.run(async () => {
    finding.value = await client.ask(what, props.problem);
  });
}

function point(place: number | undefined): void {
  // The keypad follows the keyboard's cursor, but not a passing mouse.
  if (document.activeElement?.getAttribute("data-place") === String(place)) selected.value = place;
}
</script>

<template>
  <div class="split">
    <div class="stack">
      <BoardView
        :board="board"
        :label="solution ? `Solution ${solution.index + 1}` : 'Your board'"
        :highlights="highlights"
        :interactive="editable"
        :drags="tool.type === 'paint'"
        :selects="selects"
        @activate="activate"
        @alternate="edit($event, { type: 'block' })"
        @key="key"
        @point="point"
      />
      <ToolPalette v-if="editable" v-model="tool" :palette="palette" :regions="regions" @enter="enter">
        <button type="button" class="quiet push" :disabled="!edited && !solution" @click="update(FRESH)">Clear</button>
        <SaveSvg :board="board" />
      </ToolPalette>
      <p v-else><SaveSvg :board="board" /></p>
    </div>
    <div class="stack">
      <section class="card stack" aria-label="Your board">
        <RemainingCount :problem="problem" />
        <p v-if="shown.conflicts.length > 0" class="message bad" role="status">
          The outlined cells conflict{{ shown.broken.length > 0 ? ` (${shown.broken.join("; ")})` : "" }}.
        </p>
        <p v-if="shown.solved" class="message good" role="status">Solved. Well done!</p>
        <div class="row">
          <button type="button" class="primary" @click="ask('hint')">Hint</button>
          <button type="button" @click="ask('check')">Check</button>
          <button v-if="finding?.edits" type="button" @click="update({ ...finding.edits, step: 0 })">
            Take the hint
          </button>
        </div>
        <p v-if="finding" class="message finding" :class="finding.tone" role="status">{{ finding.text }}</p>
        <p v-else-if="explaining.busy" class="note">Thinking…</p>
        <TaskStatus :task="explaining" @retry="ask()" />
      </section>
      <SolutionBrowser v-model="solution" :problem="problem" :unprompted="shown.board.kind === 'dots'" />
      <p v-if="editable" class="note">
        {{
          selects
            ? "Select a cell, then type or use the keypad."
            : `Click a ${hasLines ? "line's place" : "square"} to mark it, and again to change it.`
        }}
        By keyboard: the arrow keys move,
        {{ hasLines ? "and with Shift mark a line." : `${selects ? "" : "Enter marks, X blocks, "}and Delete erases.` }}
      </p>
    </div>
  </div>
</template>
