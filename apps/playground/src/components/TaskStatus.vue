<script setup lang="ts">
import { useTemplateRef } from "vue";
import type { Task } from "../state/task.js";

defineProps<{ task: Task }>();
const emit = defineEmits<{ retry: [] }>();
const stopped = useTemplateRef("stopped");

/** The button goes with its message, so the focus is left on what held them. */
function retry(): void {
  const holder = stopped.value?.parentElement;
  holder?.setAttribute("tabindex", "-1");
  holder?.focus({ preventScroll: true });
  holder?.addEventListener("blur", () => holder.removeAttribute("tabindex"), { once: true });
  emit("retry");
}
</script>

<template>
  <p v-if="task.fault" class="message bad" role="alert">
    <template v-if="task.fault.codeLine">Line {{ task.fault.codeLine }} of the code: </template>{{ task.fault.message }}
  </p>
  <p v-else-if="task.stopped" ref="stopped" class="message" role="status">
    Stopped. <button type="button" class="quiet" @click="retry">Start again</button>
  </p>
</template>
