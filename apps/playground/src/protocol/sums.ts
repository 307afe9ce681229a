/** Adds a unit's result to the running sums, elementwise. */
export function addTo(sums: bigint[], result: readonly bigint[]): void {
  result.forEach((term, index) => {
    sums[index] = (sums[index] ?? 0n) + term;
  });
}
