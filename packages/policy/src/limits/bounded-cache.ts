/**
 * A cache with a maximum size. When it is full, it drops the oldest entry, so it must hold only what can be recomputed.
 */
export class BoundedCache<Key, Value> extends Map<Key, Value> {
  readonly #limit: number;

  constructor(limit: number) {
    super();
    this.#limit = limit;
  }

  override set(key: Key, value: Value): this {
    if (this.size >= this.#limit && !this.has(key)) for (const oldest of this.keys().take(1)) this.delete(oldest);
    return super.set(key, value);
  }

  /** The entry for `key`, which `create` makes if there is none. */
  remember(key: Key, create: () => Value): Value {
    if (!this.has(key)) this.set(key, create());
    return this.get(key) as Value;
  }
}
