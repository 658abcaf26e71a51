import { hash } from 'node:crypto';
import { APICallError, simulateStreamingMiddleware, wrapLanguageModel } from 'ai';
import { MockLanguageModelV4 } from 'ai/test';

const CHARACTERS_PER_TOKEN = 3;

/** What a signed thinking block is bound to: the tools, and all that precedes its message. */
function signatureOf(tools, prompt) {
  return hash(
    'sha256',
    JSON.stringify([tools, prompt], (key, value) => (key === 'providerOptions' ? undefined : value)),
  );
}

/** The rules of real servers that a request breaks. */
export function brokenRules({ prompt, tools }) {
  const broken = [];
  JSON.stringify([prompt, tools], (_, value) => {
    if (typeof value === 'string' && !value.isWellFormed()) broken.push('a lone surrogate');
    return value;
  });
  const calls = (message) =>
    message?.role === 'assistant' ? message.content.filter(({ type }) => type === 'tool-call') : [];
  const ids = (parts) =>
    parts
      .map(({ toolCallId }) => toolCallId)
      .sort()
      .join();
  const counted = prompt.filter(
    (message) => ['user', 'assistant'].includes(message.role) && calls(message).length === 0,
  );
  if (counted.some(({ role }, index) => (role === 'user') !== (index % 2 === 0))) broken.push('roles do not alternate');
  for (const [index, message] of prompt.entries()) {
    if (message.role === 'system') continue;
    const next = prompt[index + 1];
    if (ids(calls(message)) !== ids(next?.role === 'tool' ? next.content : [])) broken.push('calls and results differ');
    if (message.content.length === 0) broken.push('an empty message');
    for (const { type, text, providerOptions } of message.content) {
      if (type === 'text' && !text.trim()) broken.push('a blank text');
      if (type === 'reasoning' && providerOptions.anthropic.signature !== signatureOf(tools, prompt.slice(0, index)))
        broken.push('thinking after a changed prefix');
    }
  }
  return broken;
}

/**
 * A model that signs its thinking, counts tokens and refuses a long prompt as llama.cpp does. `reply` returns a text or a
 * list of calls. A request with no tools is answered with a summary.
 */
export function strictModel(reply, { contextSize = Number.POSITIVE_INFINITY, isSilent = false } = {}) {
  const requests = [];
  const refused = [];
  const model = new MockLanguageModelV4({
    async doGenerate(options) {
      const { prompt, tools } = options;
      const tokens = Math.ceil(JSON.stringify([prompt, tools]).length / CHARACTERS_PER_TOKEN);
      if (tokens > contextSize) refused.push(options);
      if (tokens > contextSize && !isSilent) {
        const message = `request (${tokens} tokens) exceeds the available context size (${contextSize} tokens)`;
        throw new APICallError({ message, url: 'http://localhost', requestBodyValues: {}, statusCode: 400 });
      }
      const number = requests.push(options);
      const said = tools ? await reply(options) : 'The summary.';
      const providerMetadata = { anthropic: { signature: signatureOf(tools, prompt) } };
      const parts =
        typeof said === 'string'
          ? [{ type: 'text', text: said }]
          : said.map(({ tool, input }, index) => ({
              type: 'tool-call',
              toolCallId: `${number}-${index}`,
              toolName: tool,
              input: JSON.stringify(input),
            }));
      return {
        content: [{ type: 'reasoning', text: 'Hm.', providerMetadata }, ...parts],
        finishReason: { unified: typeof said === 'string' ? 'stop' : 'tool-calls' },
        usage: { inputTokens: { total: tokens }, outputTokens: { total: 1 } },
        warnings: [],
      };
    },
  });
  return Object.assign(wrapLanguageModel({ model, middleware: simulateStreamingMiddleware() }), { requests, refused });
}
