<script setup lang="ts">
import { javascript } from "@codemirror/lang-javascript";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
import { tags } from "@lezer/highlight";
import { basicSetup, EditorView } from "codemirror";
import { onMounted, onScopeDispose, useTemplateRef, watch } from "vue";
import type { Fault } from "../protocol/faults.js";

const props = defineProps<{ fault: Fault | undefined }>();
const emit = defineEmits<{ run: [] }>();
const code = defineModel<string>({ required: true });
const parent = useTemplateRef("parent");
let editor: EditorView | undefined;

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--vp-c-brand-1)" },
  { tag: [tags.string, tags.regexp], color: "var(--pk-good)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--pk-bad)" },
  { tag: tags.comment, color: "var(--vp-c-text-2)", fontStyle: "italic" },
  { tag: tags.function(tags.variableName), fontWeight: "600" },
]);

onMounted(() => {
  // Captured, since the editor has its own use for this key.
  parent.value?.addEventListener("keydown", onKey, { capture: true });
  editor = new EditorView({
    doc: code.value,
    parent: parent.value as HTMLElement,
    extensions: [
      basicSetup,
      javascript(),
      syntaxHighlighting(colours),
      EditorView.contentAttributes.of({ "aria-label": "Code", tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) code.value = state.doc.toString();
      }),
    ],
  });
});
onScopeDispose(() => editor?.destroy());

watch(code, (insert) => {
  if (editor && insert !== editor.state.doc.toString()) {
    editor.dispatch({ changes: { from: 0, to: editor.state.doc.length, insert } });
  }
});

watch(
  () => props.fault,
  (fault) => {
    if (!editor) return;
    const { state } = editor;
    const line = fault?.codeLine ? state.doc.line(Math.min(fault.codeLine, state.doc.lines)) : undefined;
    const marks =
      fault && line ? [{ from: line.from, to: line.to, severity: "error" as const, message: fault.message }] : [];
    editor.dispatch(
      setDiagnostics(state, marks),
      line ? { selection: { anchor: line.from }, scrollIntoView: true } : {},
    );
  },
);

function onKey(event: KeyboardEvent): void {
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  event.stopPropagation();
  emit("run");
}
</script>

<template>
  <div ref="parent" class="editor" />
</template>
