import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { expect, onTestFinished, test } from 'vitest';
import { createTree, FROM_SOURCE } from '#testing';
import {
  aiSdkModel,
  anthropicClient,
  langChainModel,
  openAiAgentsModel,
} from '../../../packages/sandbox-tools/src/adapters/scripted-models.fixture.ts';
import { ask as askAiSdk } from './ai-sdk.ts';
import { ask as askAnthropic } from './anthropic.ts';
import { ask as askLangChain } from './langchain.ts';
import { ask as askOpenAiAgents } from './openai-agents.ts';

const CALL = { name: 'Bash', input: { command: 'cat a.txt' } };
const workspace = () => createTree({ 'a.txt': 'hello' });

test.each([
  ['AI SDK', aiSdkModel, askAiSdk],
  ['OpenAI Agents', openAiAgentsModel, askOpenAiAgents],
  ['LangChain', langChainModel, askLangChain],
])('the %s example runs a tool and answers', async (_sdk, scripted, ask) => {
  const { model, seen } = scripted([CALL]);
  expect(await ask(model, workspace(), 'Go.')).toBe('Done.');
  expect(seen.results).toEqual([{ text: 'hello', isError: false }]);
});

test('the Anthropic example runs a tool and answers', async () => {
  const { client, seen } = await anthropicClient([CALL]);
  expect(await askAnthropic(client, 'scripted', workspace(), 'Go.')).toBe('Done.');
  expect(seen.results).toEqual([{ text: 'hello', isError: false }]);
});

test('the MCP example serves the tools over stdio', async () => {
  const client = new Client({ name: 'test', version: '1' });
  onTestFinished(() => client.close());
  const args = [...FROM_SOURCE, join(import.meta.dirname, 'mcp-server.ts'), workspace()];
  await client.connect(new StdioClientTransport({ command: process.execPath, args }));
  expect((await client.callTool({ name: CALL.name, arguments: CALL.input })).content).toEqual([
    { type: 'text', text: 'hello' },
  ]);
});
