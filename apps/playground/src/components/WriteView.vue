<script setup lang="ts">
import { computed, shallowRef, useTemplateRef, watch } from "vue";
import { useSession } from "../state/session.js";
import { marksOn } from "../state/work.js";
import { useRun } from "../write/run.js";
import { STARTERS, TEMPLATE } from "../write/starters.js";
import CodeEditor from "./CodeEditor.vue";
import ConsoleOutput from "./ConsoleOutput.vue";
import RunOutcome from "./RunOutcome.vue";
import TaskStatus from "./TaskStatus.vue";

const { state, update, approved, problem, change } = useSession();
const { run, task, start, forget, hasOwnInput, useExample } = useRun();
const code = computed(() => state.code ?? TEMPLATE);
const starter = computed({
  get: () => STARTERS.findIndex((each) => each.code === code.value),
  set: (index) => replace(STARTERS[index].code),
});
/** The starting point that has taken the place of the reader's own code. */
const replacement = shallowRef<string>();
const runButton = useTemplateRef("runButton");

const isStale = computed(() => run.code !== undefined && run.code !== code.value);
const isPlayable = computed(() => run.puzzle !== undefined && approved.value?.code === code.value && !isStale.value);
/** The example stands in for an input that failed, before the other views are given it. */
const isAsTried = computed(() => {
  const { input, options } = problem.value ?? {};
  return task.busy || JSON.stringify({ input, options }) === JSON.stringify(run.tried);
});
const hasMarks = computed(() => marksOn(state) > 0);

let isFromMenu = false;
let typed: string | undefined;

// An error and the output stay, marked, while the reader types a cure. Code from anywhere else starts afresh.
watch(code, (now) => now === typed || forget(), { flush: "sync" });
watch(change, (latest) => {
  if (latest?.cause !== "edit") isFromMenu = false;
  if (latest?.cause === "link") forget();
});

function type(text: string): void {
  typed = text;
  update({ code: text });
  typed = undefined;
}

function replace(text: string): void {
  if (starter.value < 0 || replacement.value === code.value) replacement.value = text;
  update({ code: text });
  isFromMenu = true;
}

function backToTemplate(): void {
  replace(TEMPLATE);
  runButton.value?.focus();
}

function runCode(): void {
  replacement.value = undefined;
  start(code.value, isFromMenu);
}

function runExample(): void {
  useExample();
  runCode();
  runButton.value?.focus({ preventScroll: true });
}
</script>

<template>
  <div class="write">
    <div class="stack">
      <div class="row">
        <button ref="runButton" type="button" class="primary" title="Ctrl+Enter" @click="runCode">Run</button>
        <label class="starters">
          <span>Start from</span>
          <select v-model="starter">
            <option v-if="starter < 0" :value="-1">Your own code</option>
            <option v-for="({ title }, index) in STARTERS" :key="title" :value="index">{{ title }}</option>
          </select>
        </label>
        <button type="button" class="quiet push" :disabled="code === TEMPLATE" @click="backToTemplate">
          Back to the template
        </button>
      </div>
      <p v-if="replacement === code" class="message" role="status">
        Your own code is not lost: Undo, or Ctrl+Z in the editor, brings it back.
      </p>
      <CodeEditor :code="code" :fault="isStale ? undefined : task.fault" @type="type" @run="runCode" />
    </div>

    <section class="card stack" aria-label="Result">
      <template v-if="run.code === undefined">
        <p class="note">
          Nothing runs until you press Run, or Ctrl+Enter. The code, in JavaScript or TypeScript, then runs in a sandbox
          with no network and no access to this site.
        </p>
        <p class="note">
          A puzzle that is the default export can be played in the other views. Or just use <code>console.log</code>.
        </p>
        <p class="note">A starting point replaces the code, and the Undo button brings it back.</p>
      </template>
      <p v-if="isStale" class="message stale" role="status">The code has changed since this run. Run it again.</p>
      <p v-if="task.busy" class="note running" role="status">Running… Press Stop if it does not end.</p>
      <TaskStatus :task="task" @retry="runCode" />
      <p v-if="run.hasEnded && !run.puzzle && !isStale" class="note" role="status">
        The code ran. To play a puzzle, give it with <code>export default</code>.
      </p>

      <template v-if="run.puzzle && isPlayable">
        <p v-if="run.refusal && isAsTried" class="message" role="status">
          The input or options from the other views failed, so the first example has taken their place.
          <template v-if="run.refusal.codeLine">Line {{ run.refusal.codeLine }} of the code: </template>
          {{ run.refusal.message }}
        </p>
        <RunOutcome v-if="run.tried && isAsTried" :puzzle="run.puzzle" :tried="run.tried" :trials="run.trials" />
        <p v-if="!task.fault" class="note">
          It is now in the Solve, Watch and Count views too.
          <template v-if="hasMarks">Your marks there play no part in Run.</template>
          <template v-if="!run.tried && run.puzzle.examples.length === 0">It has no example for Run to try.</template>
        </p>
        <p v-if="hasOwnInput">
          <button type="button" class="quiet" @click="runExample">Run the first example instead</button>
        </p>
      </template>

      <ConsoleOutput
        v-if="run.output.first.length > 0"
        :output="run.output"
        :is-complete="!task.busy && !task.stopped"
      />
    </section>
  </div>
</template>

<style scoped>
.write {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 16px 24px;
  align-items: start;
}
.starters {
  display: flex;
  flex: 0 1 auto;
  gap: 8px;
  align-items: center;
  min-width: 0;
  margin-left: 8px;
  white-space: nowrap;
}
.starters select {
  min-width: 0;
  text-overflow: ellipsis;
}
@media (max-width: 520px) {
  .starters {
    flex: 1 1 0;
  }
  .starters select {
    flex: 1;
    font-size: 16px;
  }
  /* The menu has the template too. */
  .push {
    display: none;
  }
}
@media (min-width: 900px) {
  .write {
    grid-template-columns: minmax(0, 1fr) clamp(320px, 33%, 440px);
  }
}
</style>
