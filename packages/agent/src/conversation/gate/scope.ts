import type { CatalogSkill } from '@skillbelt/discovery';
import { memoized } from '../memoized.ts';

/** One list of what may be called. A call must pass every limit of its scope. */
export interface Limit {
  /** Who declared it, as a phrase: `the skill "review"`. */
  owner: string;
  allow?: string[];
  deny: string[];
}

/** The active skills of one conversation, and the limits that follow. A subagent's scope only narrows its parent's. */
export class Scope {
  /** The same array until a skill is added or all are ended. */
  active: readonly CatalogSkill[] = [];
  readonly #parent: Scope | undefined;
  readonly #fixed: Limit[];
  readonly #joined = memoized((above: readonly CatalogSkill[], own: readonly CatalogSkill[]) => [...above, ...own]);

  constructor(parent?: Scope, fixed?: Limit) {
    this.#parent = parent;
    this.#fixed = fixed ? [fixed] : [];
  }

  add(skill: CatalogSkill): void {
    this.active = [...this.active.filter(({ name }) => name !== skill.name), skill];
  }

  end(): void {
    this.active = [];
  }

  /** The active skills here and above: the same array until they change. */
  skills(): readonly CatalogSkill[] {
    return this.#parent ? this.#joined(this.#parent.skills(), this.active) : this.active;
  }

  /** With `record`, the skills' `allowed-tools` limit nothing. */
  limits(allowedTools?: 'enforce' | 'record'): Limit[] {
    const own = limitOf(this.active).map((limit) =>
      allowedTools === 'record' ? { ...limit, allow: undefined } : limit,
    );
    return [...(this.#parent?.limits(allowedTools) ?? []), ...this.#fixed, ...own];
  }
}

/** The skills' `allowed-tools` lists are combined. A skill that has no list allows nothing more. */
function limitOf(active: readonly CatalogSkill[]): Limit[] {
  const declaring = active.filter((skill) => skill.allowedTools ?? skill.disallowedTools);
  if (declaring.length === 0) return [];
  const lists = declaring.map((skill) => skill.allowedTools).filter((list) => list !== undefined);
  return [
    {
      owner: declaring.map(({ name }) => `the skill "${name}"`).join(' and '),
      allow: lists.length > 0 ? lists.flat() : undefined,
      deny: declaring.flatMap((skill) => skill.disallowedTools ?? []),
    },
  ];
}
