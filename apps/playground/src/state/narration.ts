import { computed, shallowRef, watch } from "vue";
import type { Reply } from "../protocol/methods.js";
import type { Address, Branch, Spots } from "../protocol/watch.js";
import type { Player } from "./player.js";
import type { Item } from "./tree.js";

type Frame = Reply<"frame">;

/** What the narration says, with the cells and the branch that it is about. */
interface Told {
  readonly text: string;
  readonly tone: Frame["tone"];
  readonly spots?: Spots | undefined;
  readonly linked?: Address | undefined;
}

const TONES: Partial<Record<Branch["state"], Told["tone"]>> = { failed: "bad", solved: "good" };

function ofFrame({ text, tone, focus, involved, conflict }: Frame): Told {
  return { text, tone, spots: { focus, involved, conflict } };
}

function ofBranch({ text, state, spots, index }: Branch, depth: number): Told {
  return { text, tone: TONES[state] ?? "plain", spots, linked: { depth, index } };
}

/** Tells of the current step; or, while the search stands still, of the cell or branch that the reader turns to. */
export function useNarration({ frame, goal, isFar, playing, loading, go, seek }: Player) {
  const pointed = shallowRef<Told>();
  const picked = shallowRef<{ readonly step: number; readonly told: Told }>();
  const causeOf = (place: number | undefined) => frame.value?.causes.find((cause) => cause.place === place);

  watch(
    frame,
    (now) => {
      pointed.value = undefined;
      if (!now || goal.value.step !== picked.value?.step) picked.value = undefined;
    },
    { flush: "sync" },
  );

  const told = computed((): Told => {
    const now = frame.value;
    if (loading.busy && (isFar.value || !now)) return { text: "Replaying the search…", tone: "plain" };
    if (!now) return { text: "", tone: "plain" };
    const asked = pointed.value ?? (picked.value?.step === now.step ? picked.value.told : undefined);
    return asked && !playing.busy ? asked : ofFrame(now);
  });

  function pointAtPlace(place: number | undefined): void {
    const cause = causeOf(place);
    const level = frame.value?.tree.levels.find(({ depth }) => depth === cause?.depth);
    const linked = level?.current === undefined ? undefined : { depth: level.depth, index: level.current };
    pointed.value = cause && {
      text: cause.text,
      tone: "plain",
      spots: { focus: [cause.place], involved: [], conflict: [] },
      linked,
    };
  }

  function pointAtItem(item: Item | undefined): void {
    const { linked } = picked.value?.told ?? {};
    if (!item?.branch) pointed.value = item && { text: item.text, tone: "plain" };
    else if (item.depth === linked?.depth && item.branch.index === linked.index) pointed.value = undefined;
    else {
      const { branch, depth, isCurrent } = item;
      const decided = frame.value?.causes.filter((cause) => cause.depth === depth).map(({ place }) => place) ?? [];
      const spots = isCurrent ? { ...branch.spots, involved: decided } : branch.spots;
      pointed.value = { ...ofBranch(branch, depth), spots, linked: undefined };
    }
  }

  function pickPlace(place: number): void {
    const step = causeOf(place)?.step;
    picked.value = undefined;
    if (step !== undefined) seek(step);
  }

  /** What is said of a finished branch is kept, since at the step that shows it best it is not finished yet. */
  function pickBranch(branch: Branch, depth: number): void {
    const { state, step, index } = branch;
    const isWaiting = state === "waiting";
    picked.value = isWaiting || state === "open" ? undefined : { step, told: ofBranch(branch, depth) };
    const pages = {
      from: { [depth]: frame.value?.tree.levels.find((level) => level.depth === depth)?.before.count ?? 0 },
    };
    go(
      isWaiting
        ? { step: frame.value?.step ?? 0, until: { depth, index }, plain: true, pages }
        : { step, plain: true, pages },
    );
  }

  return { told, pointAtPlace, pointAtItem, pickPlace, pickBranch };
}
