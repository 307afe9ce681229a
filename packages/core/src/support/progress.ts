/** How far a search has come. */
export interface Progress {
  /** Choices tried so far. */
  readonly nodes: number;
  /** An estimate of the part that is done, from 0 to 1. It never falls. */
  readonly fraction: number;
}
