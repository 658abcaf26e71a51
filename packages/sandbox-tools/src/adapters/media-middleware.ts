import { errorMessage } from '@skillbelt/policy/internal/errors';
import type { LanguageModelMiddleware } from 'ai';
import { MEDIA_REFUSED } from './media-notice.ts';

type Call = Parameters<NonNullable<LanguageModelMiddleware['wrapGenerate']>>[0];
type Prompt = Call['params']['prompt'];
type Message = Prompt[number];
type FilePart = Extract<Extract<Message, { role: 'user' }>['content'][number], { type: 'file' }>;

const MEDIA_MOVED = '[The picture follows in the next user message.]';
const ATTACHMENT_REFUSED =
  '[The user attached a file that this model or its server does not take. Say so, and do not guess what it holds.]';
/** Mistral's chat templates refuse a user message directly after a tool's result. */
const NEEDS_ALTERNATING_ROLES = /stral|ixtral/i;

/**
 * AI SDK middleware that brings the pictures in tool results to any model. Chat Completions takes only text from a tool,
 * and the SDK would send the base64 as that text, so there the pictures follow in a user message. If the server refuses
 * them or a user's files, the call is repeated with a note in their place: first for the files of earlier turns, so that
 * one bad file does not hide every later one, and then for all. Later calls through this middleware carry the notes at once.
 */
export function mediaMiddleware(): LanguageModelMiddleware {
  let refused: 'earlier' | 'all' | undefined;

  async function send<Result>(
    { params, model }: Pick<Call, 'params' | 'model'>,
    call: (params: Call['params']) => PromiseLike<Result>,
  ): Promise<Result> {
    const { prompt } = params;
    if (!prompt.some(hasFiles)) return call(params);
    const turn = prompt.findLastIndex(({ role }) => role === 'user');
    const withoutFilesBefore = (position: number): PromiseLike<Result> => {
      const kept = prompt.map((message, index) => (index < position ? replaceFiles(message, MEDIA_REFUSED) : message));
      return call({ ...params, prompt: model.provider.endsWith('.chat') ? moveFiles(kept, model) : kept });
    };
    const hasOldAndNewFiles = prompt.findIndex(hasFiles) < turn && prompt.findLastIndex(hasFiles) >= turn;

    let leftOut = refused;
    for (;;) {
      try {
        const result = await withoutFilesBefore(leftOut === 'all' ? prompt.length : leftOut ? turn : 0);
        refused = leftOut;
        return result;
      } catch (error) {
        if (leftOut === 'all' || !mayRefuseMedia(error)) throw error;
        leftOut = !leftOut && hasOldAndNewFiles ? 'earlier' : 'all';
      }
    }
  }

  return {
    wrapGenerate: (call) => send(call, (params) => call.model.doGenerate(params)),
    wrapStream: (call) => send(call, (params) => call.model.doStream(params)),
  };
}

/** Servers word this refusal in many ways, and llama.cpp gives it status 500. */
function mayRefuseMedia(error: unknown): boolean {
  const message = errorMessage(error);
  // A prompt that is too long says nothing of its pictures.
  if (/context|prompt is too long/i.test(message)) return false;
  return [400, 413, 415, 422].includes(Object(error).statusCode) || /image|vision|multimodal|media type/i.test(message);
}

function hasFiles(message: Message): boolean {
  if (message.role === 'user') return message.content.some(({ type }) => type === 'file');
  // This runs on every message at every step, and nearly every result is plain text.
  const mayHave =
    message.role === 'tool' && message.content.some((part) => 'output' in part && part.output.type === 'content');
  return mayHave && filesIn(message).length > 0;
}

function filesIn(message: Message): FilePart[] {
  if (message.role !== 'tool') return [];
  return message.content.flatMap((part) =>
    part.type === 'tool-result' && part.output.type === 'content'
      ? part.output.value.filter((item) => item.type === 'file')
      : [],
  );
}

function moveFiles(prompt: Prompt, { provider, modelId }: Call['model']): Prompt {
  const bridge: Prompt = NEEDS_ALTERNATING_ROLES.test(`${provider} ${modelId}`)
    ? [{ role: 'assistant', content: [{ type: 'text', text: 'I will look at the pictures.' }] }]
    : [];
  return prompt.flatMap((message): Prompt => {
    const files = filesIn(message);
    if (files.length === 0) return [message];
    const caption = { type: 'text', text: 'The pictures from the tool results above, in order:' } as const;
    return [replaceFiles(message, MEDIA_MOVED), ...bridge, { role: 'user', content: [caption, ...files] }];
  });
}

/** The message with each result as plain text, and `note` in place of each file. */
function replaceFiles(message: Message, note: string): Message {
  if (message.role === 'user') {
    const notice = { type: 'text', text: ATTACHMENT_REFUSED } as const;
    return { ...message, content: message.content.map((part) => (part.type === 'file' ? notice : part)) };
  }
  if (message.role !== 'tool') return message;
  const content = message.content.map((part): typeof part => {
    if (part.type !== 'tool-result' || part.output.type !== 'content') return part;
    const value = part.output.value.map((item) => (item.type === 'text' ? item.text : note)).join('\n');
    return { ...part, output: { type: 'text', value } };
  });
  return { ...message, content };
}
