<script setup lang="ts">
import { useData } from "vitepress";
import { computed, useTemplateRef, watch } from "vue";
import { data as CATALOGUE } from "../client/catalogue.data.js";
import { data as PICTURES } from "../client/pictures.data.js";
import { clip } from "../protocol/limits.js";
import { EDITOR } from "../protocol/problem.js";
import { useSession } from "../state/session.js";

defineEmits<{ choose: [name: string] }>();
const { name: current, approved } = useSession();
const { isDark } = useData();
const strip = useTemplateRef("strip");

/** An image does not inherit the page's colour scheme. */
function backgroundOf(svg: string | undefined): string | undefined {
  const themed = svg?.replace("<svg ", `<svg style="color-scheme:${isDark.value ? "dark" : "light"}" `);
  return themed && `url("data:image/svg+xml,${encodeURIComponent(themed)}")`;
}

const genres = computed(() =>
  CATALOGUE.map(({ name, title, description }) => ({
    name,
    title,
    description,
    picture: backgroundOf(PICTURES[name]),
  })),
);
const offered = computed(() => {
  const own = approved.value?.puzzle;
  if (!own) return genres.value;
  const title = `${clip(own.name, 16)} (yours)`;
  return [{ name: EDITOR, title, description: own.description, picture: undefined }, ...genres.value];
});

// The strip alone scrolls, where scrollIntoView would move the page too.
watch(
  [current, strip],
  () => {
    const chosen = strip.value?.querySelector<HTMLElement>("[aria-pressed=true]");
    if (chosen) strip.value?.scrollTo({ left: chosen.offsetLeft - (strip.value.clientWidth - chosen.clientWidth) / 2 });
  },
  { flush: "post" },
);
</script>

<template>
  <div ref="strip" class="gallery" role="group" aria-label="Puzzle">
    <button
      v-for="{ name, title, description, picture } in offered"
      :key="name"
      type="button"
      :title="description"
      :aria-pressed="name === current"
      @click="$emit('choose', name)"
    >
      <span
        class="picture"
        :class="{ own: name === EDITOR }"
        :style="{ backgroundImage: picture }"
        aria-hidden="true"
      />
      {{ title }}
    </button>
  </div>
</template>

<style scoped>
.gallery {
  position: relative;
  display: flex;
  gap: 6px;
  overflow-x: auto;
  scrollbar-width: thin;
}
.pk .gallery button {
  display: flex;
  flex: 1 0 auto;
  flex-direction: column;
  gap: 3px;
  align-items: center;
  min-width: 76px;
  padding: 7px 8px 3px;
  font-size: 12px;
  outline-offset: -2px;
  background: var(--vp-c-bg-soft);
  border-color: transparent;
}
.pk .gallery button:is(:hover, [aria-pressed="true"]) {
  border-color: var(--vp-c-brand-1);
}
.pk .gallery button[aria-pressed="true"] {
  background: var(--vp-c-brand-soft);
  box-shadow: inset 0 0 0 1px var(--vp-c-brand-1);
}
.picture {
  display: grid;
  place-items: center;
  width: 64px;
  height: 56px;
  background: center / contain no-repeat;
}
.own::before {
  font: 700 22px var(--vp-font-family-mono);
  color: var(--vp-c-brand-1);
  content: "{ }";
}
@media (max-width: 520px) {
  .pk .gallery button {
    gap: 1px;
    padding: 5px 6px 1px;
  }
  .picture {
    height: 40px;
  }
}
</style>
