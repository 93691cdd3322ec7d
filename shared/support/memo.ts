/** Keeps the results of a pure function, and starts afresh once it has `most`. It is never for a customer's words. */
export function memo<Key, Value>(most: number, compute: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => {
    if (!known.has(key)) {
      if (known.size >= most) known.clear();
      known.set(key, compute(key));
    }
    return known.get(key) as Value;
  };
}
