import { computed, type Ref, shallowRef, watch } from "vue";
import type { Reply } from "../protocol/methods.js";
import type { Tool } from "../protocol/solve.js";
import { regionName } from "./format.js";
import { useSession } from "./session.js";

/** A second key within this time makes a two-digit entry, where there is one. */
const SECOND_KEY_MS = 800;

/** Turns clicks and keys into edits. Where cells take several texts, a click selects and a key enters one. */
export function useTools(shown: Ref<Reply<"show">>, edit: (place: number, tool: Tool) => void) {
  const { name, puzzle } = useSession();
  const tool = shallowRef<Tool>({ type: "place" });
  const selected = shallowRef<number>();
  const palette = computed(() => shown.value.palette);
  const selects = computed(() => palette.value.length > 1 && tool.value.type === "place");
  const regions = computed(() => {
    const { board } = shown.value;
    if (!puzzle.value?.paints || board.kind !== "grid") return [];
    const length = Math.min(100, Math.max(board.height, ...board.cells.map(({ region }) => (region ?? 0) + 1)));
    return Array.from({ length }, (_, region) => regionName(region, board.regionNames));
  });
  let typed = { text: "", place: -1, time: 0 };

  watch(name, () => {
    tool.value = { type: "place" };
    selected.value = undefined;
  });

  function activate(place: number): void {
    selected.value = place;
    const { board } = shown.value;
    const isLine = board.kind === "grid" && place >= board.height * board.width;
    if (!selects.value || isLine) edit(place, tool.value);
  }

  function key(place: number, event: KeyboardEvent): void {
    const find = (text: string) =>
      palette.value.find((one) => one === text) ??
      palette.value.find((one) => one.toLowerCase() === text.toLowerCase());
    const follows = typed.place === place && event.timeStamp - typed.time < SECOND_KEY_MS;
    const text = (follows ? find(typed.text + event.key) : undefined) ?? find(event.key);
    typed = { text: event.key, place, time: event.timeStamp };
    selected.value = place;
    if (text !== undefined) edit(place, { type: "place", text });
    else if (["Backspace", "Delete", "0", "."].includes(event.key)) edit(place, { type: "erase" });
    else if (event.key.toLowerCase() === "x") edit(place, { type: "block" });
    else return;
    event.preventDefault();
  }

  /** From the keypad. No text erases. */
  function enter(text: string | undefined): void {
    if (selected.value !== undefined)
      edit(selected.value, text === undefined ? { type: "erase" } : { type: "place", text });
  }

  return { tool, selected, palette, selects, regions, activate, key, enter };
}
