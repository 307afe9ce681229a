import { computed, shallowRef, watch } from "vue";
import { data as CATALOGUE } from "../client/catalogue.data.js";
import { readLink, type State, writeLink } from "./link.js";
import { listen } from "./listen.js";
import type { Session } from "./session.js";
import { partsOf, shelve, withDraft } from "./shelf.js";
import { DRAFTS_KEY, readDrafts, writeDrafts } from "./storage.js";
import { isSize } from "./work.js";

/** Keeps what the reader does in the browser's storage. A link that is only looked at is not kept. */
export function useDrafts({ state, change, open }: Session) {
  const stored = shallowRef(readDrafts());
  /** Whether the browser refused the latest change. */
  const refused = shallowRef(false);

  const isStock = ({ puzzle, input = "", recipe }: State): boolean =>
    recipe !== undefined ||
    isSize(input) ||
    CATALOGUE.some(({ name, named }) => name === puzzle && named.some((example) => example.input === input));

  function keep(drafts: string[]): void {
    refused.value = !writeDrafts(drafts);
    stored.value = readDrafts();
  }

  watch(
    change,
    (latest) => {
      if (latest && latest.cause !== "link") keep(shelve(readDrafts(), latest, isStock));
    },
    { flush: "sync" },
  );
  listen("storage", ({ key }) => {
    if (key === DRAFTS_KEY || key === null) stored.value = readDrafts();
  });

  return {
    refused,
    isStock,
    all: computed(() => stored.value.map((draft) => ({ draft, state: readLink(draft) }))),
    /** Whether the part of a state that is in view is one of the drafts. */
    has(shown: State): boolean {
      const { board, program } = partsOf(shown);
      const part = shown.view === "write" ? program : (board ?? program);
      return part !== undefined && stored.value.includes(writeLink(part));
    },
    open(draft: string): void {
      open(withDraft({ ...state }, draft));
      keep([draft, ...readDrafts().filter((other) => other !== draft)]);
    },
    remove: (draft: string): void => keep(readDrafts().filter((other) => other !== draft)),
  };
}

export type Drafts = ReturnType<typeof useDrafts>;
