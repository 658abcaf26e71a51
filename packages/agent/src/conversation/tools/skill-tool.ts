import type { SkillCatalog } from '@skillbelt/discovery';
import { namesOf } from '@skillbelt/discovery/internal';
import { defineTool, type Tool } from '@skillbelt/sandbox-tools';
import { EFFECTS } from '@skillbelt/sandbox-tools/internal';
import { z } from 'zod';
import type { SkillRequest } from '../../catalog/open-skill.ts';

const inputSchema = z.object({
  // Models copy the slash of a user's `/name`.
  skill: z
    .string()
    .min(1)
    .overwrite((name) => name.trim().replace(/^\//, ''))
    .describe("The skill's name"),
  args: z.string().optional().describe('Arguments, if the skill takes any'),
});

/** `Skill`, whose description follows the catalog through a refresh. */
export function defineSkillTool(
  { toolName }: { toolName: string },
  current: () => { catalog: SkillCatalog; description: string },
  activate: (request: SkillRequest, signal?: AbortSignal) => Promise<string>,
): Tool {
  const tool = defineTool({
    name: toolName,
    annotations: EFFECTS.reads,
    description: '',
    inputSchema,
    touches: ({ skill: name }) => [{ kind: 'name', name, aliases: namesOf(current().catalog.get(name) ?? { name }) }],
    run: ({ skill, args }, { signal }) => activate({ name: skill, args, by: 'model' }, signal),
  });
  return Object.defineProperty(tool, 'description', { get: () => current().description });
}
