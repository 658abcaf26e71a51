/** `compute`, run again only when one of its arguments is another object than last time. */
export function memoized<Keys extends unknown[], Value>(compute: (...keys: Keys) => Value): (...keys: Keys) => Value {
  let last: { keys: Keys; value: Value } | undefined;
  return (...keys) => {
    if (!last || last.keys.some((key, index) => key !== keys[index])) last = { keys, value: compute(...keys) };
    return last.value;
  };
}
