/** Remembers the values made for the last `capacity` keys. */
export function recent<Value>(capacity: number): (key: string, make: () => Value) => Value {
  const values = new Map<string, Value>();
  return (key, make) => {
    const value = values.get(key) ?? make();
    values.delete(key);
    values.set(key, value);
    if (values.size > capacity) values.delete(values.keys().next().value as string);
    return value;
  };
}
