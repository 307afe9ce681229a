<script setup lang="ts">
import { shallowRef, watch } from "vue";

const props = defineProps<{ link: string | undefined }>();
const outcome = shallowRef("");

watch(
  () => props.link,
  () => {
    outcome.value = "";
  },
);

async function copy(): Promise<void> {
  if (!props.link) {
    outcome.value = "This is too long for a link.";
    return;
  }
  try {
    await navigator.clipboard.writeText(props.link);
    outcome.value = "Link copied.";
  } catch {
    outcome.value = "Copy the link from the address bar.";
  }
}
</script>

<template>
  <button type="button" class="share" @click="copy" @blur="outcome = ''">Share</button>
  <span class="toast" role="status">{{ outcome }}</span>
</template>

<style scoped>
.toast {
  position: fixed;
  bottom: 24px;
  left: 50%;
  z-index: 40;
  translate: -50%;
}
.toast:not(:empty) {
  padding: 10px 18px;
  color: var(--vp-c-bg);
  background: var(--vp-c-text-1);
  border-radius: 10px;
}
@media (max-width: 520px) {
  .pk .share {
    padding-inline: 5px;
    font-size: 13px;
  }
}
@media (max-width: 380px) {
  .pk .share {
    padding-inline: 3px;
    font-size: 12px;
  }
}
</style>
