import { scramble } from "./random.js";

/** 128 bits of hash. Checkpoints store these, so nothing here, nor in `scramble` and `seeded`, may change. */
export class Digest {
  constructor(readonly words = Int32Array.of(1, 2, 3, 4)) {}

  add(integer: number): void {
    const { words } = this;
    words[0] = scramble((words[0] ^ integer) + words[3]);
    words[1] = scramble((words[1] ^ Math.floor(integer / 2 ** 32)) + words[0]);
    words[2] = scramble(words[2] + integer) ^ words[1];
    words[3] = scramble(words[3] + words[2]);
  }

  addList(integers: ArrayLike<number>): void {
    this.add(integers.length);
    for (let index = 0; index < integers.length; index++) this.add(integers[index]);
  }

  addText(text: string): void {
    this.addList(text.split("").map((character) => character.charCodeAt(0)));
  }
}
