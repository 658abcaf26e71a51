import type { ModelMessage } from 'ai';
import { type SkillBlocks, skillBlocks } from '../conversation/skill-blocks.ts';

/** The user's words, and after them what `beginTurn` adds. */
export function userMessage(text: string, context?: string): ModelMessage {
  return { role: 'user', content: context ? [text, context].map((text) => ({ type: 'text', text })) : text };
}

/** The skills in `messages`. Only activations count: a file or a page that imitates one is not promoted. */
export function skillsIn(messages: readonly ModelMessage[], toolName: string): SkillBlocks {
  return skillBlocks(
    messages.flatMap(({ role, content }) => {
      if (typeof content === 'string') return [];
      return content.flatMap((part, index) => {
        if (part.type === 'text') return role === 'user' && index > 0 ? [part.text] : [];
        const activated = part.type === 'tool-result' && part.toolName === toolName;
        return activated && part.output.type === 'text' ? [part.output.value] : [];
      });
    }),
  );
}
