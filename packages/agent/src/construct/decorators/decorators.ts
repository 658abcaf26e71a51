import { SkillbeltError } from '@skillbelt/policy';
import type { SemanticDiscoveryOptions, SkillsIndexOptions } from '@skillbelt/semantic-index';
import { agentSkill, type Skill as ParsedSkill, type SkillDefinition } from '@skillbelt/skill-format';
import type { SkillsToolboxOptions } from '../../config/toolbox-options.ts';

/** A class whose decorators hold Skillbelt options. Skillbelt never creates an instance of it. */
export type DecoratedClass = abstract new (...args: never[]) => unknown;
type Decorator = (target: DecoratedClass, context?: ClassDecoratorContext) => void;

interface DecoratorOptions {
  toolbox?: SkillsToolboxOptions;
  skill?: ParsedSkill;
  index?: SkillsIndexOptions;
}

/**
 * The property in which a class keeps its options, because Node has no `Symbol.metadata`. A subclass without decorators
 * inherits them.
 */
const OPTIONS_KEY = Symbol.for('skillbelt.options');

function decoratorFor(options: DecoratorOptions): Decorator {
  // Decorators apply from the bottom up, and are kept in the order in which they are written.
  return (target) => {
    const below = Object.hasOwn(target, OPTIONS_KEY) ? decoratorOptionsOf(target) : [];
    Object.defineProperty(target, OPTIONS_KEY, { value: [options, ...below], configurable: true });
  };
}

/** Returns the options of each decorator on a class, in the order in which they are written. */
export function decoratorOptionsOf(target: DecoratedClass): DecoratorOptions[] {
  const all: DecoratorOptions[] | undefined = Reflect.get(target, OPTIONS_KEY);
  if (all) return all;
  throw new SkillbeltError(
    'class-not-decorated',
    `${target.name} has no @Skills, @Skill, @SemanticSkillDiscovery or @SkillsIndexConfig decorator. Add one of them to the class.`,
  );
}

/** Stores a toolbox's options on a class. */
export function Skills(options: Omit<SkillsToolboxOptions, 'chatModel'> = {}): Decorator {
  return decoratorFor({ toolbox: options });
}

/** Stores a skill that is defined in code on a class. Repeat the decorator to add more skills. */
export function Skill(definition: SkillDefinition): Decorator {
  return decoratorFor({ skill: agentSkill(definition) });
}
/** A parsed skill: the fields of its front matter, and its body. */
export type Skill = ParsedSkill;

/** Stores the options of `.semanticDiscovery()` on a class. */
export function SemanticSkillDiscovery(options: Omit<SemanticDiscoveryOptions, 'embedder' | 'store'> = {}): Decorator {
  return decoratorFor({ toolbox: { semanticDiscovery: options } });
}

/** Stores the options for building an index on a class. `skillsIndexBuilderFrom()` reads them. */
export function SkillsIndexConfig(options: Omit<SkillsIndexOptions, 'embedder' | 'store'> = {}): Decorator {
  return decoratorFor({ index: options });
}
