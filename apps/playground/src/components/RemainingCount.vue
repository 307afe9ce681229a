<script setup lang="ts">
import { watch } from "vue";
import type { Reply } from "../protocol/methods.js";
import type { Problem } from "../protocol/problem.js";
import { useOwnResult } from "../state/own-result.js";
import { useSession } from "../state/session.js";
import BigNumber from "./BigNumber.vue";
import TaskStatus from "./TaskStatus.vue";

const props = defineProps<{ problem: Problem }>();
const emit = defineEmits<{ counted: [total: bigint] }>();
const { update, useClient, useTask } = useSession();
const client = useClient();
const task = useTask(client);
const remaining = useOwnResult<Reply<"remaining">>(() => props.problem);

function count(): void {
  task.run(async () => {
    const { problem } = props;
    remaining.value = await client.ask("remaining", { problem, patient: false });
    if (!remaining.value.exact) remaining.value = await client.ask("remaining", { problem, patient: true });
    if (remaining.value.exact) emit("counted", remaining.value.count);
  });
}

watch(() => props.problem, count, { immediate: true });
</script>

<template>
  <p class="remaining" role="status">
    <template v-if="remaining">
      <span v-if="!remaining.exact">At least </span>
      <BigNumber :value="remaining.count" :class="{ none: remaining.count === 0n }" />
      {{ remaining.count === 1n ? "solution" : "solutions" }}
      <template v-if="problem.required.length + problem.forbidden.length > 0">
        {{ remaining.count === 1n ? "remains" : "remain" }}
      </template>
    </template>
    <span v-else class="figure waiting" role="img" :aria-label="task.busy ? 'Counting' : 'Not counted'">…</span>
  </p>
  <p v-if="remaining?.exact === false" class="count-all">
    <button type="button" class="quiet" @click="update({ view: 'count' })">Count them all</button>
  </p>
  <TaskStatus :task="task" @retry="count" />
</template>

<style scoped>
.remaining {
  container-type: inline-size;
}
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
