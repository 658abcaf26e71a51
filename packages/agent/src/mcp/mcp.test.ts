import { Client } from '@modelcontextprotocol/client';
import { SkillsClient } from '@modelcontextprotocol/client/ext/skills';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { Client as ClientV1 } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport as TransportV1 } from '@modelcontextprotocol/sdk/client/stdio.js';
import { describe, expect, onTestFinished, test } from 'vitest';
import { skillFile, writeTree } from '#testing';
import { cleanEnvironment, SKILLBELT } from '../cli/skillbelt.fixture.ts';
import { skillsToolboxAsMcp } from '../index.ts';
import { names, project, skillsTree } from '../project.fixture.ts';

async function connect({ workspace }, { flags = [], Kind = Client, Transport = StdioClientTransport } = {}) {
  const client = new Kind({ name: 'test', version: '1' });
  const args = [...SKILLBELT, 'mcp', ...flags];
  await client.connect(
    new Transport({ command: process.execPath, args, cwd: workspace, env: cleanEnvironment(), stderr: 'ignore' }),
  );
  onTestFinished(() => client.close());
  return client;
}

describe.each([
  ['v1', { Kind: ClientV1, Transport: TransportV1 }],
  ['v2', {}],
])('the %s client', (_, kind) => {
  test('searches, activates, is restricted, and ends the restriction with SkillDone', async () => {
    const client = await connect(project({ narrow: 'allowed-tools: Glob' }), { ...kind, flags: ['--write'] });
    const call = async (name, input) => {
      const { content, isError } = await client.callTool({ name, arguments: input });
      return `${isError ? 'error' : 'ok'}: ${content[0].text}`;
    };
    const { tools } = await client.listTools();
    expect(names(tools)).toEqual(expect.arrayContaining(['Skill', 'SkillSearch', 'SkillDone', 'Read', 'Write']));
    expect(names(tools)).not.toContain('Bash');

    expect(await call('SkillSearch', { query: 'narrow' })).toContain('<name>narrow<');
    expect(await call('Skill', { skill: 'narrow' })).toContain('Steps of narrow.');
    expect(await call('Read', { file_path: 'a.txt' })).toMatch(/^error: .*denied by the skill "narrow"/);
    expect(await call('SkillDone')).toBe('ok: Ended: narrow.');
    expect(await call('Read', { file_path: 'a.txt' })).toMatch(/^ok: .*alpha/);
    expect((await client.readResource({ uri: 'skill://narrow/SKILL.md' })).contents[0].text).toContain(
      'Steps of narrow.',
    );
  });
});

describe('for a host that keeps 2,048 characters', () => {
  const wordy = (count) => {
    const description = 'Helps with 😀 one thing. '.repeat(30);
    const skills = Array.from({ length: count }, (_, index) => `topic-${index}-x`);
    const files = skills.map((name) => [`.agents/skills/${name}/SKILL.md`, skillFile(name, { description })]);
    return project({}, Object.fromEntries(files));
  };

  test.each([
    [17, 17],
    [400, 70],
  ])('the texts for %i skills fit, and name at least %i', async (count, named) => {
    const client = await connect(wordy(count), { flags: ['--write', '--shell', '--web', '--memory'] });
    const { tools } = await client.listTools();
    const instructions = client.getInstructions();
    for (const text of [instructions, ...tools.map(({ description }) => description)])
      expect(text.length <= 2048 && text.isWellFormed(), text).toBe(true);
    expect(instructions).toMatch(/SkillSearch.*MemoryView/s);
    expect(instructions.match(/topic-\d+-x/g).length).toBeGreaterThanOrEqual(named);

    const hints = Object.fromEntries(tools.map(({ name, annotations }) => [name, annotations.readOnlyHint]));
    expect(hints).toMatchObject({ Skill: true, SkillSearch: true, Read: true, Write: false, Bash: false });
  });
});

