import type { Diagnostic } from '@skillbelt/skill-format';
import { quote } from '@skillbelt/skill-format/internal';

/** Keeps the first definition of each name, and warns of every later one. */
export class FirstWins<Item extends { name: string }> {
  readonly byName = new Map<string, Item>();
  readonly shadowed: Item[] = [];
  readonly #noun: string;
  readonly #diagnostics: Diagnostic[];
  readonly #pathOf: (item: Item) => string | undefined;

  /** `noun` starts the warning's code, as in `skill-shadowed`. */
  constructor(noun: string, diagnostics: Diagnostic[], pathOf: (item: Item) => string | undefined) {
    this.#noun = noun;
    this.#diagnostics = diagnostics;
    this.#pathOf = pathOf;
  }

  add(item: Item): void {
    const winner = this.byName.get(item.name);
    if (!winner) {
      this.byName.set(item.name, item);
      return;
    }
    this.shadowed.push(item);
    const path = this.#pathOf(item);
    this.#diagnostics.push({
      severity: 'warning',
      code: `${this.#noun}-shadowed`,
      message: `The ${this.#noun} ${quote(item.name)} is a duplicate, shadowed by the one in ${this.#pathOf(winner) ?? 'memory'}.`,
      ...(path && { path }),
      hint: 'The first definition of a name wins. Rename or remove one of them.',
    });
  }
}
