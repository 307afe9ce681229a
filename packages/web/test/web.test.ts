import * as core from "@puzzle-kit/core";
import sudoku from "@puzzle-kit/sudoku";
import { connectPuzzle, serveMethods } from "@puzzle-kit/web";
import { expect, onTestFinished, test } from "vitest";
import rooks from "./rooks.js";
import { startThread } from "./thread.js";

/** `modes` are those of ./worker.js, for each worker in turn. The last repeats. */
function connect(modes = [undefined], options = {}) {
  const workers = [];
  const puzzle = connectPuzzle(() => {
    workers.push(startThread(new URL("worker.js", import.meta.url), modes[workers.length] ?? modes.at(-1)));
    return workers.at(-1);
  }, options);
  onTestFinished(() => puzzle.close());
  return { puzzle, workers };
}

async function take(items, most = Infinity) {
  const taken = [];
  while (taken.length < most) {
    const { done, value } = await items.next();
    if (done) break;
    taken.push(value);
  }
  return taken;
}

const failure = (promise) =>
  promise.then(
    (value) => expect.unreachable(`gave ${value}`),
    (error) => error,
  );

/** Starts an endless loop, and aborts it once it runs. */
function spinAndAbort(puzzle) {
  const controller = new AbortController();
  return failure(puzzle.call("spin", undefined, { signal: controller.signal, onProgress: () => controller.abort() }));
}

const HUGE = { spec: 14 };

test("each method gives what core gives", async () => {
  const { puzzle, workers } = connect(["sudoku"]);
  const [tried, told] = [[], []];
  const [made, second] = core.generate(sudoku, 4, { seed: "a day", onProgress: (progress) => tried.push(progress) });
  const { instance, solution, text } = made;
  const model = sudoku.model(instance.spec);
  const { givens } = instance;
  const plain = (rule) => ({ index: model.constraints.indexOf(rule), name: rule.name, variables: rule.variables });
  const sent = (found) => ({ ...found, constraints: found.constraints.map(plain) });

  const run = puzzle.generate(4, { seed: "a day", onProgress: (progress) => told.push(progress) });
  expect(await take(run, 2)).toEqual([made, second]);
  expect(told.at(-1)).toEqual({ ...tried.at(-1), made: 2 });
  expect(await puzzle.parse(text)).toEqual([...core.parseInstances(sudoku, text)]);
  expect(await puzzle.checkUniqueness(instance)).toEqual({ verdict: "unique", solutions: [solution] });
  expect(await puzzle.grade(instance)).toBe(made.difficulty);
  expect(await puzzle.count({ spec: instance.spec })).toBe(288n);
  expect(await puzzle.findContradiction(instance)).toBeUndefined();

  const open = solution.findIndex((_, cell) => !givens.required.some(([given]) => given === cell));
  const marks = { required: [[open, (solution[open] % 4) + 1]] };
  expect(await puzzle.count(instance, { marks })).toBe(0n);
  expect(await take(puzzle.hints(instance, { marks }))).toEqual([...core.hints(model, { givens, marks })].map(sent));
  expect(await puzzle.findContradiction(instance, { marks })).toEqual(
    sent(core.findContradiction(model, { givens: { required: [...givens.required, ...marks.required] } })),
  );

  const wrong = solution.with(...marks.required[0]);
  expect([await puzzle.isSolution(instance, solution), await puzzle.isSolution(instance, wrong)]).toEqual([
    true,
    false,
  ]);
  expect(await puzzle.violations(instance, wrong)).toEqual(core.violations(model, wrong).map(plain));
  const { rows, line, draw } = sudoku.view(instance, solution);
  expect(await puzzle.view(instance, solution)).toEqual({ rows, line, drawing: draw() });
  expect((await puzzle.view(instance)).line).toBe(text);
  expect(workers).toHaveLength(1);
});

