// A program written against release 5796577, which uses every export. It is never edited: it must keep compiling,
// under the strictest settings, and keep passing.
import assert from "node:assert/strict";
import {
  type Cluster,
  type ClusterOptions,
  connectCluster,
  serveCounts,
  type WorkerOptions,
} from "@puzzle-kit/cluster";
import {
  allDifferent,
  type Cell,
  type Choice,
  type Constraint,
  type Counter,
  type Counts,
  checkUniqueness,
  claims,
  count,
  countClasses,
  type Difficulty,
  type Domains,
  type Drawing,
  defineModel,
  definePuzzle,
  type EdgeMark,
  type ErrorCode,
  findContradiction,
  findSolution,
  fingerprint,
  type GenerateContext,
  type Givens,
  generate,
  grade,
  type Hint,
  hints,
  type Instance,
  isSolution,
  type Judgement,
  judge,
  type Key,
  LIMITS,
  type Model,
  type ModelDefinition,
  named,
  type OptionSpec,
  type OptionSpecs,
  type OptionValues,
  type PartialAssignment,
  type Progress,
  type Puzzle,
  PuzzleKitError,
  pairwise,
  parseInstances,
  range,
  type SearchOptions,
  SearchStoppedError,
  type Solution,
  type SolutionsOptions,
  type Symmetry,
  searchCounter,
  solutions,
  sum,
  type TraceOptions,
  type TraceStep,
  table,
  trace,
  type View,
  verifySymmetries,
  violations,
  type Wording,
} from "@puzzle-kit/core";
import {
  type CellMap,
  decodeText,
  drawSvg,
  drawText,
  type Grid,
  type GridFormat,
  type GridLine,
  gridSymmetries,
  readGrids,
  readSize,
} from "@puzzle-kit/grid";
import nqueens, { countNQueens, formatBoard, nqueensModel, solveNQueens } from "@puzzle-kit/nqueens";
import {
  type CountIdentity,
  type CountOptions,
  type CountProgress,
  type CountResult,
  countEach,
  countInParallel,
  type Estimate,
  estimateCount,
  type Ledger,
  type MethodOptions,
  type Runner,
  startThreads,
  type ThreadPool,
} from "@puzzle-kit/parallel";
import polyomino from "@puzzle-kit/polyomino";
import starBattle from "@puzzle-kit/star-battle";
import sudoku, { sudokuModel } from "@puzzle-kit/sudoku";
import {
  assertPuzzle,
  bruteForce,
  givensArbitrary,
  modelArbitrary,
  symmetricModelArbitrary,
} from "@puzzle-kit/testing";
import fc from "fast-check";

const same: (found: unknown, expected: unknown) => void = assert.deepEqual;

// Models, from every builder and by hand.
const less: Constraint = {
  name: "less",
  variables: [0, 1],
  check: ([a, b]) => a < b,
  propagate(domains: Domains) {
    if (domains.min(0) >= domains.max(1)) return domains.fail();
    if (domains.size(1) === 1 && domains.has(0, domains.max(1))) domains.remove(0, domains.max(1));
  },
};
const parity = (_variable: number, value: number): Key[] => [value % 2 ? "odd" : "even"];
const quotas = ["odd", "even"].map((key) => ({ key, min: 1, max: 2 }));
const wording: Wording = { choice: (variable, value) => `${"abc"[variable]} is ${value}` };
const definition: ModelDefinition = {
  domains: range(3).map(() => range(1, 5)),
  constraints: [
    less,
    named("different", allDifferent(range(3))),
    claims(range(3), parity, { quotas }),
    pairwise([1, 2], (a: Choice, b: Choice) => a[1] + b[1] !== 7),
    sum(range(3), { min: 7 }, { coefficients: [1, 1, 1] }),
    table([2], [[1], [2], [4]]),
  ],
  names: ["a", "b", "c"],
  variableOrder: [2],
  wording,
};
const model: Model = defineModel(definition);
const inOrder: SolutionsOptions = { order: "lexicographic", limit: 9, upToSymmetry: false };
const all: Solution[] = [...solutions(model, inOrder)];
same(all.join(" "), "1,2,4 1,4,2 2,4,1 3,4,1 3,4,2");
same(bruteForce(model), all);
const partial: PartialAssignment = [2, 1, null];
assert.equal(violations(model, partial)[0], less);
assert.equal(model.constraints[0], less);

