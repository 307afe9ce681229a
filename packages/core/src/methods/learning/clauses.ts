/** The words before a clause's literals: its length, its glue, and the last conflict in which it took part. */
export const HEADER = 3;
const GLUE = 1;
const USED = 2;
/** Clauses of this glue or less are the last to go. Those that were given have 0, and never do. */
const GOOD_GLUE = 3;

/**
 * Clauses, one after another in `words`, each known by where it starts. The first two literals of each are watched:
 * a literal's list holds pairs of a clause and another of its literals, which spares reading a clause that holds.
 */
export class Clauses {
  words = new Int32Array(1024);
  readonly watches: (number[] | undefined)[];
  /** How many were learnt, and the words that those take. */
  learnt = 0;
  learntWords = 0;
  private end = 0;

  constructor(literals: number) {
    this.watches = new Array(literals).fill(undefined);
  }

  add(literals: ArrayLike<number>, length: number, glue: number, now: number): number {
    const clause = this.end;
    this.end += HEADER + length;
    if (this.end > this.words.length) {
      const wider = new Int32Array(2 * this.end);
      wider.set(this.words);
      this.words = wider;
    }
    const { words } = this;
    words[clause] = length;
    words[clause + GLUE] = glue;
    words[clause + USED] = now;
    for (let at = 0; at < length; at++) words[clause + HEADER + at] = literals[at];
    this.enlist(clause);
    return clause;
  }

  watch(literal: number, clause: number, other: number): void {
    const list = this.watches[literal];
    if (list === undefined) this.watches[literal] = [clause, other];
    else list.push(clause, other);
  }

  noteUse(clause: number, now: number): void {
    this.words[clause + USED] = now;
  }

  /** Drops the worse half of the learnt clauses, and more if they take over `mostWords`. No clause may be a reason. */
  reduce(mostWords: number, isSatisfied: (literal: number) => boolean): void {
    const { words } = this;
    const all: number[] = [];
    for (let clause = 0; clause < this.end; clause += HEADER + words[clause]) {
      if (!words.subarray(clause + HEADER, clause + HEADER + words[clause]).some(isSatisfied)) all.push(clause);
    }
    const tier = (clause: number): number => Math.min(words[clause + GLUE], GOOD_GLUE + 1);
    const ranked = all
      .filter((clause) => words[clause + GLUE] > 0)
      .sort((a, b) => tier(a) - tier(b) || words[b + USED] - words[a + USED] || b - a);
    const good = ranked.filter((clause) => tier(clause) <= GOOD_GLUE).length;
    let room = mostWords;
    for (const [place, clause] of ranked.entries()) {
      room -= HEADER + words[clause];
      if (room < 0 || 2 * place >= ranked.length + good) words[clause + GLUE] = -1;
    }
    for (const list of this.watches) if (list) list.length = 0;
    [this.end, this.learnt, this.learntWords] = [0, 0, 0];
    for (const clause of all) {
      const size = HEADER + words[clause];
      if (words[clause + GLUE] < 0) continue;
      words.copyWithin(this.end, clause, clause + size);
      this.enlist(this.end);
      this.end += size;
    }
  }

  private enlist(clause: number): void {
    const { words } = this;
    this.watch(words[clause + HEADER], clause, words[clause + HEADER + 1]);
    this.watch(words[clause + HEADER + 1], clause, words[clause + HEADER]);
    if (words[clause + GLUE] === 0) return;
    this.learnt++;
    this.learntWords += HEADER + words[clause];
  }
}
