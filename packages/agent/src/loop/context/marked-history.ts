import type { ModelMessage, ToolModelMessage, ToolResultPart } from 'ai';
import type { ContextMarks } from '../../config/conversation-store.ts';
import { skillsIn, userMessage } from '../history.ts';
import { withoutSignedThinking } from './valid-history.ts';

const CLEARED = '[This output was dropped to save space. Call the tool again if you need it.]';
const CUT = '[Cut to fit the context. Ask for less at once.]';
const FILE_CLEARED = { type: 'text', text: '[An attached file was dropped.]' } as const;
const ACKNOWLEDGEMENT: ModelMessage = { role: 'assistant', content: 'I will go on from there.' };
/** A result that is no longer than this is worth more than the space that it takes. */
const SHORT_RESULT = 200;

type Summary = NonNullable<ContextMarks['summary']>;

// The same objects at every step, so that what is known of each message is worked out once.
const clearedMessages = new WeakMap<ModelMessage, ModelMessage>();
const leads = new WeakMap<Summary, ModelMessage[]>();

/** What the marks leave of a history. `toolName` is that of `Skill`, whose results are never dropped or cut. */
export function markedHistory(history: readonly ModelMessage[], marks: ContextMarks, toolName: string): ModelMessage[] {
  const { clearedBefore = 0, shortened, summary, thinking } = marks;
  const start = summary?.before ?? 0;
  // A request keeps its files for as long as its turn goes on.
  const request = clearedBefore > 0 ? requestAcross(history, clearedBefore) : -1;
  const rest = history.slice(start).map((message, offset) => {
    const index = start + offset;
    if (message.role === 'assistant') return index < (thinking?.from ?? 0) ? withoutSignedThinking(message) : message;
    if (index < clearedBefore && index !== request)
      return clearedMessages.getOrInsertComputed(message, () => cleared(message, toolName));
    if (message.role !== 'tool' || !shortened || index >= shortened.before) return message;
    return mapResults(message, toolName, (output) => cutTo(output, shortened.characters));
  });
  return summary ? [...leads.getOrInsertComputed(summary, () => lead(history, summary, toolName)), ...rest] : rest;
}

/** The position of the request that a cut at `position` would part from its steps, or -1. */
export function requestAcross(history: readonly ModelMessage[], position: number): number {
  if (history[position]?.role === 'user') return -1;
  return history.findLastIndex(({ role }, index) => role === 'user' && index < position);
}

/** A result as text. */
export function outputText(output: ToolResultPart['output']): string {
  if (output.type === 'content') return output.value.map((part) => (part.type === 'text' ? part.text : '')).join('\n');
  if (output.type === 'execution-denied') return output.reason ?? '';
  return typeof output.value === 'string' ? output.value : JSON.stringify(output.value);
}

function lead(
  history: readonly ModelMessage[],
  { before, task, text, skills }: Summary,
  toolName: string,
): ModelMessage[] {
  const position = requestAcross(history, before);
  const request = history[position];
  const blocks = skillsIn(history.slice(0, before), toolName);
  const notice = [
    'Earlier messages were dropped to save space.',
    position !== 0 && task && `The user's first message was:\n${task}`,
    text && `Your summary of the dropped messages:\n${text}`,
  ];
  const carried = skills.flatMap((name) => blocks.get(name) ?? []).join('\n\n');
  return [userMessage(notice.filter(Boolean).join('\n\n'), carried), ACKNOWLEDGEMENT, ...(request ? [request] : [])];
}

function cleared(message: ModelMessage, toolName: string): ModelMessage {
  if (message.role === 'tool') return mapResults(message, toolName, clearedOutput);
  if (message.role !== 'user' || typeof message.content === 'string') return message;
  return { ...message, content: message.content.map((part) => (part.type === 'text' ? part : FILE_CLEARED)) };
}

function clearedOutput(output: ToolResultPart['output']): ToolResultPart['output'] {
  const text = outputText(output);
  if (text.length <= SHORT_RESULT && output.type !== 'content') return output;
  // A folder's instructions are shown only once, so they outlast the result that they came with.
  const instructions = text.indexOf('\n\n<folder_instructions file="');
  return { type: 'text', value: instructions < 0 ? CLEARED : CLEARED + text.slice(instructions) };
}

function cutTo(output: ToolResultPart['output'], characters: number): ToolResultPart['output'] {
  const text = outputText(output);
  return text.length <= characters ? output : { type: 'text', value: `${text.slice(0, characters)}\n${CUT}` };
}

function mapResults(
  message: ToolModelMessage,
  skillTool: string,
  change: (output: ToolResultPart['output']) => ToolResultPart['output'],
): ToolModelMessage {
  const content = message.content.map((part) =>
    part.type === 'tool-result' && part.toolName !== skillTool ? { ...part, output: change(part.output) } : part,
  );
  return { ...message, content };
}
