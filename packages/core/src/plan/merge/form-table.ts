import type { Written } from "./form.js";

/** Shared by all the forms of one residual. Its count is absent while that is being worked out. */
export interface Entry {
  count: bigint | undefined;
}

/** What a form costs beside its words: its slots at their emptiest, and an entry with a count of some hundred digits. */
const BYTES_PER_FORM = 192;
const MOST_CHUNK_WORDS = 1 << 20;

/** Entries by form, in a bounded room. When half of that is full, what was not used while it filled is forgotten. */
export class FormTable {
  private young: Generation;
  private old: Generation | undefined;

  constructor(private readonly mostBytes: number) {
    this.young = new Generation(mostBytes / 2);
  }

  get(form: Written): Entry | undefined {
    const recent = this.young.get(form);
    const entry = recent ?? this.old?.get(form);
    if (entry && !recent) this.add(form, entry);
    return entry;
  }

  /** The form must not be there yet. */
  add(form: Written, entry: Entry): Entry {
    if (this.young.add(form, entry) || 2 * form.length + BYTES_PER_FORM > this.mostBytes / 2) return entry;
    this.old = this.young;
    this.young = new Generation(this.mostBytes / 2);
    this.young.add(form, entry);
    return entry;
  }
}

/** An open hash table. A slot is five numbers: a form's hash, length, chunk and start there, and its entry's place. */
class Generation {
  private slots = new Int32Array(5 * 4);
  private readonly entries: Entry[] = [];
  private readonly chunks: Uint16Array[] = [];
  private used = 0;

  constructor(private bytesLeft: number) {}

  get({ words, length, hash }: Written): Entry | undefined {
    const { slots } = this;
    for (let slot = this.slotOf(hash); slots[slot + 1] > 0; slot = (slot + 5) % slots.length) {
      if (slots[slot] !== hash || slots[slot + 1] !== length) continue;
      const chunk = this.chunks[slots[slot + 2]];
      const start = slots[slot + 3];
      let at = 0;
      while (at < length && chunk[start + at] === words[at]) at++;
      if (at === length) return this.entries[slots[slot + 4]];
    }
    return undefined;
  }

  /** False if there is no room. */
  add({ words, length, hash }: Written, entry: Entry): boolean {
    const { chunks, entries } = this;
    const spareWords = Math.floor((this.bytesLeft - BYTES_PER_FORM) / 2);
    const lastWords = chunks.at(-1)?.length ?? 0;
    const fits = this.used + length <= lastWords;
    if (spareWords < (fits ? 0 : length)) return false;
    if (!fits) {
      const wanted = Math.min(2 * lastWords, MOST_CHUNK_WORDS, Math.floor(spareWords / 2));
      chunks.push(new Uint16Array(Math.max(length, wanted)));
      this.bytesLeft -= chunks[chunks.length - 1].byteLength;
      this.used = 0;
    }
    this.bytesLeft -= BYTES_PER_FORM;
    chunks[chunks.length - 1].set(words.subarray(0, length), this.used);
    this.place([hash, length, chunks.length - 1, this.used, entries.push(entry) - 1]);
    this.used += length;
    if (10 * entries.length <= this.slots.length) return true;
    const { slots } = this;
    this.slots = new Int32Array(2 * slots.length);
    for (let slot = 0; slot < slots.length; slot += 5)
      if (slots[slot + 1] > 0) this.place(slots.subarray(slot, slot + 5));
    return true;
  }

  private slotOf(hash: number): number {
    return 5 * (hash & (this.slots.length / 5 - 1));
  }

  private place(numbers: ArrayLike<number>): void {
    const { slots } = this;
    let slot = this.slotOf(numbers[0]);
    while (slots[slot + 1] > 0) slot = (slot + 5) % slots.length;
    slots.set(numbers, slot);
  }
}
