import { type ModelMessage, mapToolResults, type ToolResultPart } from 'ai';

/** Anthropic takes 100 pictures and 32 MB in one request, and Gemini 20 MB. */
const MAX_PICTURES = 40;
const MAX_BASE64_CHARACTERS = 16_000_000;
const DROPPED = { type: 'text', text: '[An earlier picture was dropped. Read it again if you need it.]' } as const;

/** Whether a part of a message, or of a tool's result, is a picture. */
export function isPicture(part: object): boolean {
  const { type, mediaType } = part as { type?: unknown; mediaType?: unknown };
  return type === 'image' || (type === 'file' && String(mediaType).startsWith('image'));
}

/**
 * Replaces the oldest pictures in tool results with a note, until the rest fit in one request. Half of the limit goes at
 * a time, which keeps the start of the prompt, and so its cache, for many steps.
 */
export function withRecentPictures(messages: ModelMessage[]): ModelMessage[] {
  const pictures = messages.flatMap(({ role, content }) =>
    role === 'tool' ? content.flatMap((part) => (part.type === 'tool-result' ? picturesIn(part.output) : [])) : [],
  );
  let excess = Math.ceil((pictures.reduce((sum, picture) => sum + shareOf(picture), 0) - 1) * 2) / 2;
  if (excess <= 0) return messages;
  const dropped = new Set<object>();
  for (const picture of pictures) {
    if (excess <= 0) break;
    excess -= shareOf(picture);
    dropped.add(picture);
  }
  return mapToolResults(messages, ({ output }) =>
    output.type === 'content'
      ? { ...output, value: output.value.map((part) => (dropped.has(part) ? DROPPED : part)) }
      : undefined,
  );
}

function picturesIn(output: ToolResultPart['output']): object[] {
  return output.type === 'content' ? output.value.filter(isPicture) : [];
}

/** The part of a request's limits that a picture takes. */
function shareOf({ data }: { data?: { data?: { length?: number } } }): number {
  return Math.max(1 / MAX_PICTURES, (data?.data?.length ?? 0) / MAX_BASE64_CHARACTERS);
}
