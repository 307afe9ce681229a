<script setup lang="ts">
import { computed, shallowRef, toRef, watch } from "vue";
import type { Problem } from "../protocol/problem.js";
import type { Finding, Move } from "../protocol/solve.js";
import { puzzleOf, type Shown } from "../state/board.js";
import { number } from "../state/format.js";
import { useGuide } from "../state/guide.js";
import { overlay } from "../state/overlay.js";
import { useOwnResult } from "../state/own-result.js";
import { FRESH, useSession } from "../state/session.js";
import type { Highlights } from "../state/squares.js";
import { useTools } from "../state/tools.js";
import { marksOn } from "../state/work.js";
import BestAnswer from "./BestAnswer.vue";
import FindingNote from "./FindingNote.vue";
import PlayBoard from "./PlayBoard.vue";
import PlayHelp from "./PlayHelp.vue";
import RandomSolution from "./RandomSolution.vue";
import RemainingCount from "./RemainingCount.vue";
import SaveSvg from "./SaveSvg.vue";
import SolutionBrowser from "./SolutionBrowser.vue";
import TaskStatus from "./TaskStatus.vue";
import ToolPalette from "./ToolPalette.vue";

/** In pixels. A finger misses cells that are smaller. */
const SMALL_CELL = 34;

const props = defineProps<{ problem: Problem; shown: Shown }>();
const emit = defineEmits<{ edit: [move: Move, isTrial: boolean] }>();
const { update, useClient, useTask } = useSession();
const { guide, browsed, drawn, best, hide, keep, showDrawn, showBest } = useGuide(toRef(props, "problem"));
const tools = useTools(toRef(props, "shown"), make);
const { mode, modes, region, regions, selected, entering } = tools;

const client = useClient();
const explaining = useTask(client);
const finding = useOwnResult<Finding>(() => props.problem);
const solutions = useOwnResult<bigint>(() => props.problem);
const litRules = shallowRef<readonly number[]>([]);
/** The cells of a piece that is being drawn. */
const traced = shallowRef<readonly number[]>([]);
const cellSize = shallowRef(Number.POSITIVE_INFINITY);
const isEnlarged = useOwnResult<boolean>(() => puzzleOf(props.problem));
let question: "hint" | "check" = "hint";

const editable = computed(() => props.shown.palette.length > 0);
const isDrawn = computed(() => props.shown.board.kind !== "grid" || props.shown.board.cells.length > 0);
const edited = computed(() => marksOn(props.problem) > 0);
const laid = computed(() => guide.value && overlay(props.shown.board, guide.value.board));
const highlights = computed((): Highlights => {
  const { conflicts } = props.shown;
  if (laid.value || !finding.value)
    return { conflict: conflicts, focus: traced.value, suggested: laid.value?.suggested };
  const { focus, involved, tone, rules } = finding.value;
  const rule = new Set(litRules.value.flatMap((index) => rules[index].places));
  return {
    conflict: [...conflicts, ...(tone === "bad" ? focus : [])],
    focus: [...focus, ...traced.value],
    involved: involved.filter((place) => !rule.has(place)),
    rule: [...rule],
  };
});

watch(
  () => props.problem,
  () => explaining.run(),
);

watch(
  () => props.shown.solved,
  (isSolved) => {
    if (isSolved && !browsed.value) hide();
  },
);

function ask(what = question): void {
  question = what;
  finding.value = undefined;
  hide();
  explaining.run(async () => {
    const reply = await client.ask(what, props.problem);
    litRules.value = reply.rules.flatMap(({ isMain }, index) => (isMain ? [index] : []));
    finding.value = reply;
  });
}

function make(move: Move): void {
  // A solution's entries would cover pencil marks.
  if (move.tool.type === "pencil" || move.tool.type === "exclude") hide();
  else keep();
  emit("edit", move, false);
}

function drag(places: readonly number[], isSecondary: boolean): void {
  const tool = places.length > 0 ? tools.toolFor(places, isSecondary) : { type: "erase" as const };
  const isTracing = props.shown.entries === "pieces" && mode.value === "place" && !isSecondary;
  traced.value = isTracing ? places : [];
  if (tool && !isTracing) emit("edit", { places, tool }, places.length > 0);
}

function use(places: readonly number[], isSecondary: boolean): void {
  traced.value = [];
  tools.use(places, isSecondary);
}

function clear(): void {
  update(FRESH);
  hide();
}
</script>

