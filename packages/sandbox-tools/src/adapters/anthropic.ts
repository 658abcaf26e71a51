import type { BetaRunnableTool } from '@anthropic-ai/sdk/lib/tools/BetaRunnableTool';
import type { BetaBase64ImageSource, BetaImageBlockParam } from '@anthropic-ai/sdk/resources/beta';
import type { Media, Tool } from '../tool.ts';
import { type InputJsonSchema, inputJsonSchema } from './input-json-schema.ts';

export type { InputJsonSchema };

/** A tool definition of the Messages API, with the `parse` and `run` that the SDK's tool runner calls. */
export interface AnthropicTool extends Pick<BetaRunnableTool<unknown>, 'parse' | 'run'> {
  /** The name by which the model calls the tool. */
  name: string;
  /** Tells the model what the tool does and when to use it. */
  description: string;
  /** The JSON Schema of the tool's input. */
  input_schema: InputJsonSchema;
}

/** The `tools` of the Anthropic SDK's `client.beta.messages.toolRunner`. */
export function toAnthropicTools(tools: readonly Tool[]): AnthropicTool[] {
  // The runner tells a tool nothing of its run, so each converted list counts as one.
  const run = {};
  return tools.map((tool) => ({
    name: tool.name,
    // The runner throws if a description changes in mid-thread, so this one does not follow a getter.
    description: tool.description,
    input_schema: inputJsonSchema(tool),
    parse: (input) => input,
    async run(input, call) {
      const { content, isError, media = [] } = await tool.execute(input, { signal: call?.signal ?? undefined, run });
      // The runner sets `is_error` only for what a tool throws, and sends the model its message.
      if (isError) throw new Error(content);
      return media.length === 0 ? content : [{ type: 'text', text: content }, ...media.map(imageBlock)];
    },
  }));
}

function imageBlock({ mediaType, data }: Media): BetaImageBlockParam {
  return {
    type: 'image',
    source: { type: 'base64', media_type: mediaType as BetaBase64ImageSource['media_type'], data },
  };
}
