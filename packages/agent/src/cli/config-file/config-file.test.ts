import { join } from 'node:path';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { createTree } from '#testing';
import { names, skillsTree } from '../../project.fixture.ts';
import { skillbelt } from '../skillbelt.fixture.ts';
import { configJsonSchema } from './config-schema.ts';
import { mergeOptions } from './merge-options.ts';
import { readConfig } from './read-config.ts';

const listed = async (...args) => names(JSON.parse((await skillbelt(...args)).stdout).skills);
const read = (text) => readConfig([join(createTree({ 'c.yaml': text }), 'c.yaml')]);

test("flags lie over the named file, and that over the user's own; no file in the workspace is read unasked", async () => {
  const home = createTree({
    '.config/skillbelt/config.json': '{ "disabledSkills": ["old-*"], "directories": ["~/mine"] }',
    ...skillsTree({ own: '' }, 'mine'),
  });
  const cwd = createTree({
    'team/skillbelt.yaml': 'directories: [skills]\nplugins: [kit]\nshell: { network: true }\nmodel: openai/x',
    'team/kit/plugin.json': '{ "name": "kit" }',
    'skillbelt.yaml': 'broken: [',
    '.config/skillbelt/config.yaml': 'broken: [',
    ...skillsTree({ shared: '', 'old-one': '' }, 'team/skills'),
    ...skillsTree({ bundled: '' }, 'team/kit/skills'),
    ...skillsTree({ typed: '' }, 'extra'),
  });
  const args = ['list', '--json', '--skills-dir', 'extra'];
  const env = { XDG_CONFIG_HOME: '.config' };
  expect(await listed(cwd, args, { home, env })).toEqual(['typed', 'own']);
  expect(await listed(cwd, [...args, '--config', 'team/skillbelt.yaml'], { home })).toEqual([
    'typed',
    'shared',
    'own',
    'bundled',
  ]);
  expect(await listed(cwd, [...args, '--no-config'], { home })).toEqual(['typed']);
});

test('a file sets the workspace and the tools, and the tools cannot change it', async () => {
  const project = createTree({ 'c.yaml': 'workspace: .\nwrite: true', 'a.txt': '' });
  const explain = (name) => skillbelt(createTree(), ['explain', name, '--config', join(project, 'c.yaml')]);
  expect((await explain('a.txt')).stdout).toMatch(/allowed +Writing/);
  expect((await explain('c.yaml')).stdout).toMatch(/denied +Writing/);
});

test.each([
  ['sandbox: none', /c\.yaml: there is no option sandbox\. Did you mean shell\.sandbox\?/],
  ['write: maybe', /write must be true or false/],
  ['chatModel: openai/x', /only code can give it/],
  ['shell: { sandbox: {} }', /shell\.sandbox must be "none"/],
  ['- write', /must be an object/],
  ['write: true\nshell: [', /line 2/],
])('%j is refused with its cause', (text, cause) => {
  expect(() => read(text)).toThrow(cause);
});

test('a file as Windows saves it, and one with only comments, are read', () => {
  expect(read('\uFEFFwrite: true\r\nweb:\r\n').options).toEqual({ write: true });
  expect(read('# Nothing yet.').options).toEqual({});
});

test('a flag that only switches a feature on keeps its settings, and false wins', () => {
  expect(mergeOptions({ shell: { network: true }, web: true }, { shell: true, web: false })).toEqual({
    shell: { network: true },
    web: false,
  });
});

test('the JSON Schema takes what a file may say, and nothing else', () => {
  const schema = z.fromJSONSchema(configJsonSchema());
  const isValid = (options) => schema.safeParse(options).success;
  expect(isValid({ $schema: 'x', shell: { network: ['pypi.org'] }, aiIgnore: false, maxSteps: 3 })).toBe(true);
  expect([{ sandbox: 'none' }, { shell: { sandbox: {} } }, { askUser: true }].filter(isValid)).toEqual([]);
});
