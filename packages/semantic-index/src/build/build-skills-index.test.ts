import { appendFileSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cacheDirectory } from '@skillbelt/discovery/internal';
import { expect, test } from 'vitest';
import { createTree, writeTree } from '#testing';
import { buildSkillsIndex, localEmbedder, type SkillEmbedder, SkillsIndex } from '../index.ts';
import { model, names, project, recordingEmbedder, skill } from '../skills.fixture.ts';

test('the builder writes a file that opens and searches with the default model', async () => {
  const { workspace, userDirectory } = project();
  const file = join(createTree(), 'deep/er/index');
  const result = await SkillsIndex.builder({ userDirectory })
    .addSkillsDirectory(join(workspace, '.agents/skills'))
    .addSkill({ name: 'bread', description: 'Bake sourdough.', content: 'Knead.' })
    .sourceMode('replace')
    .threshold(0)
    .retrievalLimit(2)
    .outputFile(file)
    .build();
  expect(result).toMatchObject({ location: file, skills: 7, embedded: 7, model: { dimensions: 384 } });
  expect(result.model?.fingerprint).toMatch(/^[0-9a-f]{64}$/);
  const found = await (await SkillsIndex.open(file)).search('my puppy is hungry');
  expect(names(found)).toEqual(['dog-care', expect.any(String)]);
});

test.each([
  [44, 0],
  [45, 51],
])('with 6 + %i skills, %i are embedded, and either index searches', async (fillers, embedded) => {
  const { options, file } = project(fillers);
  const embedder = recordingEmbedder();
  await buildSkillsIndex({ ...options, embedder });
  expect(embedder.texts).toHaveLength(embedded);
  expect((await (await SkillsIndex.open(file, { embedder })).search('ffmpeg'))[0]?.name).toBe('video');
});

test('an updated index is, byte for byte, the index that a fresh build writes', async () => {
  const { options, workspace, file } = project(20);
  const settings = { ...options, embedder: model, threshold: 0 };
  await buildSkillsIndex(settings);
  writeTree(workspace, { ...skill('aardvark', 'Dig for ants.'), ...skill('plan', 'Outline.', { body: 'New steps.' }) });
  rmSync(join(workspace, '.agents/skills/filler-3'), { recursive: true });
  expect(await buildSkillsIndex(settings)).toMatchObject({ embedded: 2, removed: 1 });
  const updated = readFileSync(file);
  await buildSkillsIndex({ ...settings, force: true, batchSize: 5 });
  expect(readFileSync(file).equals(updated)).toBe(true);
});

test('with no change no model loads, also after a checkout with other line endings', async () => {
  const { options, workspace } = project();
  await buildSkillsIndex({ ...options, embedder: model, threshold: 0 });
  const path = join(workspace, '.agents/skills/plan/SKILL.md');
  writeFileSync(path, readFileSync(path, 'utf8').replaceAll('\n', '\r\n'));
  const absent = localEmbedder({ cacheDirectory: createTree(), offline: true });
  expect(await buildSkillsIndex({ ...options, embedder: absent, threshold: 0 })).toMatchObject({ unchanged: true });
  const resized = await buildSkillsIndex({ ...options, embedder: absent, threshold: 0, retrievalLimit: 3 });
  expect(resized).toMatchObject({ unchanged: false, embedded: 0 });
});

test('an interrupted build resumes, even from a journal that was cut short', async () => {
  const { options, userDirectory, file } = project(24);
  const embedder = recordingEmbedder();
  const settings = { ...options, embedder, threshold: 0, batchSize: 10 };
  const stop = new AbortController();
  const onProgress = (completed: number) => completed === 20 && stop.abort();
  await expect(buildSkillsIndex({ ...settings, signal: stop.signal, onProgress })).rejects.toThrow(/abort/);
  expect(existsSync(file)).toBe(false);
  const journals = join(cacheDirectory(userDirectory), 'builds');
  appendFileSync(join(journals, readdirSync(journals)[0] ?? ''), '\n123 abc AAA');

  const progress: number[][] = [];
  await buildSkillsIndex({ ...settings, onProgress: (...counts) => progress.push(counts) });
  expect(embedder.texts).toHaveLength(30);
  expect(progress).toEqual([[30, 30]]);
  expect(readdirSync(journals)).toEqual([]);
});