test("errors keep their class, code and line, and the worker lives on", async () => {
  const { puzzle, workers } = connect();
  const unreadable = await failure(puzzle.parse("3\nx"));
  expect(unreadable).toBeInstanceOf(core.PuzzleKitError);
  expect(unreadable).toMatchObject({ code: "INVALID_INPUT", line: 2, message: "expected a size" });

  const limited = await failure(puzzle.count(HUGE, { maxNodes: 100 }));
  expect(limited).toBeInstanceOf(core.SearchStoppedError);
  expect(limited).toMatchObject({ code: "STOPPED", reason: "maxNodes", progress: { nodes: expect.any(Number) } });

  const bug = await failure(puzzle.parse("bug"));
  expect([bug.code, bug.message]).toEqual(["PLUGIN", "TypeError: line.missing is not a function"]);
  expect(bug.stack).toContain("rooks.js");

  for (const [call, code, message] of [
    [() => puzzle.count("3"), "INVALID_INPUT", "expected an instance"],
    [() => puzzle.count({ spec: 3 }, { givens: { required: [[0, 0]] } }), "INVALID_INPUT", "as marks"],
    [() => puzzle.count({ spec: 3 }, { marks: [[0, 0]] }), "INVALID_INPUT", "required"],
    [() => puzzle.count({ spec: 3 }, { limit: 2 }), "INVALID_INPUT", "it is for solutions"],
    [() => puzzle.count({ spec: 3 }, { shouldStop: () => true }), "INVALID_INPUT", "plain data"],
    [() => puzzle.count(new Proxy({ spec: 3 }, {})), "INVALID_INPUT", "plain data"],
    [() => puzzle.view({ spec: 3 }, [0, 1]), "INVALID_INPUT", "3 variables"],
    [() => puzzle.generate(3).next(), "UNSUPPORTED", "cannot generate"],
    [() => puzzle.call("toString"), "UNSUPPORTED", 'no method called "toString"'],
    [() => puzzle.call("unclonable"), "PLUGIN", "not plain data"],
  ]) {
    expect(await failure(call())).toMatchObject({ code, message: expect.stringContaining(message) });
  }
  expect(await puzzle.parse("3", { options: { extra: 1 } })).toEqual([{ spec: 4 }]);
  expect(await puzzle.parse("3", { extra: 1 })).toEqual([{ spec: 4 }]);
  expect(workers).toHaveLength(1);
});

test("an abort ends the search, and harms no other call or iterator", async () => {
  const { puzzle, workers } = connect();
  const boards = puzzle.solutions({ spec: 4 });
  const before = await take(boards, 5);
  const controller = new AbortController();
  let reached: core.Progress;
  function onProgress(progress) {
    reached = progress;
    controller.abort();
  }
  const earlier = puzzle.count({ spec: 3 });
  const endless = failure(puzzle.count({ spec: 12 }, { signal: controller.signal, onProgress }));
  const later = puzzle.count({ spec: 5 });

  expect(await endless).toBeInstanceOf(core.SearchStoppedError);
  expect(await endless).toMatchObject({ reason: "cancelled", progress: reached });
  expect(reached.nodes).toBeGreaterThan(0);
  await workers[0].exited;
  expect([await earlier, await later]).toEqual([6n, 120n]);
  expect([...before, ...(await take(boards))]).toEqual([...core.solutions(rooks.model(4))]);
  expect(workers).toHaveLength(2);
});

test("a call that is not running is aborted without ending the worker", async () => {
  const { puzzle, workers } = connect();
  expect(await failure(puzzle.count(HUGE, { signal: AbortSignal.abort() }))).toMatchObject({ reason: "cancelled" });
  expect(workers).toHaveLength(0);

  const controller = new AbortController();
  const { signal } = controller;
  const boards = puzzle.solutions({ spec: 3 }, { signal });
  await boards.next();
  const [running, waiting] = [puzzle.count({ spec: 4 }), failure(puzzle.count(HUGE, { signal }))];
  controller.abort();
  expect([await running, (await waiting).code, (await failure(boards.next())).code]).toEqual([
    24n,
    "STOPPED",
    "STOPPED",
  ]);
  expect(workers).toHaveLength(1);
  expect(await failure(puzzle.count(HUGE, { signal: AbortSignal.timeout(1) }))).toMatchObject({ reason: "timeout" });
});

