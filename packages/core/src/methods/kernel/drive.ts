import type { State } from "../../engine/state.js";
import type { Rule } from "../../model/rule.js";
import { passes } from "../../model/verdict.js";
import { lowestBit } from "../../support/bits.js";
import { type Machine, Machines } from "../machines.js";
import { KERNEL_TEXT } from "./bytes.generated.js";
import { BASE, BATCH, DATA, END, FOUND, type RunKernel, WIDTH } from "./layout.js";
import { plainKernel } from "./plain.js";
import { allValues, type KernelTask } from "./tables.js";

/** Children tried between two looks at the budget: about a millisecond. */
const SLICE = 262_144;

export const kernelMachines = /* @__PURE__ */ new Machines(KERNEL_TEXT, plainKernel);

/** One task, loaded into a machine. */
class Run {
  readonly words: Int32Array;
  readonly lanes: Uint16Array | Int32Array;
  readonly laneBytes: number;

  constructor(
    private readonly machine: Machine<RunKernel>,
    private readonly task: KernelTask,
    private readonly lists: boolean,
  ) {
    const { length } = task.lanes;
    const laneBytes = task.lanes.every((values) => values.length <= 16) ? 2 : 4;
    const widthAt = (open: number): number => Math.ceil(((lists ? length : Math.max(open, 1)) * laneBytes) / 16) * 16;
    machine.reserve(DATA + (length + 1) * (2 * BATCH + 33) * widthAt(length));
    const words = new Int32Array(machine.memory.buffer);
    const lanes = laneBytes === 2 ? new Uint16Array(machine.memory.buffer) : words;
    [this.words, this.lanes, this.laneBytes] = [words, lanes, laneBytes];

    let base = DATA;
    for (let open = 0, table = DATA; open <= length; open++) {
      const rowLanes = widthAt(open - 1) / laneBytes;
      const values = task.lanes[open - 1]?.length ?? 0;
      base = table + values * rowLanes * laneBytes;
      words.set([base, base, widthAt(open), table], 4 * open);
      for (let value = 0, at = table / laneBytes; value < values; value++) {
        const row = (32 * (open - 1) + value) * length;
        for (let lane = 0; lane < rowLanes; lane++) lanes[at++] = lane < open ? ~task.attacks[row + lane] : -1;
      }
      table = base + (2 * BATCH + 1) * widthAt(open);
    }
    for (let lane = 0; lane < widthAt(length) / laneBytes; lane++) {
      lanes[base / laneBytes + lane] = allValues(task.lanes[lane]?.length ?? 1);
    }
    words[4 * length + END] += widthAt(length);
    words[FOUND] = 0;
  }

  /** Runs one slice. False once no state is left above level 0. */
  advance({ budget }: State): boolean {
    const { length } = this.task.lanes;
    budget.spend(this.machine.run(length, this.laneBytes, +this.lists, Math.min(SLICE, budget.nodesLeft() + 1)));
    for (let open = 1; open <= length; open++)
      if (this.words[4 * open + END] > this.words[4 * open + BASE]) return true;
    return false;
  }
}

/** Turns the lanes of a finished state into choices, and holds them to the rules that the kernel cannot see. */
export class SolutionReader {
  private readonly chosen: Int32Array;
  private readonly variables: readonly number[];
  private readonly wide: readonly Rule[];

  constructor(
    private readonly state: State,
    private readonly task: KernelTask,
  ) {
    // A variable that is open and has no lane is one that no rule minds.
    this.chosen = state.chosen.map((choice, variable) =>
      state.isSet(variable) ? choice : state.candidates(state.keys.ofVariable[variable])[0],
    );
    this.variables = task.lanes.map(([choice]) => state.network.variableOf[choice]);
    this.wide = [...state.network.lowered.wide];
  }

  /** Takes the lowest value of each lane from `at` on. Gives one reused array, or undefined if a rule is broken. */
  read(lanes: ArrayLike<number>, at: number): Int32Array | undefined {
    const { chosen, variables, task, wide } = this;
    for (let lane = 0; lane < variables.length; lane++) {
      chosen[variables[lane]] = task.lanes[lane][lowestBit(lanes[at + lane])];
    }
    return wide.length === 0 || wide.every((rule) => this.keeps(rule)) ? chosen : undefined;
  }

  private keeps(rule: Rule): boolean {
    const { budget, network } = this.state;
    budget.tick();
    return passes(
      rule,
      rule.variables.map((variable) => network.choices.value(this.chosen[variable])),
    );
  }
}

/** Counts a task's solutions, yielding between slices. */
export function* countByKernel(state: State, task: KernelTask): Generator<undefined, bigint> {
  if (state.network.lowered.wide.size > 0) {
    let total = 0;
    for (const chosen of listByKernel(state, task)) {
      if (chosen) total++;
      else yield;
    }
    return BigInt(total);
  }
  const machine = kernelMachines.borrow();
  try {
    const run = new Run(machine, task, false);
    for (let total = 0n; ; yield) {
      const goesOn = run.advance(state);
      total += BigInt(run.words[FOUND]);
      run.words[FOUND] = 0;
      if (!goesOn) return total;
    }
  } finally {
    kernelMachines.giveBack(machine);
  }
}

/** Yields each of a task's solutions, in one reused array of choices, and undefined between slices. */
export function* listByKernel(state: State, task: KernelTask): Generator<Int32Array | undefined> {
  const machine = kernelMachines.borrow();
  try {
    const run = new Run(machine, task, true);
    const { words, lanes, laneBytes } = run;
    const reader = new SolutionReader(state, task);
    for (let goesOn = true; goesOn; yield undefined) {
      goesOn = run.advance(state);
      for (let at = words[BASE] / laneBytes; at < words[END] / laneBytes; at += words[WIDTH] / laneBytes) {
        const chosen = reader.read(lanes, at);
        if (chosen) yield chosen;
      }
      words[END] = words[BASE];
    }
  } finally {
    kernelMachines.giveBack(machine);
  }
}