// One set of options, with a field of the caller's own, serves every search.
const givens: Givens = { required: [[0, 1]], forbidden: [[2, 2]] };
const reports: Progress[] = [];
const shared = { givens, timeoutMs: 60_000, maxNodes: 1e6, useSymmetry: true, requestId: "r1" };
const options: SearchOptions = { ...shared, shouldStop: () => false, onProgress: (progress) => reports.push(progress) };
same([count(model, options), countClasses(model, options), reports.at(-1)?.fraction], [1n, 1n, 1]);
same(checkUniqueness(model, options), { verdict: "unique", solutions: [findSolution(model, { ...options, seed: 1 })] });
same([isSolution(model, [1, 2, 4], options), fingerprint(model, options).length], [true, 32]);
same(findContradiction(model, { givens: { required: [[0, 4]] } })?.reason.startsWith("no solution has a is 4"), true);
const steps: Hint[] = [...hints(model, { ...options, marks: { required: [[1, 4]] } })];
const level: Difficulty = grade(model, options);
same([steps[0].technique, typeof level], ["mistake", "string"]);

// Symmetry, traces and counters.
const mirror: Symmetry = (row, column) => [row, 7 - column];
const textbook: TraceOptions = { order: "lexicographic", symmetries: [mirror] };
const traced: TraceStep[] = [...trace(nqueensModel(8), textbook)];
same(traced.filter((step) => step.type === "solution").length, 46);
same(verifySymmetries(nqueensModel(8, { variant: "amazons" })), ["proved", "proved"]);
const counter: Counter = searchCounter(nqueensModel(8), { classes: true });
let sums: readonly bigint[] = [];
for (const unit of counter.units()) {
  const run = counter.run(unit);
  let step = run.next();
  while (!step.done) step = run.next();
  sums = step.value.map((each, index) => each + (sums[index] ?? 0n));
}
const counts: Counts = counter.finish(sums);
same(
  [counts, counter.symmetry?.()],
  [
    { total: 92n, classes: 12n },
    { groupOrder: 8n, verified: "proved" },
  ],
);

// Errors.
assert.throws(() => count(nqueensModel(20), { maxNodes: 10 }), SearchStoppedError);
assert.throws(() => range(LIMITS.choices + 1), PuzzleKitError);
const code: ErrorCode = new SearchStoppedError("timeout", { nodes: 0, fraction: 0 }).code;
same([code, new PuzzleKitError("INVALID_INPUT", "bad", { line: 2, cause: 1 }).line], ["STOPPED", 2]);

// A plugin.
const label = { type: "string", default: "R", description: "what to print" } as const satisfies OptionSpec;
const specs = { label } as const satisfies OptionSpecs;
interface Rooks {
  readonly n: number;
  readonly label: string;
}
const rooksModel = ({ n }: Pick<Rooks, "n">): Model =>
  defineModel({ domains: range(n).map(() => range(n)), constraints: [allDifferent(range(n))] });
const rooks: Puzzle<Rooks, typeof specs> = definePuzzle({
  apiVersion: 1,
  name: "rooks",
  description: "rooks at peace",
  examples: ["3 []"],
  options: specs,
  parse(text: string, values: OptionValues<typeof specs>): Instance<Rooks>[] {
    const [, n, required] = /^(\d) (\[.*\])$/.exec(text.trim()) ?? [];
    if (!n) throw new PuzzleKitError("INVALID_INPUT", "expected a size and a list", { line: 1 });
    return [{ spec: { n: Number(n), label: values.label }, givens: { required: JSON.parse(required) } }];
  },
  model: (spec: Rooks) => rooksModel(spec),
  view: ({ spec }, columns): View => ({
    rows: columns.map((rook) => range(spec.n).reduce((row, column) => row + (column === rook ? spec.label : "."), "")),
  }),
  generate({ size: n, options: values, solve, removeClues }: GenerateContext<typeof specs>) {
    const clues = removeClues(rooksModel({ n }), solve(rooksModel({ n }), 1)[0]);
    const text = `${n} ${JSON.stringify(clues.required)}`;
    return { instance: { spec: { n, label: values.label }, givens: clues }, text };
  },
});
assertPuzzle(rooks);
const [made] = generate(rooks, 4, { seed: "today", difficulty: "easy", options: { label: "X" } });
same(bruteForce(rooks.model(made.instance.spec), { givens: made.instance.givens }), [made.solution]);
const [three] = parseInstances(rooks, "3 []");
const judgement: Judgement = judge(rooks, three, "[[0, 1, 2], [0, 1, 2], [0, 0, 0]]");
same([judgement.valid, judgement.duplicate, judgement.invalid, judgement.missing], [1, 1, 1, 5n]);

