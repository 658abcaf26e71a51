import type { ModelMessage, ToolCallPart, ToolResultPart, UserContent } from 'ai';
import type { ContextMarks } from '../config/conversation-store.ts';
import { type SkillBlocks, skillBlocks } from '../conversation/skill-blocks.ts';

/** Tells a part that the agent has added from the user's own. No provider sends it on. */
const ADDED = { skillbelt: { added: true } };

/** A conversation's messages, which only ever grow at the end, and how they are shortened for the model. */
export interface Transcript {
  readonly messages: ModelMessage[];
  marks: ContextMarks;
}

/** What the user has sent, and after it what `beginTurn` adds. */
export function userMessage(content: UserContent, context?: string): ModelMessage {
  if (!context) return { role: 'user', content };
  const parts = typeof content === 'string' ? [{ type: 'text', text: content } as const] : content;
  return { role: 'user', content: [...parts, { type: 'text', text: context, providerOptions: ADDED }] };
}

/** The first text in a message's content, which in a user's message is their own words. */
export function textOf(content: ModelMessage['content']): string {
  return typeof content === 'string' ? content : (content.find((part) => part.type === 'text')?.text ?? '');
}

/** The skills in `messages`. Only real activations count, and not a file or a web page that imitates one. */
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

/** The calls of the last step that have no result: they wait for approval, or their process died. */
export function openCalls(messages: readonly ModelMessage[]): ToolCallPart[] {
  const parts = messages
    .slice(messages.findLastIndex(({ role }) => role !== 'tool'))
    .flatMap(({ content }) => (typeof content === 'string' ? [] : [...content]));
  const answered = new Set(parts.flatMap((part) => (part.type === 'tool-result' ? part.toolCallId : [])));
  return parts
    .filter((part) => part.type === 'tool-call')
    .filter(({ toolCallId, providerExecuted }) => !providerExecuted && !answered.has(toolCallId));
}

/** The results with a note for the model after the last. Some servers take no user message after a result. */
export function withNote<Part extends { type: string }>(parts: (Part | ToolResultPart)[], note: string): typeof parts {
  const index = parts.findLastIndex(({ type }) => type === 'tool-result');
  const result = parts[index] as ToolResultPart | undefined;
  return result ? parts.with(index, { ...result, output: noted(result.output, `[${note}]`) }) : parts;
}

function noted(output: ToolResultPart['output'], text: string): ToolResultPart['output'] {
  if (output.type === 'content') return { ...output, value: [...output.value, { type: 'text', text }] };
  if (output.type === 'execution-denied') return { ...output, reason: `${output.reason}\n\n${text}` };
  const value = typeof output.value === 'string' ? output.value : JSON.stringify(output.value);
  return { type: output.type.startsWith('error') ? 'error-text' : 'text', value: `${value}\n\n${text}` };
}
