import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { tool } from 'ai';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { createSkillsAgent } from '../index.ts';
import { project, read } from '../project.fixture.ts';
import { scriptedModel } from '../testing/scripted-model.ts';

const chat = { conversationId: 'c', user: 'ann' };
const write = (file_path) => ({ tool: 'Write', input: { file_path, content: 'new' } });
const report = ({ results }) => results.map(({ content }) => content).join('|');
const answer = (approved, ...approvals) => ({ approvals: approvals.map(({ id }) => ({ id, approved })) });

/** Makes agents that share nothing but a workspace and the JSON in their memory. */
function agents(replies, extra = {}) {
  const files = project({ narrow: 'allowed-tools: Read' });
  const stored = new Map();
  const conversationMemory = {
    get: (id) => JSON.parse(stored.get(id) ?? '[]'),
    set: (id, messages) => stored.set(id, JSON.stringify(messages)),
  };
  const options = { ...files, chatModel: scriptedModel(replies), write: true, conversationMemory, ...extra };
  return { agent: () => createSkillsAgent(options), path: (name) => join(files.workspace, name) };
}

test('an approval waits, and another agent runs that call once, under the restriction of a skill that is gone', async () => {
  const { agent, path } = agents([read('a.txt'), write('a.txt'), write('a.txt')], { approveTool: () => 'wait' });
  const { finishReason, approvals } = await agent().chat('/narrow', chat);
  expect([finishReason, approvals]).toMatchObject(['approval-pending', [write('a.txt')]]);
  expect(readFileSync(path('a.txt'), 'utf8')).toBe('alpha\n');

  rmSync(path('.agents'), { recursive: true });
  await expect(agent().chat(answer(true, ...approvals), { ...chat, user: 'bob' })).rejects.toMatchObject({
    code: 'user-mismatch',
  });
  const again = await agent().chat(answer(true, ...approvals), chat);
  expect(readFileSync(path('a.txt'), 'utf8')).toBe('new');
  expect(again.approvals[0].reason).toContain('the skill "narrow"');
  await expect(agent().chat(answer(true, ...approvals), chat)).rejects.toMatchObject({ code: 'approval-unknown' });
  expect((await agent().getConversation('c', chat)).approvals).toEqual(again.approvals);
});

test('the calls of one step are answered one by one, and the others run at once', async () => {
  const { agent, path } = agents([[write('b.txt'), read('a.txt'), write('c.txt')], report], {
    needsApproval: ['Write'],
  });
  const { approvals } = await agent().chat('Go.', chat);
  const [b, c] = approvals.toSorted((x, y) => x.toolCallId.localeCompare(y.toolCallId));
  expect(await agent().chat(answer(false, b), chat)).toMatchObject({ steps: 0, approvals: [c] });
  expect((await agent().chat(answer(true, c), chat)).text).toMatch(/alpha.*did not approve.*c\.txt/s);
  expect([existsSync(path('b.txt')), existsSync(path('c.txt'))]).toEqual([false, true]);
});

test('a new message refuses what waits', async () => {
  const { agent, path } = agents([write('b.txt'), 'Fine.'], { needsApproval: ['Edit(*.txt)'] });
  const { approvals } = await agent().chat('Go.', chat);
  expect((await agent().chat('Leave it.', chat)).text).toBe('Fine.');
  await expect(agent().chat(answer(true, ...approvals), chat)).rejects.toMatchObject({ code: 'approval-unknown' });
  expect(existsSync(path('b.txt'))).toBe(false);
});

test("an AI SDK tool's own needsApproval waits too", async () => {
  const pay = tool({
    inputSchema: z.object({ sum: z.number() }),
    needsApproval: ({ sum }) => sum > 9,
    execute: (input) => input,
  });
  const { agent } = agents([{ tool: 'pay', input: { sum: 1 } }, { tool: 'pay', input: { sum: 10 } }, report], {
    extraTools: [{ pay }],
  });
  const { approvals } = await agent().chat('Go.', chat);
  expect((await agent().chat(answer(true, ...approvals), chat)).text).toBe('{"sum":1}|{"sum":10}');
});

test('where no later turn could answer, the call is denied', async () => {
  const task = { tool: 'Task', input: { prompt: 'Write.' } };
  const { agent, path } = agents([write('b.txt'), report, task, write('b.txt'), report, report], {
    needsApproval: ['Write'],
    task: true,
  });
  expect((await agent().chat('With no id.')).text).toContain('Nobody can approve it');
  expect((await agent().chat('In a subagent.', chat)).text).toContain('Nobody can approve it');
  expect(existsSync(path('b.txt'))).toBe(false);
});
