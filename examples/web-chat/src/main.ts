// Starts the chat page on loopback. Without --model or --base-url, a scripted model answers.
import type { AddressInfo } from 'node:net';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { anthropic } from '@ai-sdk/anthropic';
import { openai } from '@ai-sdk/openai';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { type ChatModel, createSkillsAgent, sqliteConversationStore } from '@skillbelt/agent';
import { scriptedClerk } from './scripted-clerk.ts';
import { chatServer } from './server.ts';

const { values: flags } = parseArgs({
  options: {
    port: { type: 'string', default: '3000' },
    data: { type: 'string', default: join(import.meta.dirname, '../.data') },
    model: { type: 'string' },
    'base-url': { type: 'string' },
  },
});

function liveModel({ model, 'base-url': baseURL }: typeof flags): ChatModel | undefined {
  if (baseURL) return createOpenAICompatible({ name: 'server', baseURL, includeUsage: true })(model ?? 'default');
  if (!model) return undefined;
  const [, provider, id] = /^(anthropic|openai)\/(.+)$/.exec(model) ?? [];
  if (!id) throw new Error('Name the model as anthropic/ID or openai/ID, or a server with --base-url.');
  return provider === 'openai' ? openai(id) : anthropic(id);
}

const live = liveModel(flags);
const agent = createSkillsAgent({
  chatModel: live ?? scriptedClerk(),
  workspace: join(import.meta.dirname, '../project'),
  userSkills: false,
  memories: { directory: resolve(flags.data, 'memories') },
  needsApproval: ['MemoryCreate'],
  conversationStore: sqliteConversationStore({ file: resolve(flags.data, 'chats.db') }),
});

const server = await chatServer(agent, live?.modelId ?? 'Scripted model');
server.listen(Number(flags.port), '127.0.0.1', () => {
  console.log(`Open http://127.0.0.1:${(server.address() as AddressInfo).port}`);
  if (!live) console.log('A scripted model answers. For a live one, add --model provider/id or --base-url URL.');
});
