// A model for each SDK that makes the calls of `steps`, one step a turn, and then says "Done.". A step is one call,
// `{ name, input }`, or a list of calls that are made at once. `seen` holds what the model was last sent:
// `tools` as `{ name, description, schema }`, and `results` as `{ text, isError, pictures? }`, in the order of the calls.
import { json } from 'node:stream/consumers';
import Anthropic from '@anthropic-ai/sdk';
import { BaseChatModel } from '@langchain/core/language_models/chat_models';
import { AIMessage } from '@langchain/core/messages';
import { convertToOpenAITool } from '@langchain/core/utils/function_calling';
import { setTracingDisabled, Usage } from '@openai/agents';
import { MockLanguageModelV4 } from 'ai/test';
import { serve } from '#testing';

/** `next` records a request and gives that turn's calls, of which there are none once the script has ended. */
function script(steps) {
  const seen = { tools: [], results: [] };
  let turn = 0;
  const next = (request) => {
    Object.assign(seen, request);
    return [steps[turn++] ?? []].flat().map((call, index) => ({ ...call, id: `call_${turn}_${index}` }));
  };
  return { seen, next };
}

/** A result that is a text, or a text part and then pictures, each of which `read` makes `[mediaType, base64]`. */
export function seenResult(content, isError, read) {
  const [{ text }, ...pictures] = typeof content === 'string' ? [{ text: content }] : content;
  return { text, isError, ...(pictures.length > 0 && { pictures: pictures.map(read) }) };
}

export function aiSdkModel(steps) {
  const { seen, next } = script(steps);
  const model = new MockLanguageModelV4({
    async doGenerate({ prompt, tools }) {
      const outputs = prompt.filter(({ role }) => role === 'tool').flatMap(({ content }) => content);
      const calls = next({
        tools: tools.map(({ name, description, inputSchema }) => ({ name, description, schema: inputSchema })),
        results: outputs.map(({ output }) =>
          seenResult(output.value, output.type === 'error-text', ({ mediaType, data }) => [mediaType, data.data]),
        ),
      }).map(({ id, name, input }) => ({
        type: 'tool-call',
        toolCallId: id,
        toolName: name,
        input: JSON.stringify(input),
      }));
      return {
        content: calls.length > 0 ? calls : [{ type: 'text', text: 'Done.' }],
        finishReason: { unified: calls.length > 0 ? 'tool-calls' : 'stop' },
        usage: { inputTokens: {}, outputTokens: {} },
        warnings: [],
      };
    },
  });
  return { model, seen };
}

export function openAiAgentsModel(steps) {
  setTracingDisabled(true);
  const { seen, next } = script(steps);
  const done = {
    type: 'message',
    role: 'assistant',
    status: 'completed',
    content: [{ type: 'output_text', text: 'Done.' }],
  };
  const model = {
    async getResponse({ input, tools }) {
      const outputs = [input]
        .flat()
        .filter(({ type }) => type === 'function_call_result')
        .map(({ output }) => output.text ?? output);
      const calls = next({
        tools: tools.map(({ name, description, parameters }) => ({ name, description, schema: parameters })),
        results: outputs.map((output) =>
          seenResult(output, /^(Error|An error)/.test(output), ({ image }) =>
            /^data:(.+);base64,(.+)/.exec(image).slice(1),
          ),
        ),
      }).map(({ id, name, input }) => ({ type: 'function_call', callId: id, name, arguments: JSON.stringify(input) }));
      return { usage: new Usage(), output: calls.length > 0 ? calls : [done] };
    },
  };
  return { model, seen };
}

export function langChainModel(steps) {
  const { seen, next } = script(steps);
  class ScriptedModel extends BaseChatModel {
    _llmType() {
      return 'scripted';
    }

    bindTools(tools) {
      seen.tools = tools
        .map((tool) => convertToOpenAITool(tool).function)
        .map(({ parameters, ...tool }) => ({ ...tool, schema: parameters }));
      return this;
    }

    async _generate(messages) {
      const results = messages
        .filter(({ type }) => type === 'tool')
        .map(({ content, status }) =>
          seenResult(content, status !== 'success', ({ mimeType, data }) => [mimeType, data]),
        );
      const calls = next({ results }).map(({ id, name, input }) => ({ type: 'tool_call', id, name, args: input }));
      const text = calls.length > 0 ? '' : 'Done.';
      return { generations: [{ text, message: new AIMessage({ content: text, tool_calls: calls }) }] };
    }
  }
  return { model: new ScriptedModel({}), seen };
}

/** The real client, talking to a Messages API on loopback. */
export async function anthropicClient(steps) {
  const { seen, next } = script(steps);
  // The API keeps a thread's tools and messages, so a later request holds only what is new.
  const thread = { tools: [], results: new Map() };
  const baseURL = await serve(async (request, response) => {
    const { messages, tools = thread.tools } = await json(request);
    thread.tools = tools;
    const blocks = messages.flatMap(({ content }) => content).filter(({ type }) => type === 'tool_result');
    for (const block of blocks) thread.results.set(block.tool_use_id, block);
    const calls = next({
      tools: tools.map(({ name, description, input_schema }) => ({ name, description, schema: input_schema })),
      results: [...thread.results.values()].map(({ content, is_error }) =>
        seenResult(content, is_error === true, ({ source }) => [source.media_type, source.data]),
      ),
    }).map((call) => ({ type: 'tool_use', ...call }));
    const reply =
      calls.length > 0
        ? { content: calls, stop_reason: 'tool_use' }
        : { content: [{ type: 'text', text: 'Done.' }], stop_reason: 'end_turn' };
    response.writeHead(200, { 'content-type': 'application/json' });
    response.end(JSON.stringify({ id: 'message', type: 'message', role: 'assistant', usage: {}, ...reply }));
  });
  return { client: new Anthropic({ baseURL, apiKey: 'unused', authToken: null }), seen };
}
