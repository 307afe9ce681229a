<script setup lang="ts">
import { computed } from "vue";
import { data as CATALOGUE } from "../client/catalogue.data.js";
import { clip } from "../protocol/limits.js";
import type { Drafts } from "../state/drafts.js";
import { counted } from "../state/format.js";
import type { State } from "../state/link.js";
import { marksOn } from "../state/work.js";

const props = defineProps<{ drafts: Drafts }>();

function nameOf({ puzzle, input = "", recipe, code }: State): string {
  if (code !== undefined) {
    const title = /\bname:\s*["'`]([^"'`\n]+)/.exec(code)?.[1] ?? /^(?!import\b).*\w.*/m.exec(code)?.[0] ?? "empty";
    return `Code: ${clip(title.trim(), 40)}`;
  }
  const genre = CATALOGUE.find(({ name }) => name === puzzle);
  const example = genre?.named.find((one) => one.input === input)?.name;
  const board = recipe ? `seed ${recipe.seed}` : (example ?? input.trim().replace(/\s+/g, " "));
  return `${genre?.title ?? clip(puzzle, 24)}: ${clip(board, 28)}`;
}

const rows = computed(() =>
  props.drafts.all.value.map(({ draft, state }) => {
    const lines = state.code === undefined ? [] : [counted(state.code.trimEnd().split("\n").length, "line")];
    const marks = marksOn(state) > 0 ? [counted(marksOn(state), "mark")] : [];
    return { draft, name: nameOf(state), size: [...lines, ...marks].join(", ") };
  }),
);

function open(draft: string): void {
  props.drafts.open(draft);
  scrollTo({ top: 0 });
}

/** The button goes with its row, so the focus moves to the list's heading. */
function remove(draft: string, { target }: Event): void {
  (target as HTMLElement).closest("details")?.querySelector("summary")?.focus();
  props.drafts.remove(draft);
}
</script>

<template>
  <details class="drafts">
    <summary>Your drafts ({{ rows.length }})</summary>
    <p class="note">This browser keeps your latest boards and code. They go nowhere else.</p>
    <ul>
      <li v-for="{ draft, name, size } in rows" :key="draft">
        <button type="button" class="quiet name" @click="open(draft)">{{ name }}</button>
        <span class="note">{{ size }}</span>
        <button type="button" class="quiet push" :aria-label="`Delete ${name}`" @click="remove(draft, $event)">
          Delete
        </button>
      </li>
    </ul>
  </details>
</template>

<style scoped>
.drafts {
  max-width: 560px;
  margin-top: 24px;
}
li {
  display: flex;
  gap: 8px;
  align-items: center;
  white-space: nowrap;
  border-bottom: 1px solid var(--vp-c-divider);
}
.name {
  overflow: hidden;
  text-overflow: ellipsis;
}
</style>
