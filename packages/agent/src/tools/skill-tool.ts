import { defineTool, type Tool } from '@skillbelt/sandbox-tools';
import { z } from 'zod';
import { catalogTexts } from '../toolbox/catalog-texts.ts';
import { openSkill, type SkillRequest } from '../toolbox/open-skill.ts';
import { DEFAULT_TOOL_NAME, type SkillsToolOptions } from '../toolbox/options.ts';
import { loadSkillView } from '../toolbox/skill-view.ts';

const inputSchema = z.object({
  skill: z.string().min(1).describe("The skill's name"),
  args: z.string().optional().describe('Arguments, if the skill takes any'),
});

/** `Skill`, whose description follows the catalog through a refresh. */
export function defineSkillTool(
  { toolName = DEFAULT_TOOL_NAME }: SkillsToolOptions,
  describe: () => string,
  activate: (request: SkillRequest, signal?: AbortSignal) => Promise<string>,
): Tool {
  const tool = defineTool({
    name: toolName,
    description: '',
    inputSchema,
    // Models copy the slash of a user's `/name`.
    run: ({ skill, args }, { signal }) =>
      activate({ name: skill.trim().replace(/^\//, ''), args, by: 'model' }, signal),
  });
  return Object.defineProperty(tool, 'description', { get: describe });
}

/** `Skill` alone, for a host that has its own file tools. It lists every skill, keeps no state and enforces nothing. */
export function skillsTool(options: SkillsToolOptions = {}): Tool {
  const view = loadSkillView(options);
  const { toolDescription } = catalogTexts(view, options, 'list');
  return defineSkillTool(
    options,
    () => toolDescription,
    async (request) => (await openSkill(view, request, options)).text,
  );
}
