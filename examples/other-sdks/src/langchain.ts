import type { BaseChatModel } from '@langchain/core/language_models/chat_models';
import { createSandboxTools } from '@skillbelt/sandbox-tools';
import { toLangChainTools } from '@skillbelt/sandbox-tools/langchain';
import { createAgent } from 'langchain';

export async function ask(model: BaseChatModel, workspace: string, prompt: string): Promise<string | undefined> {
  const tools = toLangChainTools(createSandboxTools({ workspace, shell: true }));
  const { messages } = await createAgent({ model, tools }).invoke({ messages: [{ role: 'user', content: prompt }] });
  return messages.at(-1)?.text;
}
