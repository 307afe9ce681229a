import type { State } from "../../engine/state.js";
import { lowestBit } from "../../support/bits.js";
import { type Machine, Machines } from "../machines.js";
import { KERNEL_TEXT } from "./bytes.generated.js";
import {
  BUMP,
  END,
  FOUND,
  HEAD,
  HEADER_BYTES,
  LAST,
  LEAF,
  NEXT,
  NODES_PER_SOLUTION,
  PARENT,
  PATIENCE,
  RANK,
  type RunCover,
  TOP,
  TRAIL,
} from "./layout.js";
import { plainCover } from "./plain.js";
import type { CoverTables } from "./tables.js";

/** Bytes of rows read between two looks at the budget: about a millisecond. */
const SLICE_BYTES = 1 << 20;
/** Added to the rank of a key that the propagating search would leave until the others are met. */
const LATER = 1 << 30;

export const coverMachines = /* @__PURE__ */ new Machines(KERNEL_TEXT, plainCover);
/** What each machine's rows are for, and which have been written. A file of puzzles on one model writes each once. */
const loaded = /* @__PURE__ */ new WeakMap<Machine<RunCover>, { tables: CoverTables; hasRow: Uint8Array }>();

/** An exhaustive search below a propagated state, on the exact-cover kernel. It must be closed. */
export class CoverSearch {
  /** About how far it has come. It outlives the machine's loan. */
  fraction = 0;
  private listed = 0;
  private readonly machine = coverMachines.borrow();
  private readonly words: Int32Array;
  private readonly halves: Uint16Array;
  private readonly base: Int32Array;

  /** With `skipsFree`, it leaves open the variables that nothing constrains. */
  constructor(
    private readonly state: State,
    private readonly tables: CoverTables,
    skipsFree: boolean,
  ) {
    const { machine } = this;
    const { choiceCount, variableOf } = state.network;
    machine.reserve(tables.end);
    this.words = new Int32Array(machine.memory.buffer);
    this.halves = new Uint16Array(machine.memory.buffer);
    if (loaded.get(machine)?.tables !== tables) this.loadTables();
    const { hasRow } = loaded.get(machine) as { hasRow: Uint8Array };
    this.loadState(hasRow, skipsFree ? state.keys.constrainedEnd : Infinity);
    this.base = state.chosen.slice();
    for (const choice of tables.defaults) if (state.isOpen(choice)) this.base[variableOf[choice]] = choice;
    this.halves[this.words[tables.frames / 4 + NEXT] / 2] = choiceCount;
  }

  get isDone(): boolean {
    return this.words[TOP] === 0;
  }

  /** Runs for one slice, or to the next solution if it `lists`, and gives the number that it found. */
  advance(lists: boolean, mostNodes = Infinity): number {
    const { budget } = this.state;
    this.words[FOUND] = 0;
    const slice = SLICE_BYTES / (this.tables.rowBytes + 256);
    const nodes = this.machine.run(+lists, Math.max(Math.min(slice, mostNodes, budget.nodesLeft() + 1) | 0, 1));
    if (!lists || this.words[FOUND] === 0 || ++this.listed % 256 === 0) this.measure();
    budget.spend(nodes);
    return this.words[FOUND];
  }

  /** Writes the choices of the latest solution, by variable. */
  solution(chosen: Int32Array): Int32Array {
    const { words, halves } = this;
    const { variableOf } = this.state.network;
    chosen.set(this.base);
    for (let at = this.tables.trail / 2 + 1; at < words[words[LEAF] / 4 + TRAIL] / 2; at++) {
      chosen[variableOf[halves[at]]] = halves[at];
    }
    return chosen;
  }

  close(): void {
    coverMachines.giveBack(this.machine);
  }

