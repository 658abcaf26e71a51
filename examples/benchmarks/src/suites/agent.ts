import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  createSandboxTools,
  createSkillsAgent,
  createSkillsToolbox,
  type SkillsAgentOptions,
  skillsTool,
} from '@skillbelt/agent';
import { type ScriptedModel, scriptedModel } from '@skillbelt/agent/testing';
import { toAiSdkTools } from '@skillbelt/sandbox-tools/ai-sdk';
import { generateText, isStepCount, streamText } from 'ai';
import { catalogOf } from '../inputs.ts';
import { heapMb, timeSideBySide } from '../measure.ts';
import type { Row, Suite } from '../suite.ts';

const BARE = 'the bare AI SDK loop';
const CONVERSATIONS = 1000;

/** Activates a skill with `allowed-tools`, reads its file until the last step, and answers. It keeps no requests. */
function reader(file_path: string, steps: number): ScriptedModel {
  const model = scriptedModel(({ results }) => {
    model.requests.length = 0;
    if (results.some(({ isError }) => isError)) throw new Error(`A call failed: ${results.at(-1)?.content}`);
    if (results.length === 0) return { tool: 'Skill', input: { skill: 'reader' } };
    return results.length < steps - 1 ? { tool: 'Read', input: { file_path, limit: 40 } } : 'Done.';
  });
  return model;
}

async function* turns(
  options: SkillsAgentOptions & { workspace: string },
  file: string,
  steps: number,
): AsyncIterable<Row> {
  const model = reader(file, steps);
  const agent = createSkillsAgent({
    ...options,
    chatModel: model,
    maxSteps: steps,
    historyBudget: Number.POSITIVE_INFINITY,
  });
  const tools = [skillsTool(options), ...createSandboxTools({ workspace: options.workspace })];
  const byHand = tools.map((tool) => [
    tool.name,
    { ...tool, execute: async (input: unknown) => (await tool.execute(input)).content },
  ]);
  const bare = { model, tools: Object.fromEntries(byHand), prompt: 'Go.', stopWhen: isStepCount(steps) };
  const adapted = { ...bare, tools: toAiSdkTools(tools) };
  const times = await timeSideBySide(Math.ceil(1000 / steps), {
    chat: () => agent.chat('Go.').then(() => agent.endConversation()),
    generateText: () => generateText(bare),
    adapted: () => generateText(adapted),
    async stream() {
      for await (const _ of agent.stream('Go.'));
      await agent.endConversation();
    },
    streamText: () => streamText(bare).consumeStream(),
  });
  const row = { door: 'library', unit: 'ms', atMost: 1.2 } as const;
  yield {
    ...row,
    case: `agent.chat, ${steps} steps`,
    ours: times.chat,
    beside: { name: BARE, value: times.generateText },
  };
  yield {
    ...row,
    case: `agent.chat, ${steps} steps`,
    ours: times.chat,
    beside: { name: `${BARE} with toAiSdkTools`, value: times.adapted },
    atMost: steps >= 200 ? row.atMost : undefined,
  };
  yield {
    ...row,
    case: `agent.stream, ${steps} steps`,
    ours: times.stream,
    beside: { name: BARE, value: times.streamText },
  };
}

async function* conversations(options: SkillsAgentOptions, file: string): AsyncIterable<Row> {
  const agent = createSkillsAgent({ ...options, chatModel: reader(file, 3) });
  const ids = Array.from({ length: CONVERSATIONS }, (_, index) => String(index));
  const before = await heapMb();
  await Promise.all(ids.map((conversationId) => agent.chat('Go.', { conversationId })));
  const open = (await heapMb()) - before;
  await Promise.all(ids.map((id) => agent.endConversation(id)));
  const left = Math.max(0, (await heapMb()) - before);
  const beside = { name: 'while they are open', value: open };
  yield { case: 'Heap after 1,000 conversations end', door: 'library', unit: 'MB', ours: left, beside, atMost: 0.1 };
}

async function activation(folder: string, count: number): Promise<Row> {
  const toolbox = createSkillsToolbox({ workspace: folder, directories: [folder], sourceMode: 'replace' });
  const skills = toolbox.skills.filter(({ modelInvocable }) => modelInvocable).slice(0, 40);
  const times = await timeSideBySide(9, {
    async ours() {
      const tool = toolbox.conversation().tools.find(({ name }) => name === 'Skill');
      for (const { name } of skills) await tool?.execute({ skill: name });
    },
    bare: () => skills.map(({ path = '', directory = '' }) => [readFileSync(path, 'utf8'), readdirSync(directory)]),
  });
  const beside = { name: 'reading the file and listing its folder', value: times.bare / skills.length };
  return {
    case: `Skill, ${count.toLocaleString('en')} skills`,
    door: 'tool',
    unit: 'ms',
    ours: times.ours / skills.length,
    beside,
  };
}

const suite: Suite = async function* (context) {
  const workspace = catalogOf(context, 40);
  const file = join(workspace, readdirSync(workspace)[0] ?? '', 'SKILL.md');
  const skills = [{ name: 'reader', description: 'Reads.', content: 'Read on.', allowedTools: ['Read'] }];
  const options = { workspace, skills, directories: [workspace], sourceMode: 'replace' } as const;
  for (const steps of [20, 200]) yield* turns(options, file, steps);
  yield* conversations(options, file);
  for (const count of [1000, 10_000]) yield await activation(catalogOf(context, count), count);
};

export default suite;
