import { SkillbeltError } from '@skillbelt/policy';
import type { Media } from '@skillbelt/sandbox-tools';
import { type LanguageModel, simulateStreamingMiddleware, wrapLanguageModel } from 'ai';

type Model = Extract<LanguageModel, { specificationVersion: 'v4' }>;
type CallOptions = Parameters<Model['doGenerate']>[0];

/** One call of a tool. */
export interface ScriptedCall {
  /** The name of the tool. */
  tool: string;
  /** The tool's input. By default, an empty object. */
  input?: unknown;
}

/** What the model says in one step: an answer, one call, or several calls at once. */
export type ScriptedReply = string | ScriptedCall | ScriptedCall[];

/** What the model is sent in one step. */
export interface ScriptedRequest {
  /** The system prompt. */
  system: string;
  /** The text of the user's last message, including any shortlist or instructions that were added to it. */
  user: string;
  /** The tools' results since that message, oldest first. */
  results: { tool: string; content: string; isError: boolean; media?: Media[] }[];
  /** Each tool's description, by name. */
  tools: Record<string, string>;
  /** All of it, as the AI SDK gives it to a provider. */
  options: CallOptions;
}

/** Chooses a reply from what the model is sent. */
export type ScriptedStep = (request: ScriptedRequest) => ScriptedReply | Promise<ScriptedReply>;

/** An AI SDK model that also keeps its requests. */
export type ScriptedModel = Model & {
  /** What the model has been sent, one entry for each step. */
  requests: ScriptedRequest[];
};

const NO_USAGE = {
  inputTokens: { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 },
  outputTokens: { total: 0, text: 0, reasoning: 0 },
};

/** A model that needs no key. A list gives one reply for each step, in order; a function answers every step. */
export function scriptedModel(script: ScriptedStep | readonly (ScriptedReply | ScriptedStep)[]): ScriptedModel {
  const requests: ScriptedRequest[] = [];
  const model: Omit<Model, 'doStream'> = {
    specificationVersion: 'v4',
    provider: 'skillbelt',
    modelId: 'scripted',
    supportedUrls: {},
    async doGenerate(options) {
      options.abortSignal?.throwIfAborted();
      const request = describeRequest(options);
      const number = requests.push(request);
      const step = typeof script === 'function' ? script : script[number - 1];
      if (step === undefined) throw new SkillbeltError('script-ended', `The script has no reply for step ${number}.`);
      const reply = typeof step === 'function' ? await step(request) : step;
      const base = { usage: NO_USAGE, warnings: [] };
      if (typeof reply === 'string') {
        return { ...base, content: [{ type: 'text', text: reply }], finishReason: { unified: 'stop', raw: undefined } };
      }
      const content = [reply].flat().map(({ tool, input = {} }, index) => ({
        type: 'tool-call' as const,
        toolCallId: `call-${number}-${index}`,
        toolName: tool,
        input: JSON.stringify(input),
      }));
      return { ...base, content, finishReason: { unified: 'tool-calls', raw: undefined } };
    },
  };
  // The middleware streams what `doGenerate` returns.
  return Object.assign(wrapLanguageModel({ model: model as Model, middleware: simulateStreamingMiddleware() }), {
    requests,
  });
}

function describeRequest(options: CallOptions): ScriptedRequest {
  const { prompt, tools = [] } = options;
  const start = prompt.findLastIndex(({ role }) => role === 'user');
  const user = prompt[start];
  const parts = prompt.slice(start).flatMap((message) => (message.role === 'tool' ? message.content : []));
  return {
    system: prompt.flatMap((message) => (message.role === 'system' ? message.content : [])).join('\n\n'),
    user:
      user?.role === 'user' ? user.content.flatMap((part) => (part.type === 'text' ? part.text : [])).join('\n\n') : '',
    results: parts.flatMap((part) => {
      if (part.type !== 'tool-result') return [];
      if (part.output.type === 'content') {
        const { value } = part.output;
        const content = value.flatMap((item) => (item.type === 'text' ? item.text : [])).join('\n');
        const media = value.flatMap((item) =>
          item.type === 'file' && item.data.type === 'data'
            ? { mediaType: item.mediaType, data: String(item.data.data) }
            : [],
        );
        return { tool: part.toolName, content, isError: false, media };
      }
      const value = 'value' in part.output ? part.output.value : part.output;
      const content = typeof value === 'string' ? value : JSON.stringify(value);
      return { tool: part.toolName, content, isError: part.output.type.startsWith('error') };
    }),
    tools: Object.fromEntries(tools.map((tool) => [tool.name, ('description' in tool && tool.description) || ''])),
    options,
  };
}
