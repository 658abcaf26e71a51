import type { DynamicToolUIPart, FilePart, ImagePart, ModelMessage, ToolCallPart, ToolResultPart, UIMessage } from 'ai';
import type { PendingApproval } from '../config/approval.ts';
import { outputText } from '../loop/context/marked-history.ts';
import { activeSkillPart } from './turn-as-model.ts';

/** How the `Skill` tool's result starts, under whatever name the host has given the tool. */
const ACTIVATION = /^(<skill_content |The skill )/;
/** How each skill starts in the text that travels with a user's message. */
const STARTED_SKILL = /^(?:<skill_(?:content|report) name=|The skill )"([^"]*)"/gm;

type UiPart = UIMessage['parts'][number];

/** A stored conversation as a chat page shows it: each request, and one message for all that followed it. */
export function uiMessages({
  messages,
  approvals,
}: {
  messages: ModelMessage[];
  approvals: PendingApproval[];
}): UIMessage[] {
  const shown: UIMessage[] = [];
  for (const [index, message] of messages.entries()) {
    const id = `message-${index}`;
    if (message.role === 'user') shown.push({ id, role: 'user', parts: partsOf(message).flatMap(ownPart) });
    const started = message.role === 'user' ? partsOf(message).flatMap(startedSkillParts) : [];
    if (started.length > 0) shown.push({ id: `${id}-reply`, role: 'assistant', parts: started });
    if (message.role !== 'assistant') continue;
    const results = resultsAfter(messages, index);
    const parts = partsOf(message).flatMap((part): UiPart[] => {
      if (part.type === 'tool-call') {
        const output = results.get(part.toolCallId);
        return [toolPart(part, output, approvals), ...skillPart(part, output)];
      }
      return part.type === 'text' ? [{ type: 'text', text: part.text }] : [];
    });
    const last = shown.at(-1);
    if (last?.role === 'assistant') last.parts.push(...parts);
    else shown.push({ id, role: 'assistant', parts });
  }
  return shown;
}

function partsOf({ content }: ModelMessage): Exclude<ModelMessage['content'], string>[number][] {
  return typeof content === 'string' ? [{ type: 'text', text: content }] : content;
}

/** What the user sent, without what the agent added for the model. */
function ownPart(part: ReturnType<typeof partsOf>[number]): UiPart[] {
  if (part.type === 'image' || part.type === 'file') return [filePart(part)];
  return part.type === 'text' && !part.providerOptions?.skillbelt ? [{ type: 'text', text: part.text }] : [];
}

/** The skills that the user or the host started with a message. */
function startedSkillParts(part: ReturnType<typeof partsOf>[number]): UiPart[] {
  if (part.type !== 'text' || !part.providerOptions?.skillbelt) return [];
  return [...part.text.matchAll(STARTED_SKILL)].map(([, name = '']) => activeSkillPart(name));
}

function filePart(part: ImagePart | FilePart): UiPart {
  const { mediaType = 'image/*' } = part;
  const given = part.type === 'image' ? part.image : part.data;
  const { url, data, text } = Object(given);
  const source = url ?? data ?? (text === undefined ? given : Buffer.from(text));
  const isBytes = source instanceof Uint8Array || source instanceof ArrayBuffer;
  const address = isBytes ? new Uint8Array(source).toBase64() : String(source);
  return {
    type: 'file',
    mediaType,
    ...('filename' in part && { filename: part.filename }),
    url: /^\w+:/.test(address) ? address : `data:${mediaType};base64,${address}`,
  };
}

function skillPart({ input }: ToolCallPart, output: ToolResultPart['output'] | undefined): UiPart[] {
  const { skill } = Object(input);
  const isActivation = typeof skill === 'string' && output?.type === 'text' && ACTIVATION.test(output.value);
  return isActivation ? [activeSkillPart(skill)] : [];
}

function resultsAfter(messages: ModelMessage[], index: number): Map<string, ToolResultPart['output']> {
  const results = new Map<string, ToolResultPart['output']>();
  for (const message of messages.values().drop(index + 1)) {
    if (message.role !== 'tool') break;
    for (const part of message.content) if (part.type === 'tool-result') results.set(part.toolCallId, part.output);
  }
  return results;
}

function toolPart(
  { toolCallId, toolName, input }: ToolCallPart,
  output: ToolResultPart['output'] | undefined,
  approvals: PendingApproval[],
): DynamicToolUIPart {
  const call = { type: 'dynamic-tool', toolCallId, toolName, input, providerExecuted: true } as const;
  if (!output) {
    const id = approvals.find((approval) => approval.toolCallId === toolCallId)?.id;
    return id
      ? { ...call, state: 'approval-requested', approval: { id } }
      : { ...call, state: 'output-error', errorText: 'This call has no result.' };
  }
  if (output.type === 'execution-denied')
    return { ...call, state: 'output-denied', approval: { id: toolCallId, approved: false } };
  return output.type.startsWith('error')
    ? { ...call, state: 'output-error', errorText: outputText(output) }
    : { ...call, state: 'output-available', output: outputText(output) };
}
