import { checkOptions } from '@skillbelt/sandbox-tools/internal';
import { SkillsIndex, type SkillsIndexBuilder, type SkillsIndexOptions } from '@skillbelt/semantic-index';
import { checkIndexOptions, indexOptionsIn } from '@skillbelt/semantic-index/internal';
import type { SkillsAgentOptions } from '../../config/agent-options.ts';
import { skillSourceOptions } from '../../config/source-options.ts';
import type { SkillsToolboxOptions } from '../../config/toolbox-options.ts';
import { TOOLBOX_OPTIONS } from '../../config/toolbox-options.ts';
import { SkillsAgentBuilder } from '../builders/agent-builder.ts';
import { SkillsToolboxBuilder } from '../builders/toolbox-builder.ts';
import type { ChatAgent } from '../skills-agent.ts';
import type { Toolbox } from '../skills-toolbox.ts';
import { type DecoratedClass, decoratorOptionsOf } from './decorators.ts';

/**
 * Each override replaces the class's option of that name. Only `semanticDiscovery` is merged, so that the caller can
 * add an embedder or a store to the class's settings.
 */
function optionsFrom<Options extends SkillsAgentOptions>(target: DecoratedClass, overrides: Options): Options {
  const all = decoratorOptionsOf(target);
  const options: SkillsToolboxOptions = Object.assign({}, ...all.map(({ toolbox }) => toolbox));
  const skills = [...(options.skills ?? []), ...all.flatMap(({ skill }) => skill ?? [])];
  const [before, after] = [options.semanticDiscovery, overrides.semanticDiscovery];
  const merged = typeof before === 'object' &&
    typeof after === 'object' && { semanticDiscovery: { ...before, ...after } };
  return { ...options, ...(skills.length > 0 && { skills }), ...overrides, ...merged };
}

/** Returns the toolbox options in a class's decorators, with `overrides` applied on top. */
export function skillsToolboxOptionsFrom(
  target: DecoratedClass,
  overrides: SkillsToolboxOptions = {},
): SkillsToolboxOptions {
  return optionsFrom(target, overrides);
}

/** Returns a toolbox builder that starts from the options in a class's decorators, with `overrides` applied on top. */
export function skillsToolboxBuilderFrom(
  target: DecoratedClass,
  overrides?: SkillsToolboxOptions,
): SkillsToolboxBuilder {
  return new SkillsToolboxBuilder(skillsToolboxOptionsFrom(target, overrides));
}

/** Builds a toolbox from the options in a class's decorators, with `overrides` applied on top. */
export function skillsToolboxFrom(target: DecoratedClass, overrides?: SkillsToolboxOptions): Toolbox {
  return skillsToolboxBuilderFrom(target, overrides).build();
}

/** Returns an agent builder that starts from the options in a class's decorators, with `overrides` applied on top. */
export function skillsAgentBuilderFrom(target: DecoratedClass, overrides: SkillsAgentOptions = {}): SkillsAgentBuilder {
  return new SkillsAgentBuilder(optionsFrom(target, overrides));
}

/** Builds an agent from the options in a class's decorators. Pass the model as `overrides.chatModel`. */
export function skillsAgentFrom(target: DecoratedClass, overrides: SkillsAgentOptions): ChatAgent {
  return skillsAgentBuilderFrom(target, overrides).build();
}

/**
 * Returns an index builder for the skills that a class's `@Skills` and `@Skill` decorators name. The options of
 * `@SkillsIndexConfig`, and then `overrides`, are applied on top.
 */
export function skillsIndexBuilderFrom(target: DecoratedClass, overrides: SkillsIndexOptions = {}): SkillsIndexBuilder {
  const toolbox = skillsToolboxOptionsFrom(target);
  checkOptions(target.name, toolbox, TOOLBOX_OPTIONS);
  const {
    indexFile: outputFile,
    threshold,
    embedder,
    store,
  } = typeof toolbox.semanticDiscovery === 'object' ? toolbox.semanticDiscovery : {};
  const configs = decoratorOptionsOf(target).map(({ index }) => index);
  for (const given of [...configs, overrides]) checkIndexOptions(given ?? {});
  const options = Object.assign({ ...toolbox, outputFile, threshold, embedder, store }, ...configs, overrides);
  return SkillsIndex.builder(indexOptionsIn(skillSourceOptions(options)));
}
