<script setup lang="ts">
import { isolateHistory } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
import { tags } from "@lezer/highlight";
import { basicSetup, EditorView } from "codemirror";
import { onMounted, onScopeDispose, useTemplateRef, watch } from "vue";
import type { Fault } from "../protocol/faults.js";

const props = defineProps<{ code: string; fault: Fault | undefined }>();
const emit = defineEmits<{ type: [code: string]; run: [] }>();
const parent = useTemplateRef("parent");
let editor: EditorView | undefined;

/** Marks a change that came from the page, and so need not be told to it. */
const FROM_PAGE = "page";

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--vp-c-brand-1)" },
  { tag: [tags.string, tags.regexp], color: "var(--pk-good)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--pk-bad)" },
  { tag: tags.typeName, color: "color-mix(in srgb, var(--pk-focus) 75%, var(--vp-c-text-1))" },
  { tag: tags.comment, color: "var(--vp-c-text-2)", fontStyle: "italic" },
  { tag: tags.function(tags.variableName), fontWeight: "600" },
]);

onMounted(() => {
  // Captured, since the editor has its own use for this key.
  parent.value?.addEventListener("keydown", onKey, { capture: true });
  editor = new EditorView({
    doc: props.code,
    parent: parent.value as HTMLElement,
    extensions: [
      basicSetup,
      javascript({ typescript: true }),
      syntaxHighlighting(colours),
      EditorView.contentAttributes.of({ "aria-label": "Code", tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        if (docChanged && !transactions[0].isUserEvent(FROM_PAGE)) emit("type", state.doc.toString());
      }),
    ],
  });
});
onScopeDispose(() => editor?.destroy());

watch(
  () => props.code,
  (insert) => {
    if (!editor || insert === editor.state.doc.toString()) return;
    editor.dispatch({
      changes: { from: 0, to: editor.state.doc.length, insert },
      selection: { anchor: 0 },
      scrollIntoView: true,
      userEvent: FROM_PAGE,
      // A step of its own, so that Ctrl+Z brings back exactly what was there.
      annotations: isolateHistory.of("full"),
    });
  },
);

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
