import type { CompiledKey, KeyIndex } from "./keys.js";

/**
 * Each key's members as a search should scan them. A wide key's list is replaced by its live members whenever half
 * are gone, so that the scans of a search that halves it add up to n log n, and not to n².
 */
export class MemberLists {
  list: readonly CompiledKey[];
  private readonly replaced: { readonly depth: number; readonly key: number; readonly was: CompiledKey }[] = [];

  constructor(private readonly keys: KeyIndex) {
    this.list = keys.list;
  }

  narrow(slack: Int32Array, live: Int32Array, depth: number): void {
    if (this.list === this.keys.list) this.list = [...this.list];
    const list = this.list as CompiledKey[];
    for (const key of this.keys.wide) {
      const was = list[key];
      if (2 * (slack[key] + was.min) > was.end - was.start) continue;
      const members = was.members.subarray(was.start, was.end).filter((choice) => live[choice >> 5] & (1 << choice));
      const { constraint, defines, label, min, max, isPairwise } = was;
      list[key] = { constraint, defines, label, min, max, isPairwise, members, start: 0, end: members.length };
      this.replaced.push({ depth, key, was });
    }
  }

  /** Undoes what was narrowed below a depth. */
  widen(depth: number): void {
    const { replaced } = this;
    while (replaced.length > 0 && replaced[replaced.length - 1].depth > depth) {
      const { key, was } = replaced.pop() as (typeof replaced)[number];
      (this.list as CompiledKey[])[key] = was;
    }
  }
}
