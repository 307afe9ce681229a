import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { createHistory } from "../src/state/history.js";
import { readLink } from "../src/state/link.js";
import { shelve, withDraft } from "../src/state/shelf.js";
import { readDrafts, readTab, writeDrafts, writeTab } from "../src/state/storage.js";

vi.mock("../src/state/listen.js", () => ({ listen() {} }));
vi.mock("../src/state/typing.js", () => ({ isTextField: (element) => element === "editor" }));

function storeOf(values = {}) {
  return { values, getItem: (key) => values[key] ?? null, setItem: (key, value) => Reflect.set(values, key, value) };
}
beforeEach(() => {
  vi.stubGlobal("localStorage", storeOf());
  vi.stubGlobal("sessionStorage", storeOf());
  vi.stubGlobal("document", { activeElement: undefined });
});
afterEach(() => vi.unstubAllGlobals());

// People keep drafts, so these must be read in every later version. Add to them, and never edit them.
const DRAFTS =
  '["puzzle=sudoku&input=1...%0A..2.%0A.3..%0A...4&place=1.2&block=2.3","run=write&code=console.log%281%29"]';
const TAB =
  '{"address":"#links","steps":["puzzle=nqueens&input=8&solution=1","puzzle=nqueens&input=8&place=0.3&run=watch&code=1"],"at":1}';

test("drafts of version 1 are read, and written as they were", () => {
  localStorage.setItem("puzzle-kit.drafts.1", DRAFTS);
  sessionStorage.setItem("puzzle-kit.tab.1", TAB);
  const [drafts, { address, timeline }] = [readDrafts(), readTab()];
  expect(drafts.reduceRight(withDraft, readLink(""))).toMatchObject({
    ...{ view: "solve", puzzle: "sudoku", input: "1...\n..2.\n.3..\n...4" },
    ...{ required: [[1, 2]], forbidden: [[2, 3]], code: "console.log(1)" },
  });
  expect(timeline).toMatchObject({ at: 1, steps: [{ solution: 0 }, { view: "watch", required: [[0, 3]], code: "1" }] });

  vi.stubGlobal("localStorage", storeOf());
  vi.stubGlobal("sessionStorage", storeOf());
  writeDrafts(drafts);
  writeTab(address, timeline);
  expect({ ...localStorage.values, ...sessionStorage.values }).toEqual({
    "puzzle-kit.drafts.1": DRAFTS,
    "puzzle-kit.tab.1": TAB,
  });
});

test("whatever is stored, what is read is a state or nothing", () => {
  const tab = fc.record({ address: fc.jsonValue(), steps: fc.array(fc.string()), at: fc.double() });
  const cut = fc.nat(TAB.length).map((length) => TAB.slice(0, length));
  fc.assert(
    fc.property(fc.oneof(fc.json(), fc.string(), cut, tab.map(JSON.stringify)), (stored) => {
      localStorage.setItem("puzzle-kit.drafts.1", stored);
      sessionStorage.setItem("puzzle-kit.tab.1", stored);
      expect(readDrafts().filter((draft) => typeof draft !== "string")).toEqual([]);
      const timeline = readTab()?.timeline;
      if (timeline) expect(timeline.steps[timeline.at]).toHaveProperty("view");
    }),
  );
});

test("undo and redo agree with a pair of stacks", async () => {
  const actions = fc.array(fc.oneof(fc.constantFrom("undo", "redo", "look"), fc.nat(3)), { maxLength: 30 });
  await fc.assert(
    fc.asyncProperty(actions, async (list) => {
      const { state, update, undo, redo } = createHistory(readLink("input=0"), (same) => same);
      let [past, now, future] = [[], "0", []];
      for (const action of list) {
        if (action === "look") update({ step: state.step + 1 });
        else if (action === "undo") {
          undo();
          if (past.length > 0) [future, now] = [[...future, now], past.pop()];
        } else if (action === "redo") {
          redo();
          if (future.length > 0) [past, now] = [[...past, now], future.pop()];
        } else {
          update({ input: `${action}` });
          if (`${action}` !== now) [past, now, future] = [[...past, now], `${action}`, []];
        }
        await Promise.resolve();
        expect(state.input).toBe(now);
      }
    }),
  );
});

/** A tab, on a shelf that it may share. */
function tabOn(shelf, fragment) {
  const history = createHistory(readLink(fragment), (same) => same);
  return async (changes, focus) => {
    document.activeElement = focus;
    history.update(changes);
    shelf.splice(0, shelf.length, ...shelve(shelf, history.change.value, ({ input }) => input === "8"));
    await Promise.resolve();
    return history;
  };
}

test("typing is one step and one draft, and code that is replaced stays on the shelf", async () => {
  const shelf = [];
  const edit = tabOn(shelf, "run=write&code=a");
  for (const code of ["ab", "abc", "abcd"]) await edit({ code }, "editor");
  const { state, undo } = await edit({ code: "abc" }, "a button");
  expect(shelf.map((draft) => readLink(draft).code)).toEqual(["abc", "abcd"]);
  undo();
  expect(state.code).toBe("abcd");
  undo();
  expect(state.code).toBe("a");
});

test("a board that is cleared stays on the shelf, unlike one whose last mark is taken off", async () => {
  const shelf = ["input=8&place=0.0_1.4"];
  const edit = tabOn(shelf, shelf[0]);
  await edit({ required: [] });
  await edit({ required: [[2, 2]] });
  await edit({ required: [] });
  expect(shelf).toEqual(["input=8", "input=8&place=0.0_1.4"]);
});

test("tabs that go on from one draft both keep their work, and boards never crowd out code", async () => {
  const shelf = ["input=8&place=0.0", "run=write&code=mine"];
  const [one, other] = [tabOn(shelf, shelf[0]), tabOn(shelf, shelf[0])];
  await one({ forbidden: [[1, 1]] });
  await other({ forbidden: [[2, 2]] });
  expect(shelf).toEqual(["input=8&place=0.0&block=2.2", "input=8&place=0.0&block=1.1", "run=write&code=mine"]);
  for (let size = 10; size < 50; size++) await one({ input: `${size}` });
  await one({ input: "9".repeat(2_000_000) });
  expect(shelf).toHaveLength(21);
  expect(shelf).toContain("run=write&code=mine");
});