test("any number of iterators take turns, and none sees what the page changes later", async () => {
  const { puzzle } = connect();
  const instance = { spec: 3 };
  const iterators = core.range(20).map(() => puzzle.solutions(instance));
  instance.spec = 5;
  for (const expected of core.solutions(rooks.model(3))) {
    for (const iterator of iterators) {
      const { value } = await iterator.next();
      expect(value).toEqual(expected);
      value.fill(-1);
    }
  }
});

test("an iterator whose plugin does not repeat itself fails, and does not go on wrongly", async () => {
  const { puzzle } = connect([0, 1]);
  const boards = puzzle.solutions({ spec: 3 });
  await boards.next();
  await spinAndAbort(puzzle);
  expect(await failure(boards.next())).toMatchObject({ code: "PLUGIN" });
});

test("optimize tells of each improvement, and gives the best so far when it is aborted", async () => {
  const { puzzle } = connect();
  expect(await puzzle.optimize({ spec: 5 })).toEqual(core.optimize(rooks.model(5)));
  const controller = new AbortController();
  const told = [];
  function onImprove(solution, value) {
    told.push({ solution, value });
    controller.abort();
  }
  const result = await puzzle.optimize(HUGE, { signal: controller.signal, onImprove });
  expect(told).toHaveLength(1);
  expect(result).toEqual({ status: "stopped", ...told[0] });
});

test("a worker's own methods report in order, and a callback's error ends its call", async () => {
  const { puzzle } = connect(["slow"]);
  const letters = [];
  expect(await puzzle.call("count", "abc", { onProgress: (letter) => letters.push(letter) })).toBe(3);
  expect(letters).toEqual(["a", "b", "c"]);
  const error = new Error("mine");
  function onProgress() {
    throw error;
  }
  expect(await failure(puzzle.call("spin", undefined, { onProgress }))).toBe(error);
  expect(await puzzle.call("count", "ab")).toBe(2);
});

test("close cancels calls and iterators, and a later call starts again", async () => {
  const { puzzle, workers } = connect();
  const boards = puzzle.solutions({ spec: 3 });
  await boards.next();
  const calls = [failure(puzzle.count(HUGE)), failure(puzzle.count({ spec: 3 }))];
  puzzle.close();
  for (const call of [...calls, failure(boards.next())]) expect(await call).toMatchObject({ reason: "cancelled" });
  await workers[0].exited;
  expect(workers).toHaveLength(1);
  expect(await puzzle.count({ spec: 3 })).toBe(6n);
});

test.each([
  ["throws", {}, "the worker failed to load: no such luck"],
  ["silent", { startTimeoutMs: 50 }, "did not start within 0.05 s"],
])("a worker that %s fails every call that waits for it", async (mode, options, message) => {
  const { puzzle, workers } = connect([mode], options);
  for (const error of await Promise.all([failure(puzzle.parse("3")), failure(puzzle.hints(HUGE).next())])) {
    expect(error).toMatchObject({ code: "IO", message: expect.stringContaining(message) });
  }
  expect(workers).toHaveLength(1);
});

test.each([
  ["crash", "the worker crashed: in a timer"],
  ["chatter", "the worker sent a message that was not asked for"],
])("a worker's %s fails only the call in hand", async (method, message) => {
  const { puzzle } = connect();
  const [broken, next] = [failure(puzzle.call(method)), puzzle.count({ spec: 3 })];
  expect([await broken, await next]).toMatchObject([{ code: "IO", message }, 6n]);
});

test("each side says when it is set up wrongly", async () => {
  expect(() => connectPuzzle(new EventTarget())).toThrow("pass a function");
  expect(() => serveMethods({})).toThrow("only a worker can serve");
  const refused = connectPuzzle(() => new Worker("worker.js"));
  expect(await failure(refused.parse("3"))).toMatchObject({ code: "IO", message: expect.stringContaining("Worker") });
});
