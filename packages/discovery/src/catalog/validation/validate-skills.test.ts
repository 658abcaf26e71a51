import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createTree, skillFile } from '#testing';
import { codes, names, treeOptions, WORKSPACE } from '../load-catalog.fixture.ts';
import { loadCatalog } from '../load-catalog.ts';
import { mentionedPaths } from './mentioned-paths.ts';
import { validateSkillCatalog, validateSkillDirectory } from './validate-skills.ts';

test('validation reports what loading does, and folders without an entry point', () => {
  const { root, ...options } = treeOptions({
    [`${WORKSPACE}/a/SKILL.md`]: skillFile('other'),
    [`${WORKSPACE}/empty/scripts/run.sh`]: '',
    [`${WORKSPACE}/group/b/SKILL.md`]: skillFile('b'),
  });
  const { skills, diagnostics } = loadCatalog(options);
  const missing = { code: 'entry-point-missing', path: join(root, WORKSPACE, 'empty') };
  expect(validateSkillCatalog(options)).toMatchObject({ valid: true, skills, diagnostics: [...diagnostics, missing] });
  expect(validateSkillCatalog({ ...options, strict: true }).valid).toBe(false);
});

test('a path may be a file, a skill or a folder of skills', () => {
  const workspace = createTree({
    's/a/SKILL.md': skillFile('a'),
    's/a/x/SKILL.md': '',
    's/b/SKILL.md': skillFile('b'),
    'none/x/': '',
  });
  const validate = (path: string) => validateSkillDirectory(path, { workspace });
  expect(['s/a/SKILL.md', 's/a', 's'].map(validate).map(names)).toEqual([['a'], ['a'], ['a', 'b']]);
  expect(validate('s/a')).toMatchObject({ valid: true, diagnostics: [{ severity: 'info', code: 'skill-nested' }] });
  expect(validate('none')).toMatchObject({ valid: false, diagnostics: [{ code: 'entry-point-missing' }] });
  expect(validate('nowhere')).toMatchObject({ valid: false, diagnostics: [{ code: 'source-missing' }] });
});

test('files that the text names and the folder lacks are warnings, at their line', () => {
  const body = 'Read [this](here.md).\nRun `scripts/gone.sh`.\nSee [that](../b/SKILL.md).';
  const root = createTree({ 'a/SKILL.md': skillFile('a', { body }), 'a/here.md': '' });
  expect(validateSkillDirectory(join(root, 'a'), { strict: true })).toMatchObject({
    valid: true,
    diagnostics: [
      { code: 'resource-missing', line: 6, column: 6 },
      { code: 'resource-outside', line: 7 },
    ],
  });
});

test('links that are broken or leave the folder are errors', () => {
  const root = createTree({ 'a/SKILL.md': skillFile('a'), 'a/gone': { link: 'nowhere' }, 'a/out': { link: '..' } });
  const result = validateSkillDirectory(join(root, 'a'));
  expect(codes(result)).toEqual(['link-broken', 'resource-outside']);
  expect(result.valid).toBe(false);
});

test('addresses, templates and examples name no file', () => {
  const text = `[a](https://x.test/scripts/a.js) [b](#part) [c](url) [d]({name}.md) \`[e](e.md)\` src/assets/f.png scripts/*.sh
[g](my%20notes.md#top) ./references/h.md.
~~~sh
scripts/example.sh; python {baseDir}/tools/i.py
~~~`;
  expect(mentionedPaths(Buffer.from(text)).map(({ path }) => path)).toEqual([
    'references/h.md',
    'my notes.md',
    'tools/i.py',
  ]);
});
