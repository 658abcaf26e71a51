import { toAiSdkTools } from '@skillbelt/sandbox-tools/ai-sdk';
import { untilAborted } from '@skillbelt/sandbox-tools/internal';
import { asSchema, type ToolSet } from 'ai';
import type { Conversation } from '../conversation/conversation.ts';
import { guardSdkTools } from '../conversation/gate/sdk-tools.ts';

const schemaTexts = new WeakMap<object, Promise<string>>();

/** Every tool of one turn, behind the conversation's gate. A refresh does not change them in mid-turn. */
export async function turnTools({ shared, tools, gate }: Conversation, signal?: AbortSignal): Promise<ToolSet> {
  const served = (await untilAborted(shared.serverTools?.(), signal)) ?? [];
  const own = Object.entries(toAiSdkTools([...tools, ...served.map((tool) => gate.guard(tool))])).map(
    ([name, tool]) => [name, { ...tool, description: String(tool.description).toWellFormed() }],
  );
  return { ...Object.fromEntries(own), ...guardSdkTools(shared.sdkTools, gate) };
}

/** The tools' definitions as text, to measure and to compare. */
export async function describeTools(tools: ToolSet): Promise<string> {
  const texts = Object.entries(tools).map(async ([name, { description, inputSchema }]) => {
    const schema = schemaTexts.getOrInsertComputed(Object(inputSchema), async () =>
      JSON.stringify(await asSchema(inputSchema).jsonSchema),
    );
    return `{"type":"function","name":"${name}","description":"${description}","parameters":${await schema}}`;
  });
  return (await Promise.all(texts)).join();
}
