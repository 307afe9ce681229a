/** Remembers the value made for the latest key, which is all the caching that a worker needs. */
export function keepLast<Value>(): (key: unknown, make: () => Value) => Value {
  let kept: { key: string; value: Value } | undefined;
  return (key, make) => {
    const text = JSON.stringify(key);
    if (kept?.key !== text) {
      // Dropped first, so that two large models are never held at once.
      kept = undefined;
      kept = { key: text, value: make() };
    }
    return kept.value;
  };
}
