<script setup lang="ts">
import { useId } from "vue";
import type { PuzzleInfo } from "../protocol/setup.js";

const props = defineProps<{ option: PuzzleInfo["options"][number]; value: string | undefined }>();
const emit = defineEmits<{ change: [value: string | undefined] }>();
const id = useId();

function change({ target }: Event): void {
  const field = target as HTMLInputElement;
  const text = props.option.type === "boolean" ? String(field.checked) : field.value;
  emit("change", text === "" || text === props.option.default ? undefined : text);
}
</script>

<template>
  <div>
    <label v-if="option.type === 'boolean'" class="check">
      <input type="checkbox" :checked="(value ?? option.default) === 'true'" :aria-describedby="id" @change="change">
      {{ option.name }}
    </label>
    <label v-else class="field">
      <span>{{ option.name }}</span>
      <select v-if="option.oneOf" :value="value ?? option.default ?? ''" :aria-describedby="id" @change="change">
        <option v-if="option.default === undefined" value="">not set</option>
        <option v-for="one in option.oneOf" :key="one">{{ one }}</option>
      </select>
      <input
        v-else
        :type="option.type === 'integer' ? 'number' : 'text'"
        :value="value"
        :placeholder="option.default"
        :aria-describedby="id"
        spellcheck="false"
        autocapitalize="off"
        @change="change"
      >
    </label>
    <p :id="id" class="note">{{ option.description }}</p>
  </div>
</template>

<style scoped>
label {
  margin-bottom: 4px;
}
.field span,
.check {
  text-transform: capitalize;
}
</style>
