import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createTree } from '#testing';
import { createSkillsAgent, loadPluginDirectory } from '../../index.ts';
import { project } from '../../project.fixture.ts';
import { scriptedModel } from '../../testing/scripted-model.ts';

const notes = { command: process.execPath, args: [join(import.meta.dirname, 'notes-server.fixture.ts')] };
const echo = { tool: 'mcp__notes__echo', input: { text: 'Ann' } };
const report = ({ results }) => results.at(-1).content;

test("a server's tools pass the gate, and a server that stopped is started again", async () => {
  const chatModel = scriptedModel([echo, report, { tool: 'mcp__notes__stop_now' }, report, echo, report]);
  await using agent = createSkillsAgent({
    ...project({ narrow: 'allowed-tools: Read', wide: 'allowed-tools: mcp__notes' }),
    chatModel,
    mcpServers: { notes: { ...notes, env: { GREETING: 'Hello' } } },
  });
  expect((await agent.chat('/narrow')).text).toContain('denied by the skill "narrow"');
  expect((await agent.chat('Stop.')).text).toContain('The MCP server "notes" failed');
  expect((await agent.chat('/wide')).text).toBe('Hello Ann');
  expect(JSON.stringify(chatModel.requests[0].options.tools)).not.toContain('maxLength');
});

test("a plugin's server starts only if the host names it", async () => {
  const plugin = loadPluginDirectory(
    createTree({
      '.claude-plugin/plugin.json': '{ "name": "kit" }',
      '.mcp.json': JSON.stringify({ notes: { ...notes, env: { GREETING: '${WORD}' } }, other: notes }),
    }),
  );
  const chatModel = scriptedModel([echo, report]);
  const mcpServers = { notes: { plugin: 'kit', env: { WORD: 'Hi' } } };
  await using agent = createSkillsAgent({ ...project(), chatModel, plugins: [plugin], mcpServers });
  expect((await agent.chat('Go.')).text).toBe('Hi Ann');
  expect(Object.keys(chatModel.requests[0].tools)).not.toContain('mcp__other__echo');
  expect(() => createSkillsAgent({ ...project(), chatModel, mcpServers })).toThrow('plugin "kit"');
});

test('a server that cannot start fails the turn with its own words', async () => {
  const broken = { command: process.execPath, args: ['-e', 'console.error("No token.")'] };
  await using agent = createSkillsAgent({ ...project(), chatModel: scriptedModel([]), mcpServers: { broken } });
  await expect(agent.chat('Go.')).rejects.toThrow(/"broken".*No token\./s);
});
