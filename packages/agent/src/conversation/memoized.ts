/** Caches `compute`, and runs it again only when one of its arguments is a different object than last time. */
export function memoized<Keys extends unknown[], Value>(compute: (...keys: Keys) => Value): (...keys: Keys) => Value {
  let last: { keys: Keys; value: Value } | undefined;
  return (...keys) => {
    if (!last || last.keys.some((key, index) => key !== keys[index])) last = { keys, value: compute(...keys) };
    return last.value;
  };
}