test('a build does not resume from the vectors of other weights', async () => {
  const { options } = project();
  const build = (weights: string, more = {}) => {
    const embedder = { ...recordingEmbedder(), fingerprint: async () => weights };
    return buildSkillsIndex({ ...options, embedder, threshold: 0, batchSize: 3, ...more });
  };
  const stop = new AbortController();
  await expect(build('old', { signal: stop.signal, onProgress: () => stop.abort() })).rejects.toThrow(/abort/);
  expect(await build('new')).toMatchObject({ embedded: 6 });
});

test('another model, or the same name with other dimensions, embeds everything again', async () => {
  const { options, workspace } = project();
  const build = (embedder: SkillEmbedder) => buildSkillsIndex({ ...options, embedder, threshold: 0 });
  await build(recordingEmbedder('one'));
  expect(await build(recordingEmbedder('two'))).toMatchObject({ embedded: 6 });
  writeTree(workspace, skill('bread', 'Bake.'));
  const shorter: SkillEmbedder = {
    id: 'two',
    embed: async (...given) => (await model.embed(...given)).map((vector) => Array.from(vector).slice(0, 99)),
  };
  expect(await build(shorter)).toMatchObject({ changed: 7, model: { dimensions: 99 } });
});

test('a damaged index is replaced', async () => {
  const { options, workspace } = project();
  writeTree(workspace, { '.skillbelt/skills-index': 'garbage' });
  expect(await buildSkillsIndex(options)).toMatchObject({ changed: 6 });
});

test('a missing folder, or any error in strict mode, leaves the index as it is', async () => {
  const { options, workspace, file } = project();
  await buildSkillsIndex(options);
  const before = readFileSync(file);
  writeTree(workspace, { '.agents/skills/broken/SKILL.md': '---\nname: broken\n---\n', ...skill('bread', 'Bake.') });
  await expect(buildSkillsIndex({ ...options, directories: ['typo'] })).rejects.toMatchObject({
    code: 'catalog-invalid',
  });
  await expect(buildSkillsIndex({ ...options, strict: true })).rejects.toMatchObject({ code: 'catalog-invalid' });
  expect(readFileSync(file)).toEqual(before);
  expect(await buildSkillsIndex(options)).toMatchObject({ skills: 7, diagnostics: [{ severity: 'error' }] });
});

test('an empty catalog gives an index that finds nothing', async () => {
  const { options, file } = project(0, {});
  await buildSkillsIndex({ ...options, threshold: 0 });
  expect(await (await SkillsIndex.open(file)).search('anything')).toEqual([]);
});

test.each([
  ['too few vectors', () => [[1, 0]]],
  ['numbers that are not finite', (texts: string[]) => texts.map(() => [1, Number.NaN])],
  ['empty vectors', (texts: string[]) => texts.map(() => [])],
  ['vectors that are too long', (texts: string[]) => texts.map(() => Array(16_001).fill(1))],
  ['vectors of different lengths', (texts: string[]) => texts.map((_, at) => Array(at + 1).fill(1))],
])('an embedder that gives %s is refused', async (_, vectors) => {
  const embedder = { id: 'faulty', embed: async (texts: string[]) => vectors(texts) };
  await expect(buildSkillsIndex({ ...project().options, embedder, threshold: 0 })).rejects.toMatchObject({
    code: 'embedder-invalid',
  });
});

test.each([{ threshold: -1 }, { retrievalLimit: 0 }, { batchSize: 1.5 }])('%j is refused', async (bad) => {
  await expect(buildSkillsIndex({ ...project().options, ...bad })).rejects.toMatchObject({ code: 'invalid-option' });
});

test('an option that does not exist is refused by name, and nothing is written', async () => {
  const { options, file } = project();
  await expect(SkillsIndex.builder({ ...options, outputFlie: 'index' }).build()).rejects.toThrow(
    /Did you mean outputFile/,
  );
  await expect(buildSkillsIndex({ ...options, force: 'no' })).rejects.toThrow(/force must be true or false/);
  expect(existsSync(file)).toBe(false);
});
