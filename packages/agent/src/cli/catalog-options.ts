import type { CatalogOptions, PluginNames } from '@skillbelt/discovery';
import { disablingPattern, skillSourceOptions } from '../config/source-options.ts';
import type { SkillsToolboxOptions } from '../config/toolbox-options.ts';
import { mergeOptions } from './config-file/merge-options.ts';
import type { CatalogFlags } from './flags.ts';

/** The options of the configuration files, with the flags that choose skills laid over them. */
export function configuredOptions(flags: CatalogFlags): SkillsToolboxOptions {
  return mergeOptions(flags.configured.options, {
    workspace: flags.workspace,
    directories: flags.skillsDir,
    packages: flags.package,
    sourceMode: flags.defaultSkills ? undefined : 'replace',
    strict: flags.strict,
  });
}

/** The sources of a command that reads skills: those that an agent with the same flags would have. */
export function catalogOptions(flags: CatalogFlags): CatalogOptions {
  return skillSourceOptions(configuredOptions(flags));
}

/** How the configuration files say that skills are ranked. */
export function rankingOptions({
  configured,
}: CatalogFlags): Extract<SkillsToolboxOptions['semanticDiscovery'], object> {
  const { semanticDiscovery } = configured.options;
  return typeof semanticDiscovery === 'object' ? semanticDiscovery : {};
}

/** False for a skill that a configuration file switches off. */
export function isEnabled(skill: PluginNames, { configured }: CatalogFlags): boolean {
  return disablingPattern(configured.options, skill) === undefined;
}
