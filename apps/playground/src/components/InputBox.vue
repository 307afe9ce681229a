<script setup lang="ts">
import { computed, onScopeDispose, shallowRef, watch } from "vue";
import { pastedText } from "../state/clipboard.js";
import { listen } from "../state/listen.js";
import { useResult } from "../state/result.js";
import { useSession } from "../state/session.js";
import { isTextField } from "../state/typing.js";
import { isSize, setupKey } from "../state/work.js";

const TYPING_MS = 250;

const props = defineProps<{ tall: boolean }>();
const emit = defineEmits<{ enter: [input: string] }>();
const { state, puzzle, problem, useClient, useTask } = useSession();
const client = useClient();
// It does not interrupt the client, which would end the worker at each cell of a drag.
const task = useTask();

/** The board's own text, where paint or an option has made it another puzzle than the input. */
const inputs = () => [problem.value && setupKey(problem.value), state.strokes];
const written = useResult<string | undefined>(inputs);
watch(
  [() => JSON.stringify(inputs()), puzzle],
  () => {
    const asked = problem.value;
    if (!asked || !puzzle.value?.writes || asked.strokes.length + Object.keys(asked.options).length === 0) return;
    const key = JSON.stringify(inputs());
    task.run(async () => {
      const text = await client.ask("write", asked);
      if (key === JSON.stringify(inputs())) written.value = text;
    });
  },
  { immediate: true },
);

/** What the reader is typing. It is not rewritten under their hands. */
const typed = shallowRef<string>();
const isFocused = shallowRef(false);
const text = computed(() => typed.value ?? written.value ?? problem.value?.input ?? "");
const rows = computed(() => {
  const lines = Math.max(
    text.value.split("\n", 12).length,
    text.value.includes("\n") ? 1 : Math.ceil(text.value.length / 26),
  );
  return Math.min(props.tall ? 11 : 1, lines);
});
let timer: ReturnType<typeof setTimeout> | undefined;

function cancel(): void {
  clearTimeout(timer);
  timer = undefined;
}

function enter(input: string): void {
  cancel();
  typed.value = input;
  emit("enter", input);
}

function type({ target }: Event): void {
  const { value } = target as HTMLTextAreaElement;
  cancel();
  typed.value = value;
  timer = setTimeout(() => enter(value), TYPING_MS);
}

function blur(): void {
  isFocused.value = false;
  if (timer !== undefined) enter(text.value);
  if (typed.value === problem.value?.input) typed.value = undefined;
}

function paste(event: ClipboardEvent): void {
  const box = event.target as HTMLTextAreaElement;
  const pasted = event.clipboardData && pastedText(event.clipboardData);
  if (!pasted) return;
  const isWhole = isSize(box.value) && !isSize(pasted);
  if (!isWhole && pasted === event.clipboardData?.getData("text/plain")) return;
  event.preventDefault();
  if (isWhole) box.select();
  box.setRangeText(pasted, box.selectionStart, box.selectionEnd, "end");
  enter(box.value);
}

listen("paste", (event) => {
  const pasted = !isTextField(event.target) && event.clipboardData && pastedText(event.clipboardData);
  if (pasted) enter(pasted.replace(/\r\n?/g, "\n"));
});

watch([() => setupKey(state), () => state.strokes.length], () => {
  if (isFocused.value && (timer !== undefined || typed.value === state.input)) return;
  cancel();
  typed.value = undefined;
});
onScopeDispose(cancel);
</script>

<template>
  <label class="field">
    <span>Size, or a pasted puzzle</span>
    <textarea
      :value="text"
      :rows="rows"
      :class="{ single: rows === 1 }"
      :wrap="text.includes('\n') ? 'off' : 'soft'"
      spellcheck="false"
      autocapitalize="off"
      @input="type"
      @paste="paste"
      @focus="isFocused = true"
      @blur="blur"
    />
  </label>
</template>

<style scoped>
/* With no padding, the second line does not peep in. */
.pk .single {
  padding-block: 0;
  overflow: hidden;
  line-height: 36px;
  resize: none;
}
</style>
