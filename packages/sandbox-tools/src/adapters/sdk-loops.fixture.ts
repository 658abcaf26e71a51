import { Client } from '@modelcontextprotocol/client';
import { InMemoryTransport, McpServer } from '@modelcontextprotocol/server';
import { Agent, run } from '@openai/agents';
import { generateText, stepCountIs } from 'ai';
import { createAgent } from 'langchain';
import { toAiSdkTools } from './ai-sdk.ts';
import { toAnthropicTools } from './anthropic.ts';
import { toLangChainTools } from './langchain.ts';
import { registerMcpTools } from './mcp.ts';
import { toOpenAiAgentsTools } from './openai-agents.ts';
import {
  aiSdkModel,
  anthropicClient,
  langChainModel,
  openAiAgentsModel,
  seenResult,
} from './scripted-models.fixture.ts';

/** Each SDK's own loop: `(tools, steps, signal?)` gives what the scripted model was last sent. */
export const SDK_LOOPS = {
  async 'AI SDK'(tools, steps, abortSignal) {
    const { model, seen } = aiSdkModel(steps);
    await generateText({ model, tools: toAiSdkTools(tools), prompt: 'Go.', stopWhen: stepCountIs(50), abortSignal });
    return seen;
  },

  async 'OpenAI Agents'(tools, steps, signal) {
    const { model, seen } = openAiAgentsModel(steps);
    await run(new Agent({ name: 'Test', model, tools: toOpenAiAgentsTools(tools) }), 'Go.', { signal, maxTurns: 50 });
    return seen;
  },

  async LangChain(tools, steps, signal) {
    const { model, seen } = langChainModel(steps);
    await createAgent({ model, tools: toLangChainTools(tools) }).invoke(
      { messages: ['Go.'] },
      { signal, recursionLimit: 100 },
    );
    return seen;
  },

  async Anthropic(tools, steps, signal) {
    const { client, seen } = await anthropicClient(steps);
    const messages = [{ role: 'user', content: 'Go.' }];
    await client.beta.messages.toolRunner(
      { model: 'scripted', max_tokens: 100, messages, tools: toAnthropicTools(tools) },
      { signal },
    );
    return seen;
  },

  async MCP(tools, steps, signal) {
    const server = new McpServer({ name: 'test', version: '1' });
    registerMcpTools(server, tools);
    const client = new Client({ name: 'test', version: '1' });
    const [serverSide, clientSide] = InMemoryTransport.createLinkedPair();
    await Promise.all([server.connect(serverSide), client.connect(clientSide)]);
    try {
      const answers = [];
      for (const step of steps) {
        const calls = [step].flat().map(({ name, input }) => client.callTool({ name, arguments: input }, { signal }));
        answers.push(...(await Promise.all(calls)));
      }
      return {
        tools: (await client.listTools()).tools.map(({ name, description, inputSchema }) => ({
          name,
          description,
          schema: inputSchema,
        })),
        results: answers.map(({ content, isError }) =>
          seenResult(content, isError, ({ mimeType, data }) => [mimeType, data]),
        ),
      };
    } finally {
      await client.close();
    }
  },
};
