<script setup lang="ts">
import type { Finding } from "../protocol/solve.js";

defineProps<{ finding: Finding }>();
/** The rules that are highlighted, by their place in the finding's list. */
const lit = defineModel<readonly number[]>({ required: true });
</script>

<template>
  <div class="message finding" :class="finding.tone">
    <p>
      <strong v-if="finding.move" class="move">{{ finding.move }}</strong>
      {{ finding.text }}
    </p>
    <div v-if="finding.rules.length > 0" class="row rules">
      <span>{{ finding.rules.length === 1 ? "Rule:" : "Rules:" }}</span>
      <template v-for="({ name, places }, index) in finding.rules" :key="index">
        <button
          v-if="places.length > 0 && finding.rules.length > 1"
          type="button"
          class="rule-name"
          :class="{ lit: lit.includes(index) }"
          :aria-pressed="lit.includes(index)"
          @click="lit = [index]"
        >
          {{ name }}
        </button>
        <span v-else class="rule-name" :class="{ lit: places.length > 0 }">{{ name }}</span>
      </template>
    </div>
  </div>
</template>

<style scoped>
.pk .finding {
  white-space: normal;
}
.move {
  display: block;
}
.pk .rules {
  gap: 6px;
  margin-top: 8px;
  font-size: 13px;
}
.pk .rule-name {
  min-height: 28px;
  padding: 3px 9px;
  font-weight: 600;
  text-align: start;
  white-space: normal;
  background: var(--vp-c-bg);
  border: 1px solid var(--vp-c-border);
  border-radius: 9px;
}
.pk .lit {
  background: color-mix(in srgb, var(--pk-focus) 22%, var(--vp-c-bg));
  border-color: var(--pk-focus);
}
</style>
