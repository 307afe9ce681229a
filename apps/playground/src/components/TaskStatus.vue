<script setup lang="ts">
import type { Task } from "../state/task.js";

defineProps<{ task: Task }>();
defineEmits<{ retry: [] }>();
</script>

<template>
  <p v-if="task.fault" class="message bad" role="alert">
    <template v-if="task.fault.codeLine">Line {{ task.fault.codeLine }} of the code: </template>{{ task.fault.message }}
  </p>
  <p v-else-if="task.stopped" class="message" role="status">
    Stopped. <button type="button" class="quiet" @click="$emit('retry')">Start again</button>
  </p>
</template>
