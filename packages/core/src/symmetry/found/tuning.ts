/** When searches look for symmetries. These change speed, never an answer, and only tests change them. */
export const DETECTION = {
  /** What may go on looking: of a count's estimated work, and of the work that a search has done without a solution. */
  shareOfCounting: 0.1,
  shareOfRefuting: 0.25,
  /** In ticks: with less than the first, it is not worth starting; and no search spends more than the second. */
  leastWork: 40_000,
  mostWork: 20_000_000,
  /** A stabiliser costs about the fourth power of this. The first generators make a subgroup that is large enough. */
  mostGenerators: 48,
};
