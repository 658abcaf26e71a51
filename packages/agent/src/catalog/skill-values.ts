import type { CatalogSkill } from '@skillbelt/discovery';
import { expandPluginVariables } from '@skillbelt/plugins';
import type { PlaceholderValues } from '@skillbelt/skill-format/internal';
import type { SkillsToolOptions } from '../config/toolbox-options.ts';

/** The folders that a skill's variables stand for, in its text, its rules and its commands alike. */
export function skillValues(
  { directory, source }: CatalogSkill,
  { workspace, userDirectory, plugins = [] }: SkillsToolOptions,
): PlaceholderValues {
  const plugin = plugins.find(({ name }) => name === source.plugin);
  const pluginData = plugin && expandPluginVariables('${PLUGIN_DATA}', plugin, { userDirectory });
  return { directory, pluginRoot: source.pluginRoot, pluginData, workspace };
}
