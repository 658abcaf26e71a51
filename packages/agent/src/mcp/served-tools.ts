import type { Tool } from '@skillbelt/sandbox-tools';
import type { Conversation } from '../conversation/conversation.ts';
import { memoized } from '../conversation/memoized.ts';
import { fittedDescription } from './fitted-texts.ts';
import type { LiveCatalog } from './live-catalog.ts';

/** A conversation's tools for an MCP client: no description is cut, and the skills' own tools see the disk as it is. */
export function servedTools({ tools, shared }: Conversation, catalog: LiveCatalog): Tool[] {
  return tools.map((tool) => {
    const followsCatalog = tool.name === shared.options.toolName || tool.name === 'SkillSearch';
    const fitted = memoized((description: string) => fittedDescription(description, shared));
    return {
      ...tool,
      get description(): string {
        if (followsCatalog) catalog.current();
        return fitted(tool.description);
      },
      execute(input, context) {
        if (followsCatalog) catalog.current();
        return tool.execute(input, context);
      },
    };
  });
}
