/** When searches look for symmetries. These change speed, never an answer, and only tests change them. */
export const DETECTION = {
  /** The share of a search's work that may go on looking. */
  share: 0.1,
  /** In ticks: with less than the first, it is not worth starting; and no search spends more than the second. */
  leastWork: 40_000,
  mostWork: 20_000_000,
};
