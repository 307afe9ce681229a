/** The result of `search`, or `undefined` if it was stopped by a limit that it set. */
export function unlessStopped<Result>(search: () => Result): Result | undefined {
  try {
    return search();
  } catch (error) {
    if ((error as { code?: unknown } | null)?.code === "STOPPED") return undefined;
    throw error;
  }
}

/** A test of whether this many milliseconds have passed. */
export function timer(milliseconds: number): () => boolean {
  const end = performance.now() + milliseconds;
  return () => performance.now() > end;
}
