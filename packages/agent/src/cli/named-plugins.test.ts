import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createTree, skillFile } from '#testing';
import { modelServer } from './session/model-server.fixture.ts';
import { skillbelt } from './skillbelt.fixture.ts';

const notes = {
  command: process.execPath,
  args: [join(import.meta.dirname, '../conversation/mcp-servers/notes-server.fixture.ts')],
  env: { GREETING: '${WORD}' },
};
const workspace = () =>
  createTree({
    '.agents/plugins/kit/.claude-plugin/plugin.json': '{ "name": "kit" }',
    '.agents/plugins/kit/.mcp.json': JSON.stringify({ notes, other: notes }),
    '.agents/plugins/kit/commands/greet.md': 'Greet $ARGUMENTS warmly.',
    '.agents/plugins/kit/skills/review/SKILL.md': skillFile('review'),
    '.agents/plugins/unnamed/plugin.json': '{}',
    '.agents/plugins/unnamed/skills/stay-out/SKILL.md': skillFile('stay-out'),
    'shop/.claude-plugin/marketplace.json': '{ "plugins": [{ "name": "docs", "source": "./" }] }',
    'shop/skills/review/SKILL.md': skillFile('review'),
  });

test('--plugin takes an installed name and a path, and loads no other plugin', async () => {
  const { stdout } = await skillbelt(workspace(), ['list', '--plugin', 'kit', '--plugin', 'shop', '--json']);
  expect(JSON.parse(stdout).skills.map(({ name }) => name)).toEqual(['kit:review', 'docs:review', 'greet']);
});

test('a mistyped name ends the command with the nearest one', async () => {
  const { code, stderr } = await skillbelt(workspace(), ['prompt', '--plugin', 'kitt']);
  expect([code, stderr]).toEqual([1, expect.stringContaining('Did you mean kit?')]);
});

test("run takes a plugin's command, and starts only the server that is named", async () => {
  const tool = 'mcp__plugin_kit_notes__echo';
  const { url, requests } = await modelServer([{ tool, input: { text: 'Ann' } }, 'Done.']);
  const flags = ['--base-url', url, '--plugin', 'kit', '--mcp-server', 'notes', '--mcp-env', 'WORD'];
  const { code } = await skillbelt(workspace(), ['run', '/kit:greet Ann', ...flags], { env: { WORD: 'Hi' } });
  expect(code).toBe(0);
  expect(JSON.stringify(requests[1].body.messages)).toMatch(/Greet Ann warmly.*Hi Ann/);
  expect(JSON.stringify(requests[0].body.tools)).not.toContain('other__');
});
