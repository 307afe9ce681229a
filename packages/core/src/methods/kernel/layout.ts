// The kernel's memory, shared with assembly/pairwise.ts.
//
// A state is one lane per variable, 16 or 32 bits wide, with a bit for each value that remains. Level k holds the
// states that have k variables open, in lanes 0 to k - 1, and branches on lane k - 1. Other lanes are never zero.
// A child is its parent AND a row of the level's table, and lives if no lane is zero. When counting, states shed
// whole vectors as they go down; when listing they keep every lane, so that level 0 holds the solutions.
//
//     0      by level, four 32-bit words: BASE and END of its states, the WIDTH of one, and its TABLE; all in bytes
//     2048   solutions counted since the host last cleared it
//     2064   a vector of zeros
//     4096   each level's table and its room for 2 x BATCH + 1 states

export const BATCH = 128;
export const MOST_LANES = 64;
export const BASE = 0;
export const END = 1;
export const WIDTH = 2;
export const TABLE = 3;
export const FOUND = 2048 / 4;
export const DATA = 4096;

export type RunKernel = (lanes: number, laneBytes: number, lists: number, limit: number) => number;
