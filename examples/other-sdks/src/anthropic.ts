import type Anthropic from '@anthropic-ai/sdk';
import { createSandboxTools } from '@skillbelt/sandbox-tools';
import { toAnthropicTools } from '@skillbelt/sandbox-tools/anthropic';

export async function ask(client: Anthropic, model: string, workspace: string, prompt: string): Promise<string> {
  const tools = toAnthropicTools(createSandboxTools({ workspace, shell: true }));
  const messages = [{ role: 'user' as const, content: prompt }];
  const { content } = await client.beta.messages.toolRunner({ model, max_tokens: 4096, tools, messages });
  return content.map((block) => (block.type === 'text' ? block.text : '')).join('');
}
