import type { Tool } from '@skillbelt/sandbox-tools';
import { catalogTexts } from '../catalog/catalog-texts.ts';
import { openSkill } from '../catalog/open-skill.ts';
import { loadSkillView } from '../catalog/skill-view.ts';
import { resolveOptions } from '../config/resolve-options.ts';
import type { SkillsToolOptions } from '../config/toolbox-options.ts';
import { SKILLS_TOOL_OPTIONS } from '../config/toolbox-options.ts';
import { defineSkillTool } from '../conversation/tools/skill-tool.ts';

/**
 * Makes only the `Skill` tool, for a host that has its own file tools. The tool lists every skill. It keeps no state,
 * and does not enforce `allowed-tools`.
 */
export function skillsTool(given: SkillsToolOptions = {}): Tool {
  const options = resolveOptions('skillsTool', given, SKILLS_TOOL_OPTIONS);
  const view = loadSkillView(options);
  const { toolDescription } = catalogTexts(view, options, 'list');
  return defineSkillTool(
    options,
    () => ({ catalog: view.catalog, description: toolDescription }),
    async (request) => (await openSkill(view, request, options)).text,
  );
}