<template>
  <div class="split">
    <div class="stack" :class="{ guided: guide }">
      <div class="row caption">
        <strong class="board-title">{{ guide?.title ?? "Your board" }}</strong>
        <button v-if="guide && shown.board.kind !== 'dots'" type="button" class="quiet" @click="hide">
          Hide the solution
        </button>
        <button
          v-if="editable && (isEnlarged || cellSize < SMALL_CELL)"
          type="button"
          class="quiet push"
          @click="isEnlarged = !isEnlarged"
        >
          {{ isEnlarged ? "Fit" : "Enlarge" }}
        </button>
      </div>
      <PlayBoard
        :board="laid?.board ?? shown.board"
        :label="guide?.title ?? 'Your board'"
        :highlights="highlights"
        :selected="entering && selected"
        :interactive="editable && isDrawn"
        :scrolls="Boolean(isEnlarged)"
        :marks-cells="shown.entries !== 'none' || mode === 'paint'"
        :drags="tools.drags"
        @drag="drag"
        @use="use"
        @activate="tools.activate"
        @key="tools.key"
        @visit="selected = $event"
        @measure="cellSize = $event"
      />
      <ToolPalette
        v-if="editable"
        v-model:mode="mode"
        v-model:region="region"
        :modes="modes"
        :keys="entering ? shown.palette : []"
        :has-selection="selected !== undefined"
        :regions="regions"
        @enter="tools.enter"
      >
        <button type="button" class="quiet push" :disabled="!edited && !guide" @click="clear">Clear</button>
        <SaveSvg :board="guide?.board ?? shown.board" />
      </ToolPalette>
      <p v-else class="row">
        <button v-if="edited" type="button" class="quiet" @click="clear">Clear</button>
        <SaveSvg :board="guide?.board ?? shown.board" />
      </p>
      <p v-if="shown.refusal" class="message refusal" role="status">{{ shown.refusal }}</p>
    </div>
    <div class="stack">
      <BestAnswer v-if="shown.objective" :problem="problem" :goal="shown.objective.goal" @improve="best = $event">
        <p>
          <button type="button" class="quiet" :disabled="guide === best" @click="showBest">Show it on the board</button>
        </p>
      </BestAnswer>
      <section class="card stack" aria-label="Your board">
        <RemainingCount :problem="problem" @counted="solutions = $event" />
        <p v-if="shown.conflicts.length > 0" class="message bad" role="status">
          The highlighted entries conflict{{ shown.broken.length > 0 ? ` (${shown.broken.join("; ")})` : "" }}.
        </p>
        <p v-if="shown.solved" class="message good" role="status">
          {{
            shown.objective?.value === undefined
              ? "Solved. Well done!"
              : `That is a solution, with the value ${number(shown.objective.value)}.`
          }}
        </p>
        <div class="row">
          <button type="button" class="primary" @click="ask('hint')">Hint</button>
          <button type="button" @click="ask('check')">Check</button>
          <button v-if="finding?.edits && !guide" type="button" @click="update({ ...finding.edits, step: 0 })">
            Take the hint
          </button>
        </div>
        <div class="answer" role="status">
          <FindingNote v-if="finding && !guide" v-model="litRules" :finding="finding" />
          <p v-else-if="explaining.busy" class="note">Thinking…</p>
        </div>
        <TaskStatus :task="explaining" @retry="ask()" />
      </section>
      <SolutionBrowser
        :problem="problem"
        :solutions="solutions"
        :unprompted="shown.board.kind === 'dots' && !drawn && !shown.objective"
        @browse="browsed = $event"
      >
        <RandomSolution :problem="problem" :is-shown="drawn !== undefined" @draw="showDrawn" />
      </SolutionBrowser>
      <PlayHelp v-if="editable" :shown="shown" />
    </div>
  </div>
</template>

<style scoped>
/* Its height never changes, so the board stays under the pointer. */
.pk .caption {
  flex-wrap: nowrap;
  height: 30px;
  margin-bottom: -8px;
  line-height: 1.1;
}
.guided .board-title {
  color: var(--pk-good);
}
/* It stays on the page while it is empty, so that a screen reader hears what arrives in it. */
.answer:empty {
  margin-top: -12px;
}
/* Under the board, a hint comes before the count, so that it is in view with the cells that it speaks of. */
@media (max-width: 759px) {
  .card > :deep(:is(.remaining, .count-all)) {
    order: 1;
  }
}
</style>
