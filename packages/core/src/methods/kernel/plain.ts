import type { Machine } from "../machines.js";
import { BASE, BATCH, END, FOUND, type RunKernel, TABLE, WIDTH } from "./layout.js";

/** assembly/pairwise.ts a lane at a time, for where WebAssembly is missing. It finds solutions in the same order. */
export function plainKernel(memory: Machine<RunKernel>["memory"]): RunKernel {
  return (laneCount, laneBytes, lists, limit) => {
    const words = new Int32Array(memory.buffer);
    const lanes = laneBytes === 2 ? new Uint16Array(memory.buffer) : words;
    const read = (open: number, field: number): number => words[4 * open + field] / laneBytes;
    const waiting = (open: number): number => (read(open, END) - read(open, BASE)) / read(open, WIDTH);
    let nodes = 0;
    while (nodes < limit) {
      let open = 0;
      while (open <= laneCount && waiting(open) < BATCH) open++;
      if (open > laneCount) for (open = laneCount; open > 0 && waiting(open) === 0; ) open--;
      if (open === 0) break;
      const [end, width, table] = [read(open, END), read(open, WIDTH), read(open, TABLE)];
      if (open === 1 && !lists) {
        for (let at = read(1, BASE); at < end; at += width)
          for (let bits = lanes[at]; bits; bits &= bits - 1) words[FOUND]++;
        words[4 + END] = words[4 + BASE];
        continue;
      }
      const childWidth = read(open - 1, WIDTH);
      let keep = end - Math.min(waiting(open), BATCH) * width;
      let out = read(open - 1, END);
      for (let at = keep; at < end; at += width, nodes++) {
        const values = lanes[at + open - 1];
        const survivors = table + (31 - Math.clz32(values & -values)) * childWidth;
        let lane = 0;
        for (; lane < childWidth; lane++) {
          lanes[out + lane] = lanes[at + lane] & lanes[survivors + lane];
          if (lanes[out + lane] === 0) break;
        }
        if (lane === childWidth) out += childWidth;
        if ((values & (values - 1)) === 0) continue;
        for (lane = 0; lane < width; lane++) lanes[keep + lane] = lanes[at + lane];
        lanes[keep + open - 1] = values & (values - 1);
        keep += width;
      }
      words[4 * open + END] = keep * laneBytes;
      words[4 * (open - 1) + END] = out * laneBytes;
    }
    return nodes;
  };
}
