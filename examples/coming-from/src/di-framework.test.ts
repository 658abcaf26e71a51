import { existsSync } from 'node:fs';
import { join } from 'node:path';
import {
  blobStore,
  createSkillsAgent,
  createSkillsToolbox,
  expandPluginVariables,
  loadPluginDirectory,
  localEmbedder,
  postgresStore,
  prepareMcpServer,
  SkillsAgent,
  SkillsIndex,
  SkillsToolbox,
  skillsTool,
} from '@skillbelt/agent';
import { scriptedModel } from '@skillbelt/agent/testing';
import { toAiSdkTools } from '@skillbelt/sandbox-tools/ai-sdk';
import { toMcpTools } from '@skillbelt/sandbox-tools/mcp';
import { generateText, stepCountIs } from 'ai';
import { expect, onTestFinished, test } from 'vitest';
import { createTree, skillFile } from '#testing';
import { skillbelt } from '../../../packages/agent/src/cli/skillbelt.fixture.ts';
import { startPostgres } from '../../../packages/semantic-index/src/stores/postgres.fixture.ts';
import { call, names, project } from './project.fixture.ts';

const reviewer = () =>
  scriptedModel([{ tool: 'Skill', input: { skill: 'review' } }, ({ results }) => results[0].content]);

function memoryStore() {
  let bytes: Buffer | undefined;
  return blobStore({
    location: 'memory',
    read: async () => bytes,
    write: async (parts) => {
      bytes = Buffer.concat(parts);
    },
  });
}

/** Builds an index in `store`, and returns the shortlist of a toolbox that requires it. */
async function shortlistFrom(store) {
  const options = project();
  await SkillsIndex.builder(options).embedder(false).store(store).build();
  const toolbox = SkillsToolbox.builder(options).semanticDiscovery({ store, threshold: 0 }).build();
  return toolbox.beginTurn('Review my code for bugs');
}

const plugin = () =>
  loadPluginDirectory(
    createTree({
      'plugin.json': '{ "name": "kit" }',
      'skills/ship/SKILL.md': skillFile('ship'),
      'rules/tone.md': 'Be brief.',
      'mcp_config.json': JSON.stringify({ mcpServers: { db: { command: 'node', args: ['${pluginDir}/db.js'] } } }),
    }),
  );

test('.of(options), skillsToolbox(options)', async () => {
  const options = project();
  expect((await createSkillsAgent({ ...options, chatModel: reviewer() }).chat('Go')).text).toContain('Look closely.');
  expect(names(createSkillsToolbox(options).tools)).toEqual(names(SkillsToolbox.builder(options).buildTools()));
  expect((await skillsTool(options).execute({ skill: 'review' })).content).toContain('Look closely.');
});

test('A ChatModel; ScriptedChatModel', async () => {
  const agent = SkillsAgent.builder(project())
    .chatModel(scriptedModel(['Hello.']))
    .build();
  expect((await agent.chat('Hi')).text).toBe('Hello.');
});

test('chatClient', async () => {
  const tools = toAiSdkTools(SkillsToolbox.builder(project()).buildTools());
  const { text } = await generateText({ model: reviewer(), tools, prompt: 'Go', stopWhen: stepCountIs(2) });
  expect(text).toContain('Look closely.');
});

test('advisors, defaultOptions, clientBuilderOptions', async () => {
  const model = scriptedModel(['Hello.']);
  let steps = 0;
  await SkillsAgent.builder(project())
    .chatModel(model)
    .advisors({ transformParams: async ({ params }) => ({ ...params, seed: 7 }) })
    .defaultOptions({ temperature: 0.2 })
    .clientBuilderOptions({ onStepStart: () => steps++ })
    .build()
    .chat('Hi');
  expect([model.requests[0].options, steps]).toMatchObject([{ seed: 7, temperature: 0.2 }, 1]);
});

test('An invalid skill fails closed', () => {
  const builder = SkillsToolbox.builder(project({ '.agents/skills/odd/SKILL.md': skillFile('Odd_Name') }));
  expect(builder.build().skills).toHaveLength(2);
  expect(() => builder.strict().build()).toThrow(expect.objectContaining({ code: 'catalog-invalid' }));
});

test('aiIgnore(mode), opt-in', async () => {
  const builder = SkillsToolbox.builder(project({ '.aiignore': 'a.txt' }));
  expect((await call(builder.build(), 'Read', { file_path: 'a.txt' })).isError).toBe(true);
  expect((await call(builder.aiIgnore(false).build(), 'Read', { file_path: 'a.txt' })).content).toContain('alpha');
});

test('shell(), which sets only the working directory', async () => {
  const builder = SkillsToolbox.builder(project());
  const command = `cat ${join(createTree({ 'outside.txt': 'far' }), 'outside.txt')}`;
  expect((await call(builder.shell().build(), 'Bash', { command: 'cat a.txt' })).content).toBe('alpha');
  expect((await call(builder.shell().build(), 'Bash', { command })).isError).toBe(true);
  expect((await call(builder.shell({ sandbox: 'none' }).build(), 'Bash', { command })).content).toBe('far');
});

test('toolCallbackAsMcpTool', async () => {
  const [{ descriptor, handler }] = toMcpTools([skillsTool(project())]);
  expect(descriptor).toMatchObject({ name: 'Skill', inputSchema: { required: ['skill'] } });
  expect((await handler({ skill: 'review' })).content[0].text).toContain('Look closely.');
});

test('di-framework skills index build; .di-framework/skills-index.json', async () => {
  const { workspace } = project();
  await skillbelt(workspace, ['index', 'build']);
  expect(existsSync(join(workspace, '.skillbelt/skills-index'))).toBe(true);
});

// This checks the settings that the short name stands for. It downloads and runs no model.
test('The BGE model', () => {
  expect(localEmbedder({ model: 'bge-small' }).local).toMatchObject({
    model: expect.stringContaining('bge-small-en'),
    pooling: 'cls',
  });
  expect(localEmbedder().local.model).toContain('MiniLM');
});

test('SkillVectorSearch, SkillSearchRepository, SkillSearchIndexer', async () => {
  const inner = memoryStore();
  const written = [];
  const write = (update) => {
    written.push(update.info.skills);
    return inner.write(update);
  };
  expect(await shortlistFrom({ location: 'my own', read: inner.read, write })).toContain('<name>review<');
  expect(written).toEqual([1]);
});

test('SkillSearchConnection.fromVectorStore, fromStorageAdapter', async () => {
  const { pool, stop } = await startPostgres();
  onTestFinished(stop);
  expect(await shortlistFrom(postgresStore({ pool }))).toContain('<name>review<');
  expect(await shortlistFrom(memoryStore())).toContain('<name>review<');
});

test("Passing a plugin's skillsDirectory and rules by hand", () => {
  const toolbox = SkillsToolbox.builder(project()).addPlugin(plugin()).build();
  expect(names(toolbox.skills)).toEqual(['ship', 'review']);
  expect(toolbox.instructions).toContain('Be brief.');
});

test('Expanding ${pluginDir} by hand', () => {
  const kit = plugin();
  expect(prepareMcpServer(kit, 'db').args).toEqual([`${kit.directory}/db.js`]);
  expect(expandPluginVariables('${pluginDir}/x', kit)).toBe(`${kit.directory}/x`);
});
