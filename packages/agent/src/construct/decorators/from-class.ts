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
import { type DecoratedClass, storedOn } from './decorators.ts';

/** Overrides replace stored options, but `semanticDiscovery` merges, so that an embedder or a store can join it. */
function optionsFrom<Options extends SkillsAgentOptions>(target: DecoratedClass, overrides: Options): Options {
  const all = storedOn(target);
  const options: SkillsToolboxOptions = Object.assign({}, ...all.map(({ toolbox }) => toolbox));
  const skills = [...(options.skills ?? []), ...all.flatMap(({ skill }) => skill ?? [])];
  const [before, after] = [options.semanticDiscovery, overrides.semanticDiscovery];
  const merged = typeof before === 'object' &&
    typeof after === 'object' && { semanticDiscovery: { ...before, ...after } };
  return { ...options, ...(skills.length > 0 && { skills }), ...overrides, ...merged };
}

/** The toolbox options that a class's decorators hold. */
export function skillsToolboxOptionsFrom(
  target: DecoratedClass,
  overrides: SkillsToolboxOptions = {},
): SkillsToolboxOptions {
  return optionsFrom(target, overrides);
}

/** A toolbox builder that starts from a class's options. */
export function skillsToolboxBuilderFrom(
  target: DecoratedClass,
  overrides?: SkillsToolboxOptions,
): SkillsToolboxBuilder {
  return new SkillsToolboxBuilder(skillsToolboxOptionsFrom(target, overrides));
}

/** The toolbox that a class describes. */
export function skillsToolboxFrom(target: DecoratedClass, overrides?: SkillsToolboxOptions): Toolbox {
  return skillsToolboxBuilderFrom(target, overrides).build();
}

/** An agent builder that starts from a class's options. */
export function skillsAgentBuilderFrom(target: DecoratedClass, overrides: SkillsAgentOptions = {}): SkillsAgentBuilder {
  return new SkillsAgentBuilder(optionsFrom(target, overrides));
}

/** The agent that a class describes. `overrides` brings the model. */
export function skillsAgentFrom(target: DecoratedClass, overrides: SkillsAgentOptions): ChatAgent {
  return skillsAgentBuilderFrom(target, overrides).build();
}

/** An index builder for a class's catalog: that of `@Skills` and `@Skill`, as `@SkillsIndexConfig` changes it. */
export function skillsIndexBuilderFrom(target: DecoratedClass, overrides: SkillsIndexOptions = {}): SkillsIndexBuilder {
  const toolbox = skillsToolboxOptionsFrom(target);
  checkOptions(target.name, toolbox, TOOLBOX_OPTIONS);
  const {
    indexFile: outputFile,
    threshold,
    embedder,
    store,
  } = typeof toolbox.semanticDiscovery === 'object' ? toolbox.semanticDiscovery : {};
  const configs = storedOn(target).map(({ index }) => index);
  for (const given of [...configs, overrides]) checkIndexOptions(given ?? {});
  const options = Object.assign({ ...toolbox, outputFile, threshold, embedder, store }, ...configs, overrides);
  return SkillsIndex.builder(indexOptionsIn(skillSourceOptions(options)));
}
