import type { CatalogOptions, SkillCatalog } from '@skillbelt/discovery';
import type { AgentPlugin } from '../agent-plugin.ts';
import type { Bundle } from '../bundle/bundle.ts';
import { LAYOUTS } from '../manifest/dialects.ts';
import { locatePart } from '../manifest/locate-part.ts';
import type { PluginHead } from '../manifest/read-manifest.ts';

/** `loadCatalog`, or `validateSkillCatalog`, which loads the same skills and also checks their resources. */
export type SkillReader = (options: CatalogOptions) => Pick<SkillCatalog, 'skills' | 'diagnostics'>;

/** A plugin's skills and their folders. */
export function readSkills(
  bundle: Bundle,
  head: PluginHead,
  read: SkillReader,
): Pick<AgentPlugin, 'skillsDirectory' | 'skillsDirectories' | 'skillSources' | 'skills'> {
  const skillsDirectories = isSingleSkill(bundle, head) ? [bundle.root] : locatePart(bundle, head, 'skills');
  const skillSources = skillsDirectories.map((path) => ({
    path,
    pluginRoot: bundle.root,
    recursive: LAYOUTS[head.dialect].recursiveSkills && path !== bundle.root,
  }));
  if (skillSources.length === 0) return { skillsDirectories, skillSources, skills: [] };
  const { skills, diagnostics } = read({ ...bundle.options, sourceMode: 'replace', directories: skillSources });
  bundle.adopt(diagnostics);
  return { skillsDirectory: skillsDirectories[0], skillsDirectories, skillSources, skills };
}

/** Claude Code takes a plugin with a `SKILL.md` at its root, and no other skills, for that one skill. */
function isSingleSkill(bundle: Bundle, { dialect, manifest }: PluginHead): boolean {
  return dialect === 'claude-code' && manifest.skills == null && !bundle.has('skills') && bundle.has('SKILL.md');
}