// The built-in plugins.
function total<Spec, O extends OptionSpecs>(puzzle: Puzzle<Spec, O>, text: string): bigint {
  const [{ spec, givens: clues }] = parseInstances(puzzle, text);
  return count(puzzle.model(spec), { givens: clues });
}
same([total(nqueens, "6"), total(sudoku, "1.....2..3.....4"), total(polyomino, "3x20")], [4n, 1n, 8n]);
same([total(starBattle, "AAAA\nBBBB\nCCCC\nDDDD"), count(sudokuModel(4)), countNQueens(10)], [2n, 288n, 724n]);
same(solveNQueens(4)[0], formatBoard([1, 3, 0, 2]));

// Grids.
const format: GridFormat = { name: "board", cell: /^[.#]$/, max: 9 };
const grids: Grid[] = [...readGrids(decodeText(Uint8Array.of(46, 35, 10, 35, 46)), format)];
const line: GridLine = grids[0].rows[1];
const moves: CellMap[] = gridSymmetries(2, 2);
same([line.cells, moves.length > 0, readSize("2x3", { max: 9 })], [["#", "."], true, { height: 2, width: 3 }]);
const cell: Cell = { row: 0, column: 0, text: "Q", choices: [{ choice: [0, 0], text: "Q" }] };
const mark: EdgeMark = { row: 0, column: 0, side: "top", text: "1" };
const drawing: Drawing = { height: 1, width: 1, cells: [cell], marks: [mark], shading: "chequered" };
assert.match(drawText(drawing, { colour: false, highlight: [cell] }), /Q/);
assert.match(drawSvg(drawing, { title: "one" }), /^<svg/);

// The test kit.
for (const models of [modelArbitrary(), symmetricModelArbitrary()]) {
  for (const each of fc.sample(models, { seed: 1, numRuns: 20 })) {
    const [clues] = fc.sample(givensArbitrary(each), { seed: 1, numRuns: 1 });
    same(count(each, { givens: clues }), BigInt(bruteForce(each, { givens: clues }).length));
  }
}

// Threads, and a runner of the caller's own.
const plugin = import.meta.resolve("@puzzle-kit/nqueens");
const boards = [...parseInstances(nqueens, "9..10")];
const method: MethodOptions = { classes: true, method: "search", useSymmetry: true, threads: 1, timeoutMs: 60_000 };
const estimate: Estimate = await estimateCount(plugin, boards[0], method);
assert.ok(estimate.units > 0);
const totals: bigint[] = [];
for await (const each of countEach(plugin, boards, method)) totals.push(each.total);
same(totals, [352n, 724n]);
const pool: ThreadPool = await startThreads(1);
const runner: Runner = {
  async run(identity: CountIdentity, ledger: Ledger, signal: AbortSignal) {
    while (ledger.unitsLeft > 0) {
      const indices = ledger.take(8, 1);
      const units = indices.map((index) => ledger.units[index]);
      const results = await pool.run(plugin, identity, units, signal);
      for (const [at, index] of indices.entries()) ledger.settle(index, results[at]);
    }
  },
};
const counting: CountOptions = { ...method, runner, onProgress: (_: CountProgress) => {}, onWarning: assert.fail };
const result: CountResult = await countInParallel(plugin, boards[1], counting);
await pool.close();
same([result.total, result.classes, result.fingerprint], [724n, 92n, fingerprint(nqueensModel(10))]);

// A cluster, on the server that the caller names.
const messages: ClusterOptions = { onMessage: () => {} };
const stop = new AbortController();
const working: WorkerOptions = { ...messages, plugins: { nqueens: plugin }, threads: 1, signal: stop.signal };
const worker = serveCounts(process.argv[2], working);
const cluster: Cluster = await connectCluster(process.argv[2], messages);
same((await countInParallel(plugin, boards[1], { method: "search", runner: cluster })).total, 724n);
cluster.close();
stop.abort();
await worker;
console.log("done");
