import { defineTool, type Tool } from '@skillbelt/sandbox-tools';
import { EFFECTS } from '@skillbelt/sandbox-tools/internal';
import type { SkillRetriever } from '@skillbelt/semantic-index';
import { generateSkillsPrompt } from '@skillbelt/skill-format';
import { z } from 'zod';

const inputSchema = z.object({ query: z.string().min(1).describe('The task, in a sentence or a few words') });

export function skillSearchTool(retriever: () => SkillRetriever): Tool {
  return defineTool({
    name: 'SkillSearch',
    annotations: EFFECTS.reads,
    description: 'Finds the skills that fit a task, best first, by name and description. It loads none of them.',
    inputSchema,
    async run({ query }, { signal }) {
      const skills = await retriever().search(query, { signal });
      const content = generateSkillsPrompt(skills) || 'No skill fits. Try other words, or go on without a skill.';
      return { content, isError: false, details: { skills } };
    },
  });
}
