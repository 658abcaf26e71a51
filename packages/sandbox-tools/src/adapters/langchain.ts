import type { BaseMessage } from '@langchain/core/messages';
import type { StructuredToolInterface, ToolRunnableConfig } from '@langchain/core/tools';
import { missingPeer } from '@skillbelt/policy/internal/errors';
import type { Tool } from '../tool.ts';
import { followDescription } from './follow-description.ts';
import { inputJsonSchema } from './input-json-schema.ts';
import { MEDIA_REFUSED, withMediaNotice } from './media-notice.ts';

// LangChain shows a plain object to the model and never runs it, so this adapter alone loads its SDK.
const [{ tool: langChainTool }, { ToolMessage }] = await Promise.all([
  import('@langchain/core/tools'),
  import('@langchain/core/messages'),
]).catch(missingPeer('@langchain/core', 'The LangChain adapter'));

/** What an agent's graph passes to its tools. */
interface AgentState {
  messages?: BaseMessage[];
}

/** The `tools` of LangChain's `createAgent`. A result's `details` become the tool message's `artifact`. */
export function toLangChainTools(tools: readonly Tool[]): StructuredToolInterface[] {
  return tools.map((tool) => {
    const { name, description } = tool;
    const run = async (
      input: unknown,
      { signal, toolCall, state }: ToolRunnableConfig & { state?: AgentState },
    ): Promise<unknown> => {
      // An agent's run is known by the user's message that it answers.
      const request = state?.messages?.findLast(({ type }) => type === 'human');
      const { content, isError, details, media = [] } = await tool.execute(input, { signal, run: request });
      if (!toolCall?.id) return isError ? `Error: ${content}` : content;
      const status = isError ? 'error' : 'success';
      const message = { name, status, artifact: details, tool_call_id: toolCall.id } as const;
      if (media.length === 0) return new ToolMessage({ ...message, content });
      if (isChatCompletions(state)) return new ToolMessage({ ...message, content: `${content}\n${MEDIA_REFUSED}` });
      const images = media.map(({ mediaType, data }) => ({ type: 'image', mimeType: mediaType, data }) as const);
      return new ToolMessage({
        ...message,
        content: [{ type: 'text', text: withMediaNotice(content) }, ...images],
      });
    };
    const fields = { name, description, schema: inputJsonSchema(tool) };
    return followDescription(tool, withoutInputCheck(langChainTool(run, fields)));
  });
}

/** LangChain's `call` refuses what its `schema` does not match to the letter, such as `"2"`, and has no switch for that. */
function withoutInputCheck(tool: StructuredToolInterface): StructuredToolInterface {
  const { call } = tool;
  tool.call = function (this: StructuredToolInterface, ...args: Parameters<typeof call>) {
    return call.apply(Object.create(this, { schema: { value: {} } }), args);
  } as typeof call;
  return tool;
}

/** Whether the call came through Chat Completions, which refuses a picture from a tool. Its replies have a `finish_reason`. */
function isChatCompletions(state: AgentState | undefined): boolean {
  const { finish_reason, model_provider }: Record<string, unknown> =
    state?.messages?.findLast(({ type }) => type === 'ai')?.response_metadata ?? {};
  return finish_reason !== undefined && !/^(?:anthropic|google)/.test(String(model_provider));
}
