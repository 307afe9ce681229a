import { type Assignment, CLAUSE, DECISION } from "./assignment.js";

const IN_CLAUSE = 1;
const IMPLIED = 2;
const NEEDED = 3;
const DEEPEST = 24;

/** Turns a conflict into a clause that would have avoided it. Its buffers serve every conflict. */
export class Analysis {
  /** The first `length` are the clause: the literal that it will force, then the one from the latest other level. */
  readonly clause: number[] = [];
  length = 0;
  /** The levels that it spans, and the one to go back to. */
  glue = 0;
  level = 0;
  private readonly marks: Uint8Array;
  private readonly marked: number[] = [];
  private markedCount = 0;
  /** By level: the latest conflict whose clause has a literal there. */
  private readonly levelSeen: Int32Array;
  private readonly reasons: number[] = [];

  constructor(private readonly assignment: Assignment) {
    this.marks = new Uint8Array(assignment.trail.length);
    this.levelSeen = new Int32Array(2 * assignment.trail.length + 2);
  }

  /** Resolves back to the first unique implication point. The conflict has a literal of the current level. */
  analyse(now: number): void {
    const { assignment, marks, clause, reasons, levelSeen } = this;
    const { levels, trail, level } = assignment;
    let end = 0;
    for (const literal of assignment.conflict) reasons[end++] = literal;
    let length = 1;
    for (let at = assignment.length, open = 0; ; ) {
      for (let each = 0; each < end; each++) {
        const proposition = reasons[each] >> 1;
        if (marks[proposition] || levels[proposition] === 0) continue;
        this.mark(proposition, IN_CLAUSE);
        assignment.activity.bump(proposition);
        levelSeen[levels[proposition]] = now;
        if (levels[proposition] === level) open++;
        else clause[length++] = reasons[each];
      }
      do at--;
      while (!marks[trail[at] >> 1]);
      clause[0] = trail[at] ^ 1;
      if (--open === 0) break;
      const proposition = trail[at] >> 1;
      if (assignment.kinds[proposition] === CLAUSE) assignment.clauses.noteUse(assignment.data[proposition], now);
      end = assignment.readReason(proposition, reasons, 0);
    }

    this.length = 1;
    for (let each = 1; each < length; each++)
      if (!this.isImplied(clause[each] >> 1, now, 0, 0)) clause[this.length++] = clause[each];
    [this.glue, this.level] = [1, 0];
    for (let each = 1; each < this.length; each++) {
      const literal = clause[each];
      const own = levels[literal >> 1];
      if (levelSeen[own] === now) this.glue++;
      levelSeen[own] = 0;
      if (own <= this.level) continue;
      this.level = own;
      clause[each] = clause[1];
      clause[1] = literal;
    }
    this.unmark();
  }

  /** The decisions from which a false literal follows, as the literals that were decided. */
  decisionsBehind(literal: number): number[] {
    const { assignment, marks, reasons } = this;
    const found: number[] = [];
    this.mark(literal >> 1, IN_CLAUSE);
    for (let at = assignment.length - 1; at >= 0; at--) {
      const proposition = assignment.trail[at] >> 1;
      if (!marks[proposition] || assignment.levels[proposition] === 0) continue;
      if (assignment.kinds[proposition] === DECISION) found.push(assignment.trail[at]);
      else
        for (let each = assignment.readReason(proposition, reasons, 0) - 1; each >= 0; each--)
          this.mark(reasons[each] >> 1, IN_CLAUSE);
    }
    this.unmark();
    return found;
  }

  /** Whether a proposition follows from the others of the clause. `from` is the free part of `reasons`. */
  private isImplied(proposition: number, now: number, from: number, depth: number): boolean {
    const { assignment, marks, reasons } = this;
    if (depth > DEEPEST || !assignment.isCheap(proposition)) return false;
    const end = assignment.readReason(proposition, reasons, from);
    for (let each = from; each < end; each++) {
      const other = reasons[each] >> 1;
      const level = assignment.levels[other];
      if (level === 0 || marks[other] === IN_CLAUSE || marks[other] === IMPLIED) continue;
      if (marks[other] === NEEDED || this.levelSeen[level] !== now) return false;
      const isImplied = this.isImplied(other, now, end, depth + 1);
      this.mark(other, isImplied ? IMPLIED : NEEDED);
      if (!isImplied) return false;
    }
    return true;
  }

  private mark(proposition: number, mark: number): void {
    if (!this.marks[proposition]) this.marked[this.markedCount++] = proposition;
    this.marks[proposition] = mark;
  }

  private unmark(): void {
    while (this.markedCount > 0) this.marks[this.marked[--this.markedCount]] = 0;
  }
}
