import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createTree, skillFile } from '#testing';
import { createSkillsAgent, createSkillsToolbox, loadPluginDirectory } from '../index.ts';
import { call, project, read } from '../project.fixture.ts';
import { scriptedModel } from '../testing/scripted-model.ts';

test("a subfolder's AGENTS.md is shown once in each conversation, and the system prompt's is not repeated", async () => {
  const files = { 'AGENTS.md': 'Top rule.', 'go/AGENTS.md': 'Go rule.', 'go/cmd/main.go': '', 'go/b.go': '' };
  const chatModel = scriptedModel([
    read('a.txt'),
    read('go/cmd/main.go'),
    read('go/b.go'),
    'Done.',
    read('go/b.go'),
    'Done.',
  ]);
  const agent = createSkillsAgent({ ...project({}, files), chatModel });
  await agent.chat('Go.');
  await agent.chat('Go.');
  for (const index of [3, 5]) {
    expect(JSON.stringify(chatModel.requests[index].options.prompt).match(/(Top|Go) rule\./g)).toEqual([
      'Top rule.',
      'Go rule.',
    ]);
  }
});

test.each([
  ['/weekly帮我写周报', '帮我写周报'],
  ['/weekly，写周报', '写周报'],
  ['/weekly帮我 写', '帮我 写'],
  ['/report-folder now', 'now'],
])('%s activates the skill', async (message, args) => {
  const toolbox = createSkillsToolbox(project({}, { '.agents/skills/report-folder/SKILL.md': skillFile('weekly') }));
  expect(await toolbox.conversation().beginTurn(message)).toContain(`ARGUMENTS: ${args}`);
});

test("Claude Code's variables are filled in, in a plugin's skill and in its rules", async () => {
  const body = 'At ${CLAUDE_PROJECT_DIR} and ${CLAUDE_PLUGIN_DATA}, as ${CLAUDE_SESSION_ID}.';
  const extra = 'allowed-tools: Read(${CLAUDE_PROJECT_DIR}/a.txt) Read(${CLAUDE_PLUGIN_DATA}/*)';
  const root = createTree({
    '.claude-plugin/plugin.json': '{"name":"kit"}',
    'skills/go/SKILL.md': skillFile('go', { body, extra }),
  });
  const options = project({}, { 'b.txt': '' });
  const data = join(options.userDirectory, '.agents/plugins/data/kit');
  const conversation = createSkillsToolbox({ ...options, plugins: [loadPluginDirectory(root)] }).conversation();
  const text = await conversation.activate('go');
  expect(text).toContain(`At ${options.workspace} and ${data}, as `);
  expect(text).not.toContain('${');
  const isDenied = async (file_path) => (await call(conversation, 'Read', { file_path })).content.includes('denied by');
  expect(await Promise.all(['a.txt', join(data, 'x'), 'b.txt'].map(isDenied))).toEqual([false, false, true]);
});

test("a command finds the active skill's variables beside the host's own", async () => {
  const root = createTree({ '.claude-plugin/plugin.json': '{"name":"kit"}', 'skills/go/SKILL.md': skillFile('go') });
  const options = { ...project(), plugins: [loadPluginDirectory(root)], shell: { env: { OWN: 'own' } } };
  const conversation = createSkillsToolbox(options).conversation();
  await conversation.activate('go');
  const { content } = await call(conversation, 'Bash', {
    command: 'echo $OWN $CLAUDE_PLUGIN_ROOT $CLAUDE_PROJECT_DIR',
  });
  expect(content).toContain(`own ${root} ${options.workspace}`);
});
