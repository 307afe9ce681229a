import { QUOTA, type Residual } from "./residual.js";

export type Written = Readonly<Pick<Form, "words" | "length" | "hash">>;

/**
 * A residual written out in some order of its vertices. It determines the residual, so equal forms have equal counts
 * whether or not the order is canonical. In 16-bit words, of which a number takes two:
 *
 *     the number of vertices
 *     for each run of like vertices: their colour, their degree, and how many they are
 *     for each vertex but the quotas, of which no two are adjacent: its neighbours' places, one word each, ascending
 *     the pins
 */
export class Form {
  words = new Uint16Array(0);
  length = 0;
  hash = 0;
  /** By vertex: where its next neighbour goes, or -1. */
  private next = new Int32Array(0);

  write({ graph, pins }: Residual, order: Int32Array): void {
    const { colours, starts, neighbours } = graph;
    const size = colours.length;
    const room = 2 + 6 * size + starts[size] + 2 * pins.length;
    if (this.words.length < room) this.words = new Uint16Array(2 * room);
    if (this.next.length < size) this.next = new Int32Array(2 * size);
    const { words, next } = this;
    this.length = 0;
    this.add(size);
    for (let from = 0, end = 0; from < size; from = end) {
      const colour = colours[order[from]];
      const degree = starts[order[from] + 1] - starts[order[from]];
      while (end < size && colours[order[end]] === colour && starts[order[end] + 1] - starts[order[end]] === degree)
        end++;
      this.add(colour);
      this.add(degree);
      this.add(end - from);
    }
    for (let place = 0; place < size; place++) {
      const vertex = order[place];
      const isListed = (colours[vertex] & 3) !== QUOTA;
      next[vertex] = isListed ? this.length : -1;
      if (isListed) this.length += starts[vertex + 1] - starts[vertex];
    }
    for (let place = 0; place < size; place++) {
      for (let at = starts[order[place]], end = starts[order[place] + 1]; at < end; at++) {
        if (next[neighbours[at]] >= 0) words[next[neighbours[at]]++] = place;
      }
    }
    for (const pin of pins) this.add(pin);
    let hash = 0;
    for (let at = 0; at < this.length; at++) hash = Math.imul((hash ^ (hash >>> 15)) + words[at], 0x2c1b3c6d);
    this.hash = hash ^ (hash >>> 15);
  }

  copy(): Written {
    return { words: this.words.slice(0, this.length), length: this.length, hash: this.hash };
  }

  private add(number: number): void {
    this.words[this.length++] = number;
    this.words[this.length++] = number >>> 16;
  }
}
