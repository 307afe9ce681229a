// The exact-cover kernel's memory, shared with assembly/cover.ts. Sizes and addresses are in bytes.
//
// A state has a bit for each candidate of each key that must be claimed, so a choice has a bit in every key that it
// claims. A narrow key is one 16-bit lane, and a wide one is several 64-bit words. To make a choice is to AND the state
// with that choice's row, which lacks the choice, all that conflict with it, and the open bits of its keys.
//
//     header    the fields below
//     KEYS      by key: its SIZE after the latest choice, if it is wide; its RANK among equals; its WEIGHT, a double
//     CHOICES   by bit of a row: its choice, in 16 bits
//     ROWS      by choice: the head, which is the lanes and then an open bit for each key; then the wide keys' words
//     trail     the choices made, in 16 bits each
//     frames    by depth: the fields below; the head; the words that are not zero; the candidates to try
//
// In a frame each word is followed by its PLACE in a row and the address of its OWNER in KEYS.

// Fields of the header, as indices of 32-bit words.
export const LANE_BYTES = 0;
export const HEAD_BYTES = 1;
export const ROW_BYTES = 2;
export const OPEN_BYTES = 3;
export const ROWS = 4;
export const CHOICES = 5;
export const KEYS = 6;
/** The deepest frame, or 0 once the search is over. */
export const TOP = 7;
/** The frame of the latest solution, and how many there have been since the host last cleared the number. */
export const LEAF = 8;
export const FOUND = 9;
/** Two doubles, by their own index: the nodes left until weights choose the key, and what a failure adds to one. */
export const PATIENCE = 5;
export const BUMP = 6;
export const HEADER_BYTES = 64;

// Fields of a frame. Its words end, and its candidates begin, at END.
export const PARENT = 0;
export const END = 1;
export const NEXT = 2;
export const LAST = 3;
export const TRAIL = 4;
export const HEAD = 8;

// Fields of a key's four 32-bit words, and of a wide word's.
export const SIZE = 0;
export const RANK = 1;
export const PLACE = 2;
export const OWNER = 3;

/** Weights pay where solutions are rarer than this, and slow a search that finds them often. */
export const NODES_PER_SOLUTION = 2000;
export const WEIGHT_GROWTH = 1.004;

export type RunCover = (lists: number, limit: number) => number;
