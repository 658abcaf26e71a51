import { namesOf } from '@skillbelt/discovery/internal';
import { defineTool, type Tool, toolError } from '@skillbelt/sandbox-tools';
import { EFFECTS } from '@skillbelt/sandbox-tools/internal';
import { type AgentDefinition, escapeMarkup } from '@skillbelt/skill-format';
import { z } from 'zod';
import { findAgentType } from '../../catalog/agent-types.ts';

export const GENERAL_PURPOSE = 'general-purpose';

const inputSchema = z.object({
  prompt: z.string().min(1).describe('The whole task: the subagent sees nothing of this conversation'),
  description: z.string().optional().describe('The task in a few words, for the user'),
  subagent_type: z
    .string()
    .optional()
    .describe(`${GENERAL_PURPOSE} by default`)
    .transform((type) => type || GENERAL_PURPOSE),
});

function describe(agents: AgentDefinition[]): string {
  const lead = 'Hands a self-contained task to a subagent, which works in its own context and returns one report.';
  const types = agents.map(
    ({ name, description }) => `<type name="${escapeMarkup(name)}">${escapeMarkup(description)}</type>`,
  );
  return types.length === 0 ? lead : [lead, '<subagent_types>', ...types, '</subagent_types>'].join('\n');
}

export function taskTool(
  agents: AgentDefinition[],
  delegate: (prompt: string, definition: AgentDefinition | undefined, signal?: AbortSignal) => Promise<string>,
): Tool {
  return defineTool({
    name: 'Task',
    annotations: EFFECTS.anything,
    description: describe(agents),
    inputSchema,
    touches: ({ subagent_type: name }) => [
      { kind: 'name', name, aliases: namesOf(findAgentType(agents, name) ?? { name }) },
    ],
    run({ prompt, subagent_type: type }, { signal }) {
      const definition = findAgentType(agents, type);
      if (definition || type === GENERAL_PURPOSE) return delegate(prompt, definition, signal);
      const types = [GENERAL_PURPOSE, ...agents.map(({ name }) => name)].join(', ');
      return toolError(`There is no subagent type ${JSON.stringify(type)}. Use one of: ${types}.`);
    },
  });
}
