<script setup lang="ts">
import { computed, onScopeDispose, shallowRef } from "vue";
import template from "../../../../docs/examples/my-puzzle.js?raw";
import { WorkerClient } from "../client/worker-client.js";
import { MOST } from "../protocol/limits.js";
import type { Reply } from "../protocol/methods.js";
import { EDITOR } from "../protocol/problem.js";
import type { PuzzleInfo } from "../protocol/setup.js";
import { connectSandbox } from "../sandbox/frame.js";
import { counted } from "../state/format.js";
import { FRESH, useSession } from "../state/session.js";
import BoardView from "./BoardView.vue";
import CodeEditor from "./CodeEditor.vue";
import TaskStatus from "./TaskStatus.vue";

const { state, update, approved, problem, useTask } = useSession();
const code = computed({ get: () => state.code ?? template, set: (code) => update({ code }) });
const output = shallowRef<readonly string[]>([]);
const result = shallowRef<{ puzzle?: PuzzleInfo; remaining?: Reply<"remaining">; solution?: Reply<"solution"> }>();

let running = "";
const client = new WorkerClient(
  () => connectSandbox(running),
  (lines) => {
    output.value = [...output.value, ...lines].slice(0, MOST.output);
  },
);
const task = useTask(client);
onScopeDispose(() => client.close());

function run(): void {
  running = code.value;
  output.value = [];
  result.value = undefined;
  client.close();
  // Closed afterwards too, so that no timer or loop that the code left behind goes on running.
  task.run(tryOut).then(() => task.busy || client.close());
}

async function tryOut(): Promise<void> {
  const [puzzle] = await client.ask("describe", undefined);
  result.value = { puzzle };
  if (!puzzle) return;
  // The input and marks stay while the reader works on one puzzle, and when they came in a link with this code.
  const before = approved.value?.puzzle ?? puzzle;
  if (state.puzzle !== EDITOR || before.name !== puzzle.name || before.examples[0] !== puzzle.examples[0]) {
    update({ ...FRESH, puzzle: EDITOR, input: undefined, options: {}, instance: 0 });
  }
  approved.value = { code: running, puzzle };
  update({ code: code.value });
  if (!problem.value) return;
  const solution = await client.ask("solution", { problem: problem.value, index: 0, classes: false });
  result.value = { puzzle, solution };
  result.value = {
    puzzle,
    solution,
    remaining: await client.ask("remaining", { problem: problem.value, patient: true }),
  };
}
</script>

<template>
  <div class="write">
    <CodeEditor v-model="code" :fault="task.fault" @run="run" />
    <section class="card stack" aria-label="Result">
      <div class="row">
        <button type="button" class="primary" title="Ctrl+Enter" @click="run">Run</button>
        <button type="button" class="quiet push" :disabled="code === template" @click="code = template">
          Back to the template
        </button>
      </div>
      <p v-if="task.busy" class="note" role="status">Running…</p>
      <TaskStatus :task="task" @retry="run" />
      <template v-if="result?.puzzle && !task.fault">
        <p v-if="result.remaining" class="outcome" role="status">
          <strong>{{ result.puzzle.name }} {{ problem?.input.slice(0, 24) }}</strong> has
          {{ result.remaining.exact ? "" : "at least " }}{{ counted(result.remaining.count, "solution") }}.
        </p>
        <BoardView v-if="result.solution" :board="result.solution.board" label="The first solution" />
        <p class="note">It is now in the Solve, Watch and Count views too.</p>
      </template>
      <p v-else-if="result && !task.fault" class="note" role="status">The code ran, and exports no puzzle.</p>
      <p v-else-if="!task.busy && !task.fault && !task.stopped" class="note">
        Nothing runs until you press Run. The code then runs in a sandbox, with no network and no access to this site.
        Export a puzzle to play it in the other views, or just use <code>console.log</code>.
      </p>

      <pre v-if="output.length > 0" class="output" role="log" aria-label="Console output">{{ output.join("\n") }}</pre>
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
.output {
  padding: 10px;
  margin: 0;
  white-space: pre-wrap;
  font-size: 13px;
  background: var(--vp-c-bg);
  border-radius: 8px;
}
@media (min-width: 900px) {
  .write {
    grid-template-columns: minmax(0, 1fr) 320px;
  }
}
</style>
