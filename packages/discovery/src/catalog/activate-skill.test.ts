import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { parseSkill } from '@skillbelt/skill-format';
import { expect, test } from 'vitest';
import { createTree, skillFile, writeTree } from '#testing';
import { activateSkill, readSkill, readSkillText } from './activate-skill.ts';
import { load, WORKSPACE } from './load-catalog.fixture.ts';

const FILE = `${WORKSPACE}/a/SKILL.md`;

test('the body is read when it is asked for, with the restrictions of that moment', async () => {
  const catalog = load({ [FILE]: skillFile('a') });
  writeTree(catalog.root, { [FILE]: skillFile('a', { body: 'New.', extra: 'allowed-tools: Read' }) });
  expect(await activateSkill(catalog.require('a'))).toBe('New.');
  expect(readSkill(catalog.require('a'))).toMatchObject({ body: 'New.', allowedTools: ['Read'] });
});

test('a skill that has broken, gone or become a link is refused', async () => {
  const catalog = load({ [FILE]: skillFile('a'), 'other.md': skillFile('a') });
  const activate = () => activateSkill(catalog.require('a'));
  writeTree(catalog.root, { [FILE]: skillFile('a', { extra: 'allowed-tools: Bash(' }) });
  await expect(activate()).rejects.toMatchObject({ code: 'skill-invalid', message: expect.stringContaining('line 4') });
  rmSync(join(catalog.root, FILE));
  await expect(activate()).rejects.toMatchObject({ code: 'skill-unreadable' });
  writeTree(catalog.root, { [FILE]: { link: join(catalog.root, 'other.md') } });
  await expect(activate()).rejects.toMatchObject({ code: 'skill-unreadable' });
});

test('a folder stands for its skill', async () => {
  const root = createTree({ 'a/SKILL.md': skillFile('a'), 'bad/SKILL.md': '' });
  expect(await activateSkill(join(root, 'a'))).toBe('Steps.');
  await expect(activateSkill(root)).rejects.toMatchObject({ code: 'skill-not-found' });
  await expect(activateSkill(join(root, 'bad'))).rejects.toMatchObject({ code: 'skill-invalid' });
});

test('a skill in memory has a body and a text', async () => {
  const skill = load({}, { skills: [{ name: 'a', description: 'Use when: asked.', content: 'Go.' }] }).require('a');
  expect(await activateSkill(skill)).toBe('Go.');
  expect(parseSkill(readSkillText(skill))).toMatchObject({
    skill: { description: 'Use when: asked.', body: 'Go.' },
    diagnostics: [],
  });
});