  private measure(): void {
    const { words } = this;
    let done = this.isDone ? 1 : 0;
    for (let frame = words[TOP] / 4, isTop = 1; frame; frame = words[frame + PARENT] / 4, isTop = 0) {
      const first = words[frame + END];
      done = ((words[frame + NEXT] - first) / 2 - 1 + isTop + done) / ((words[frame + LAST] - first) / 2);
    }
    this.fraction = done;
  }

  private loadTables(): void {
    const { words, halves, tables } = this;
    const { keys, start, bits, laneBytes, headBytes, rowBytes, rows, choices, trail } = tables;
    const { choiceCount } = this.state.network;
    words.set([laneBytes, headBytes, rowBytes, 4 * Math.ceil(keys.length / 32), rows, choices, HEADER_BYTES]);
    keys.forEach((key, at) => {
      words[HEADER_BYTES / 4 + 4 * at + RANK] = at + (key < this.state.keys.primaryEnd ? 0 : LATER);
    });
    for (let choice = 0; choice < choiceCount; choice++) {
      for (let at = start[choice]; at < start[choice + 1]; at++) halves[choices / 2 + bits[at]] = choice;
    }
    words.fill(-1, (trail - rowBytes) / 4, trail / 4);
    loaded.set(this.machine, { tables, hasRow: new Uint8Array(choiceCount) });
  }

  /** Writes the first frame. The keys numbered from `keysEnd` on are left out. */
  private loadState(hasRow: Uint8Array, keysEnd: number): void {
    const { words, state } = this;
    const { keys, places, start, bits, laneBytes, headBytes, rowBytes, trail, frames } = this.tables;
    const doubles = new Float64Array(words.buffer);
    const row = new Int32Array(rowBytes / 4);
    for (let choice = 0; choice < hasRow.length; choice++) {
      if (!state.isOpen(choice)) continue;
      for (let at = start[choice]; at < start[choice + 1]; at++) row[bits[at] >> 5] |= 1 << bits[at];
      if (!hasRow[choice]) this.writeRow(choice);
      hasRow[choice] = 1;
    }
    const frame = frames / 4;
    let out = frame + HEAD + headBytes / 4;
    for (let at = 0; at < keys.length; at++) {
      if (keys[at] < 0 || keys[at] >= keysEnd || state.isMet(keys[at])) continue;
      const owner = HEADER_BYTES + 16 * at;
      row[laneBytes / 4 + (at >> 5)] |= 1 << at;
      doubles[owner / 8 + 1] = keys[at] < state.keys.primaryEnd ? 1 : 1e-50;
      for (let place = places[at]; place >= headBytes && place < (places[at + 1] ?? rowBytes); place += 8, out += 4) {
        words.set([row[place / 4], row[place / 4 + 1], place, owner], out);
      }
    }
    words.set(row.subarray(0, headBytes / 4), frame + HEAD);
    words.set([0, 4 * out, 4 * out, 4 * out + 2, trail], frame);
    words[TOP] = frames;
    doubles[PATIENCE] = NODES_PER_SOLUTION;
    doubles[BUMP] = 1;
  }

  private writeRow(choice: number): void {
    const { words } = this;
    const { network, budget } = this.state;
    const { start, bits, owners, laneBytes, rowBytes, rows } = this.tables;
    const row = (rows + choice * rowBytes) / 4;
    const conflicts = network.conflictRow(choice);
    budget.tick(16);
    words.fill(-1, row, row + rowBytes / 4);
    for (let word = 0; word < network.words; word++) {
      let gone = network.conflicts[conflicts + word] | (word === choice >> 5 ? 1 << choice : 0);
      for (; gone !== 0; gone &= gone - 1) {
        const other = 32 * word + lowestBit(gone);
        for (let at = start[other]; at < start[other + 1]; at++) words[row + (bits[at] >> 5)] &= ~(1 << bits[at]);
      }
    }
    for (let at = start[choice]; at < start[choice + 1]; at++) {
      words[row + laneBytes / 4 + (owners[at] >> 5)] &= ~(1 << owners[at]);
    }
  }
}
