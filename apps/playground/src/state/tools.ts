import { computed, type Ref, shallowRef, watch } from "vue";
import type { Reply } from "../protocol/methods.js";
import type { Move, Tool } from "../protocol/solve.js";
import { regionName } from "./format.js";
import { useSession } from "./session.js";

/** A second key within this time makes a two-digit entry, where there is one. */
const SECOND_KEY_MS = 800;

export type Mode = Exclude<Tool["type"], "cover">;

/** A visible tool. */
export interface ModeButton {
  readonly mode: Mode;
  readonly label: string;
}

const VERBS = {
  none: { place: "Draw", block: "Cross out" },
  marks: { place: "Place", block: "Block" },
  shading: { place: "Shade", block: "Leave clear" },
  pieces: { place: "Place", block: undefined },
};

/** Turns clicks, drags and keys into moves. Where cells take several texts, a click selects and a key enters one. */
export function useTools(shown: Ref<Reply<"show">>, make: (move: Move) => void) {
  const { name, puzzle } = useSession();
  const chosen = shallowRef<Mode>("place");
  const region = shallowRef(0);
  const selected = shallowRef<number>();
  const grid = computed(() => (shown.value.board.kind === "grid" ? shown.value.board : undefined));
  const hasLines = computed(() => Boolean(grid.value?.edges.length || grid.value?.bridges.length));
  const hasKeypad = computed(() => shown.value.palette.length > 1);
  const regions = computed(() => {
    const board = grid.value;
    if (!puzzle.value?.paints || !board) return [];
    const length = Math.min(100, Math.max(board.height, ...board.cells.map(({ region }) => (region ?? 0) + 1)));
    return Array.from({ length }, (_, region) => regionName(region, board.regionNames));
  });
  const modes = computed((): ModeButton[] => {
    const { entries } = shown.value;
    const { place, block } = VERBS[entries];
    const labels: Partial<Record<Mode, string | false | undefined>> = hasKeypad.value
      ? {
          place: "Place",
          pencil: entries !== "pieces" && "Pencil",
          exclude: "Rule out",
          block: entries === "shading" && block,
        }
      : { place, block, erase: "Erase" };
    return Object.entries({ ...labels, paint: regions.value.length > 0 && "Paint" }).flatMap(([mode, label]) =>
      label ? [{ mode: mode as Mode, label }] : [],
    );
  });
  const mode = computed({
    get: () => (modes.value.some(({ mode }) => mode === chosen.value) ? chosen.value : "place"),
    set: (mode: Mode) => {
      chosen.value = mode;
    },
  });
  /** The keypad's own tool, while it is in use. */
  const entering = computed(() =>
    hasKeypad.value ? (["place", "pencil", "exclude"] as const).find((one) => one === mode.value) : undefined,
  );
  let typed = { text: "", place: -1, time: 0 };

  watch(name, () => {
    chosen.value = "place";
    region.value = 0;
  });
  watch([name, () => grid.value?.width, () => grid.value?.height], () => {
    selected.value = undefined;
  });

  const isLine = (place: number): boolean => place >= (grid.value?.height ?? 0) * (grid.value?.width ?? 0);

  /** Queens and digits are put down one at a time, which leaves a drag free to scroll the page. */
  function drags(isSecondary: boolean): boolean {
    if (mode.value === "paint" || hasLines.value) return true;
    if (shown.value.entries === "pieces") return isSecondary || mode.value !== "exclude";
    return !entering.value && (isSecondary || mode.value !== "place" || shown.value.entries === "shading");
  }

  /** What a click or a drag over these places does, if it does more than select. */
  function toolFor(places: readonly number[], isSecondary: boolean): Tool | undefined {
    const { entries } = shown.value;
    const type = mode.value;
    if (type === "paint") return isSecondary ? undefined : { type, region: region.value };
    if (entries === "pieces" && isSecondary) return { type: "erase" };
    if (entries === "pieces" && type === "place" && places.length > 1) return { type: "cover" };
    if (!isLine(places[0]) && (entering.value || entries === "none")) return undefined;
    if (isSecondary || type === "exclude") return { type: "block" };
    return { type: type === "pencil" ? "place" : type };
  }

  function use(places: readonly number[], isSecondary = false): void {
    if (!isLine(places[0])) selected.value = places.at(-1);
    const tool = toolFor(places, isSecondary);
    if (tool) make({ places, tool });
  }

  /** Space has no cell to mark on some boards, and there it takes the next tool. */
  function activate(place: number, key: string | undefined): void {
    if (key !== " " || toolFor([place], false)) return void use([place]);
    const index = modes.value.findIndex((one) => one.mode === mode.value);
    mode.value = modes.value[(index + 1) % modes.value.length].mode;
  }

  function key(place: number, event: KeyboardEvent): void {
    const { palette, entries } = shown.value;
    if (entries === "none") return;
    const find = (text: string): string | undefined =>
      palette.find((one) => one === text) ?? palette.find((one) => one.toLowerCase() === text.toLowerCase());
    // On keyboards where Shift is what gives a digit, it keeps doing so.
    const shifted = event.shiftKey && !/^\d$/.test(event.key) ? /^Digit(\d)$/.exec(event.code)?.[1] : undefined;
    const pencils = shifted !== undefined && modes.value.some(({ mode }) => mode === "pencil");
    const [type, pressed] = pencils ? (["pencil", shifted] as const) : [entering.value ?? "place", event.key];
    const follows = typed.place === place && event.timeStamp - typed.time < SECOND_KEY_MS;
    const joined = follows ? find(typed.text + pressed) : undefined;
    const text = joined ?? find(pressed);
    const places = [place];
    // The first key has left a mark of its own, which the same move takes back.
    if (joined !== undefined && type !== "place") make({ places, tool: { type, text: typed.text } });
    typed = { text: pressed, place: joined === undefined ? place : -1, time: event.timeStamp };
    selected.value = place;
    if (text !== undefined) make({ places, tool: { type, text } });
    else if (["Backspace", "Delete", "0", "."].includes(event.key)) make({ places, tool: { type: "erase" } });
    else if (event.key.toLowerCase() === "x" && modes.value.some(({ mode }) => mode === "block")) {
      make({ places, tool: { type: "block" } });
    } else return;
    event.preventDefault();
  }

  /** From the keypad. No text erases. */
  function enter(text: string | undefined): void {
    if (selected.value === undefined) return;
    const tool: Tool = text === undefined ? { type: "erase" } : { type: entering.value ?? "place", text };
    make({ places: [selected.value], tool });
  }

  return { mode, modes, region, regions, selected, entering, hasLines, drags, toolFor, use, activate, key, enter };
}
