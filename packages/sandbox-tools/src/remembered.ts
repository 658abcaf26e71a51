/** The entry for `key` in a small cache that drops what was used longest ago. */
export function remembered<Value>(cache: Map<string, Value>, key: string, create: () => Value, size = 16): Value {
  const value = cache.get(key) ?? create();
  cache.delete(key);
  cache.set(key, value);
  if (cache.size > size) cache.delete(cache.keys().next().value ?? key);
  return value;
}
