<script setup lang="ts">
import { shallowRef, watch } from "vue";
import type { Reply } from "../protocol/methods.js";
import type { Problem } from "../protocol/problem.js";
import { number } from "../state/format.js";
import { useSession } from "../state/session.js";
import TaskStatus from "./TaskStatus.vue";

const props = defineProps<{ problem: Problem }>();
const { update, useClient, useTask } = useSession();
const client = useClient();
const task = useTask(client);
const remaining = shallowRef<Reply<"remaining">>();

function count(): void {
  remaining.value = undefined;
  task.run(async () => {
    const { problem } = props;
    remaining.value = await client.ask("remaining", { problem, patient: false });
    if (!remaining.value.exact) remaining.value = await client.ask("remaining", { problem, patient: true });
  });
}

watch(() => props.problem, count, { immediate: true });
</script>

<template>
  <p class="remaining" role="status">
    <template v-if="remaining">
      <span v-if="!remaining.exact">At least </span>
      <strong class="figure" :class="{ none: remaining.count === 0n }">{{ number(remaining.count) }}</strong>
      {{ remaining.count === 1n ? "solution" : "solutions" }}
      <template v-if="problem.required.length + problem.forbidden.length > 0">
        {{ remaining.count === 1n ? "remains" : "remain" }}
      </template>
    </template>
    <span v-else class="figure waiting" role="img" :aria-label="task.busy ? 'Counting' : 'Not counted'">…</span>
  </p>
  <p v-if="remaining?.exact === false">
    <button type="button" class="quiet" @click="update({ view: 'count' })">Count them all</button>
  </p>
  <TaskStatus :task="task" @retry="count" />
</template>

<style scoped>
.figure {
  margin-inline-end: 3px;
}
.none {
  color: var(--pk-bad);
}
.waiting {
  color: var(--vp-c-text-2);
}
</style>
