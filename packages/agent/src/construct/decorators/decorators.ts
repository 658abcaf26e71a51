import { SkillbeltError } from '@skillbelt/policy';
import type { SemanticDiscoveryOptions, SkillsIndexOptions } from '@skillbelt/semantic-index';
import { agentSkill, type Skill as ParsedSkill, type SkillDefinition } from '@skillbelt/skill-format';
import type { SkillsToolboxOptions } from '../../config/toolbox-options.ts';

/** A class that carries options. It is never constructed. */
export type DecoratedClass = abstract new (...args: never[]) => unknown;
type Decorator = (target: DecoratedClass, context?: ClassDecoratorContext) => void;

interface Stored {
  toolbox?: SkillsToolboxOptions;
  skill?: ParsedSkill;
  index?: SkillsIndexOptions;
}

/** Where a class holds its options, since Node has no `Symbol.metadata`. A subclass with none of its own inherits them. */
const STORED = Symbol.for('skillbelt.options');

function storing(options: Stored): Decorator {
  // Decorators apply from the bottom up, and are kept in the order in which they are written.
  return (target) => {
    const below = Object.hasOwn(target, STORED) ? storedOn(target) : [];
    Object.defineProperty(target, STORED, { value: [options, ...below], configurable: true });
  };
}

/** What the decorators of a class hold. */
export function storedOn(target: DecoratedClass): Stored[] {
  const all: Stored[] | undefined = Reflect.get(target, STORED);
  if (all) return all;
  throw new SkillbeltError(
    'class-not-decorated',
    `${target.name} has no @Skills, @Skill, @SemanticSkillDiscovery or @SkillsIndexConfig.`,
  );
}

/** Stores a toolbox's options on a class. */
export function Skills(options: Omit<SkillsToolboxOptions, 'chatModel'> = {}): Decorator {
  return storing({ toolbox: options });
}

/** Stores an in-memory skill on a class. Stack it for more. */
export function Skill(definition: SkillDefinition): Decorator {
  return storing({ skill: agentSkill(definition) });
}
export type Skill = ParsedSkill;

/** Stores the options of `.semanticDiscovery()` on a class. */
export function SemanticSkillDiscovery(options: Omit<SemanticDiscoveryOptions, 'embedder' | 'store'> = {}): Decorator {
  return storing({ toolbox: { semanticDiscovery: options } });
}

/** Stores the options of an index build on a class. */
export function SkillsIndexConfig(options: Omit<SkillsIndexOptions, 'embedder' | 'store'> = {}): Decorator {
  return storing({ index: options });
}
