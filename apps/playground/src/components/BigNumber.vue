<script setup lang="ts">
import { computed } from "vue";
import { number } from "../state/format.js";

const props = defineProps<{ value: bigint }>();
const text = computed(() => number(props.value));
const groups = computed(() => text.value.split(/(?<=,)/));
</script>

<template>
  <strong class="figure" :style="{ '--length': text.length }"
    ><template v-for="(group, index) in groups" :key="index">{{ group }}<wbr></template></strong
  >
</template>

<style scoped>
/* It shrinks to fit one line of the nearest container. One too long for that breaks only between groups of digits. */
.figure {
  font-size: clamp(18px, 150cqw / var(--length), var(--largest, 40px));
  overflow-wrap: normal;
}
</style>
