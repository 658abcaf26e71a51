import { toAiSdkTools } from '@skillbelt/sandbox-tools/ai-sdk';
import { generateText, tool } from 'ai';
import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { DOT_PNG } from '#testing';
import { skillbelt } from '../../cli/skillbelt.fixture.ts';
import { createSkillsAgent, createSkillsToolbox } from '../../index.ts';
import { activate, names, project, read } from '../../project.fixture.ts';
import { startLlamaServer } from './llama-server.fixture.ts';

const chat = { conversationId: 'c' };

/** The tiny model calls no tool, so once the server has taken a prompt, this puts the next scripted call in its reply. */
function scriptedCalls(calls) {
  let count = 0;
  return {
    async wrapGenerate({ doGenerate, params }) {
      const result = await doGenerate();
      const call = params.tools && calls.shift();
      if (!call) return result;
      if (call instanceof Error) throw call;
      const toolCallId = String(count++).padStart(9, 'a');
      const content = [{ type: 'tool-call', toolCallId, toolName: call.tool, input: JSON.stringify(call.input) }];
      return { ...result, content, finishReason: { unified: 'tool-calls' } };
    },
  };
}

test("the server builds a grammar from every tool's schema", async () => {
  const { model, log } = await startLlamaServer(32_768);
  const isTaken = async (tools) => {
    const start = log().length;
    // Eight tokens never finish a call, so only the server's own complaint counts.
    const outcome = await generateText({ model, tools, toolChoice: 'required', prompt: 'Go.', maxRetries: 0 }).catch(
      String,
    );
    return !/(parse|parsing) grammar|initialize samplers/i.test(`${outcome} ${log().slice(start)}`);
  };
  expect(await isTaken({ control: tool({ inputSchema: z.object({ text: z.string().max(5000) }) }) })).toBe(false);

  await using toolbox = createSkillsToolbox({
    ...project({ notes: '' }),
    chatModel: model,
    catalogPlacement: 'none',
    write: true,
    shell: true,
    web: { braveApiKey: 'unused' },
    memories: true,
    task: true,
    askUser: () => [],
  });
  expect(names(toolbox.tools)).toEqual(
    expect.arrayContaining(['SkillSearch', 'Bash', 'WebSearch', 'Task', 'AskUserQuestion']),
  );
  for (const each of toolbox.tools) expect([each.name, await isTaken(toAiSdkTools([each]))]).toEqual([each.name, true]);
  expect(await isTaken(toAiSdkTools(toolbox.tools))).toBe(true);
});

test("Mistral's rule holds after a failed, a step-limited and a paused turn, and with broken text", async () => {
  const { model, statuses } = await startLlamaServer(32_768);
  const twice = ['One.', 'Two.'].map((content) => ({ role: 'user', content }));
  await expect(generateText({ model, messages: twice, maxRetries: 0 })).rejects.toThrow('alternate');
  statuses.length = 0;

  const down = new Error('Down.');
  const calls = [
    down,
    read('a.txt'),
    down,
    read('a.txt'),
    read('a.txt'),
    read('a.txt'),
    { tool: 'Glob', input: { pattern: '*' } },
  ];
  const agent = createSkillsAgent({
    ...project(),
    chatModel: model,
    advisors: [scriptedCalls(calls)],
    maxSteps: 3,
    needsApproval: ['Glob'],
  });
  await expect(agent.chat('Fail at once.', chat)).rejects.toThrow(down);
  await expect(agent.chat('Fail after a call.', chat)).rejects.toThrow(down);
  expect((await agent.chat('Reach the limit.', chat)).finishReason).toBe('step-limit');
  expect((await agent.chat('Wait.', chat)).finishReason).toBe('approval-pending');
  expect((await agent.chat('Half an emoji: \ud83d', chat)).text).toMatch(/^[a-z]+$/);
  expect(new Set(statuses)).toEqual(new Set([200]));
});

test('a conversation outlasts a context of 4,096 tokens, whose size one refusal teaches', async () => {
  const { model, statuses } = await startLlamaServer(4096);
  const calls = [activate('notes')];
  const prompts = [];
  const watch = {
    transformParams({ params }) {
      if (params.tools) prompts.push(JSON.stringify(params.prompt));
      return params;
    },
  };
  const agent = createSkillsAgent({
    ...project({ notes: '' }, { 'big.txt': 'Some words on a line.\n'.repeat(60) }),
    chatModel: model,
    advisors: [watch, scriptedCalls(calls)],
  });
  const events = [];
  for (let turn = 0; turn < 12; turn++) {
    calls.push(read('big.txt'), read('big.txt'));
    await agent.chat(`Request ${turn}.`, { ...chat, onEvent: ({ type }) => events.push(type) });
  }
  expect(statuses.filter((status) => status !== 200)).toEqual([400]);
  expect(events).toContain('summary');
  expect(prompts.at(-1)).toMatch(/Request 0\..*Request 11\./);
});

test('the command goes on past the context, and with --context-size is never refused', async () => {
  const { origin, log } = await startLlamaServer(4096);
  const input = `${'Some words on a line. '.repeat(60)}\n`.repeat(12);
  const run = (...flags) => skillbelt(project().workspace, ['chat', '--base-url', `${origin}/v1`, ...flags], { input });
  const refusals = () => log().match(/exceeds the available context/g)?.length ?? 0;
  expect((await run('--context-size', '4096')).stdout.trim().split('\n')).toHaveLength(12);
  expect(refusals()).toBe(0);
  expect((await run()).stdout.trim().split('\n')).toHaveLength(12);
  expect(refusals()).toBeGreaterThan(0);
});

test('an abort in mid-reply frees the server, and the next turn works', async () => {
  const { model, origin } = await startLlamaServer(32_768);
  const defaultOptions = { maxOutputTokens: 25_000 };
  const options = { ...project(), chatModel: model, conversationMemory: new Map() };
  const stop = new AbortController();
  const onEvent = ({ type }) => type === 'text' && stop.abort(new Error('Enough.'));
  const stream = createSkillsAgent({ ...options, defaultOptions }).stream('Go.', {
    ...chat,
    signal: stop.signal,
    onEvent,
  });
  await expect(Array.fromAsync(stream)).rejects.toThrow('Enough.');
  await vi.waitFor(
    async () => expect(await (await fetch(`${origin}/slots`)).json()).toMatchObject([{ is_processing: false }]),
    5000,
  );
  expect((await createSkillsAgent(options).chat('Again.', chat)).text).toMatch(/^[a-z]+$/);
});

test('a picture that the model cannot see fails no turn', async () => {
  const { model } = await startLlamaServer(32_768);
  const agent = createSkillsAgent({ ...project(), chatModel: model });
  await agent.chat([{ type: 'file', mediaType: 'image/png', data: DOT_PNG }], chat);
  expect((await agent.chat('Again.', chat)).text).toMatch(/^[a-z]+$/);
});
