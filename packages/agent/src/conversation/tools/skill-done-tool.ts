import { defineTool, type Tool } from '@skillbelt/sandbox-tools';
import { EFFECTS } from '@skillbelt/sandbox-tools/internal';
import { z } from 'zod';

const inputSchema = z.object({});

/** Stands in for `beginTurn` where no user message is seen. `end` returns the names of the skills that it ended. */
export function skillDoneTool(end: () => string[]): Tool {
  return defineTool({
    name: 'SkillDone',
    annotations: EFFECTS.reads,
    description: "Ends the active skills and their tool restrictions. Call it when you have finished a skill's task.",
    inputSchema,
    run: () => `Ended: ${end().join(', ') || 'nothing, as no skill was active'}.`,
  });
}