test('a skill that is added while the server runs is announced, found, served and activated', async () => {
  const files = project();
  const client = await connect(files);
  const text = async (name, input) => (await client.callTool({ name, arguments: input })).content[0].text;
  const announced = new Promise((resolve) =>
    client.setNotificationHandler('notifications/tools/list_changed', resolve),
  );
  writeTree(files.workspace, { ...skillsTree({ first: '' }), '.agents/skills/second/': '' });
  await announced;
  expect((await client.listTools()).tools[0].description).toContain('first');
  writeTree(files.workspace, skillsTree({ second: '' }));
  expect(await text('SkillSearch', { query: 'second' })).toContain('<name>second<');
  writeTree(files.workspace, skillsTree({ third: '' }));
  expect(await text('Skill', { skill: 'third' })).toContain('Steps of third.');
  expect((await new SkillsClient(client).list()).skills).toHaveLength(3);
});

describe('the skills extension', () => {
  test('serves files that match their digests, and nothing that is ignored, outside or switched off', async () => {
    const files = {
      '.aiignore': '*.key\n',
      '.agents/skills/notes/my list.md': '\uFEFFCafé',
      '.agents/skills/notes/logo.png': new Uint8Array([137, 80, 0, 255]),
      '.agents/skills/notes/id.key': 'private',
      '.agents/skills/notes/out.txt': { link: '../../../a.txt' },
    };
    const client = await connect(project({ notes: '', off: '' }, files), { flags: ['--disable', 'off'] });
    const extension = new SkillsClient(client);
    const { skills } = await extension.list();
    const uris = skills.flatMap(({ resources }) => resources.map(({ uri }) => uri));
    expect(uris).toEqual(['SKILL.md', 'logo.png', 'my%20list.md'].map((file) => `skill://notes/${file}`));
    for (const uri of uris) expect((await extension.read(skills[0], uri)).verified).toBe(true);
    for (const path of [
      'notes/id.key',
      'notes/out.txt',
      'notes/..%2F..%2F..%2Fa.txt',
      'notes/100%.md',
      'off/SKILL.md',
    ]) {
      await expect(client.readResource({ uri: `skill://${path}` })).rejects.toThrow(/not found/i);
    }
  });

  test('serves a skill that bends the specification in a form that clients accept', async () => {
    const text =
      '---\nname: Meeting Notes\ndescription: Use when: a meeting ends.\nmetadata: {needs: [jq]}\n---\nSteps.\n';
    const extension = new SkillsClient(await connect(project({}, { '.agents/skills/notes/SKILL.md': text })));
    const { skill } = await extension.get('skill://meeting-notes/SKILL.md');
    expect(skill.frontmatter).toEqual({
      name: 'meeting-notes',
      description: 'Use when: a meeting ends.',
      metadata: { needs: '["jq"]' },
    });
    expect(await extension.read(skill)).toMatchObject({ verified: true, body: expect.stringContaining('Steps.') });
  });

  test('sends a text that escaping would swell as bytes', async () => {
    const client = await connect(project({ notes: '' }, { '.agents/skills/notes/big.txt': '"\n'.repeat(3_000_000) }));
    const { contents } = await client.readResource({ uri: 'skill://notes/big.txt' });
    expect(Buffer.byteLength(contents[0].blob, 'base64')).toBe(6_000_000);
  });

  test("pages a large catalog within the client's limit of pages", async () => {
    const many = Object.fromEntries(Array.from({ length: 6500 }, (_, index) => [`skill-${index}`, '']));
    const { skills } = await new SkillsClient(await connect(project(many))).list();
    expect(new Set(skills.map(({ uri }) => uri)).size).toBe(6500);
  });
});

test('skillsToolboxAsMcp gives descriptor and handler pairs', async () => {
  const skill = skillsToolboxAsMcp(project({ notes: '' })).find(({ descriptor }) => descriptor.name === 'Skill');
  expect(skill.descriptor.inputSchema.required).toEqual(['skill']);
  expect((await skill.handler({ skill: 'notes' })).content[0].text).toContain('Steps of notes.');
});
