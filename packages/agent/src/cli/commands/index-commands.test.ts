import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { localEmbedder } from '@skillbelt/semantic-index';
import { cacheDirectory } from '@skillbelt/semantic-index/internal';
import { expect, test } from 'vitest';
import { createTree, skillFile, writeTree } from '#testing';
import { skillbelt } from '../skillbelt.fixture.ts';

function project() {
  return createTree({
    '.agents/skills/pdf/SKILL.md': skillFile('pdf', { description: 'Fill in PDF forms.' }),
    '.agents/skills/dogs/SKILL.md': skillFile('dogs', { description: 'Feeding and walking dogs.' }),
    '.agents/skills/video/SKILL.md': skillFile('video', { description: '"Cut clips \\e[31m with ffmpeg."' }),
  });
}

test('find ranks by keywords with no index, and prints nothing that a terminal obeys', async () => {
  const cwd = project();
  const { code, stdout } = await skillbelt(cwd, ['find', 'cut', 'a', 'clip']);
  expect([code, stdout]).toEqual([0, expect.stringMatching(/^0\.\d\d {2}video {2}Cut clips .*ffmpeg\.\n$/)]);
  expect(stdout).not.toContain('\x1b');
  const none = await skillbelt(cwd, ['find', 'walking to the station in the rain', '--min-score', '0.85', '--json']);
  expect(JSON.parse(none.stdout)).toEqual({ matches: [] });
});

test('index build embeds, and find then ranks by meaning and says when the index is behind', async () => {
  await localEmbedder().embed(['Fetches the model if it is not there yet.'], { purpose: 'query' });
  const cwd = project();
  const run = (...args: string[]) => skillbelt(cwd, args, { env: { XDG_CACHE_HOME: join(cacheDirectory(), '..') } });
  expect(await run('index', 'build', '--threshold', '0')).toMatchObject({
    stdout: expect.stringContaining('3 skills, keywords and Xenova/all-MiniLM-L6-v2; 3 new or changed'),
    stderr: 'Embedded 3 of 3 skills\n',
  });
  expect(JSON.parse((await run('index', 'build', '--threshold', '0', '--json')).stdout)).toMatchObject({
    unchanged: true,
  });

  writeTree(cwd, { '.agents/skills/bread/SKILL.md': skillFile('bread') });
  expect(await run('find', 'my puppy is hungry', '-n', '1')).toMatchObject({
    stdout: expect.stringContaining('dogs'),
    stderr: expect.stringContaining('is out of date for "bread". Run `skillbelt index build`'),
  });
  expect(await run('find', 'puppy', '--index', '.skillbelt/skills-index')).toMatchObject({ code: 1, stdout: '' });
});

test('index build writes nothing for a mistyped folder', async () => {
  const cwd = project();
  expect(await skillbelt(cwd, ['index', 'build', '--skills-dir', 'typo'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('typo does not exist'),
  });
  expect(existsSync(join(cwd, '.skillbelt'))).toBe(false);
});

test('index eval prints the figures and the misses', async () => {
  const cwd = project();
  const lines = [
    '{"query":"fill in a form","relevant":"pdf"}',
    '',
    '{"query":"cut the walking clips","relevant":["dogs","pdf"]}',
  ];
  writeTree(cwd, { 'queries.jsonl': `\ufeff${lines.join('\r\n')}` });
  expect((await skillbelt(cwd, ['index', 'eval', '--queries', 'queries.jsonl'])).stdout).toBe(
    'cut the walking clips\n  dogs is #2, pdf is not in the first ten; first is video\n\nHit@1 0.500, Recall@10 0.750 over 2 requests.\n',
  );
});

test.each([
  ['{"query":"x","relevant":["vidoe"]}', /q\.jsonl:2: .*video/],
  ['{"query":"x"}', /q\.jsonl:2: A query and at least one relevant skill/],
])('index eval names the line of %s', async (line, message) => {
  const cwd = project();
  writeTree(cwd, { 'q.jsonl': `\n${line}` });
  expect(await skillbelt(cwd, ['index', 'eval', '--queries', 'q.jsonl'])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(message),
  });
});
