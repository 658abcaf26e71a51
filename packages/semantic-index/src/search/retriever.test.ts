import { cpSync, readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { cacheDirectory, readSkillText } from '@skillbelt/discovery/internal';
import type { Diagnostic } from '@skillbelt/skill-format';
import { describe, expect, test, vi } from 'vitest';
import { writeTree } from '#testing';
import {
  blobStore,
  buildSkillsIndex,
  createSkillRetriever,
  localEmbedder,
  type SkillRetrieverOptions,
} from '../index.ts';
import { copyOfModel, model, names, project, recordingEmbedder, skill } from '../skills.fixture.ts';

vi.mock('@skillbelt/discovery/internal', { spy: true });

function large() {
  const made = project(50);
  const warnings: Diagnostic[] = [];
  const onDiagnostic = (diagnostic: Diagnostic) => warnings.push(diagnostic);
  const retriever = (more: SkillRetrieverOptions = {}) =>
    createSkillRetriever(made.catalog(), { ...made.options, onDiagnostic, ...more });
  const build = (more = {}) => buildSkillsIndex({ ...made.options, embedder: model, ...more });
  const first = async (query: string, more?: SkillRetrieverOptions) => (await retriever(more).search(query))[0]?.name;
  return { ...made, warnings, retriever, build, first };
}

test('a catalog is ranked above 50 visible skills, or with a minimum score', () => {
  const ranks = (fillers: number, more = {}) => createSkillRetriever(project(fillers).catalog(), more).ranks;
  expect([ranks(44), ranks(45), ranks(0, { minScore: 0.5 }), ranks(0, { threshold: 5 })]).toEqual([
    false,
    true,
    true,
    true,
  ]);
  expect(ranks(45, { filter: (name: string) => name !== 'plan' })).toBe(false);
});

test('a small catalog needs no index, loads no model and writes nothing', async () => {
  const { catalog, options, userDirectory } = project();
  const embedder = recordingEmbedder();
  expect(
    names(await createSkillRetriever(catalog(), { ...options, embedder, required: true }).search('ffmpeg')),
  ).toEqual(['video']);
  expect([embedder.texts, readdirSync(userDirectory)]).toEqual([[], []]);
});

test("the index's threshold and limit hold unless the host sets its own", async () => {
  const { catalog, options } = project();
  await buildSkillsIndex({ ...options, embedder: false, threshold: 2, retrievalLimit: 3 });
  expect(createSkillRetriever(catalog(), options)).toMatchObject({ ranks: true, limit: 3 });
  expect(createSkillRetriever(catalog(), { threshold: 6, limit: 4 })).toMatchObject({ ranks: false, limit: 4 });
});

test('a skill that only the user may activate is never found', async () => {
  const { workspace, retriever } = large();
  writeTree(workspace, skill('deploy', 'Ship it.', { extra: 'disable-model-invocation: true' }));
  expect(await retriever().search('/deploy ship')).toEqual([]);
});

describe('with no index', () => {
  test('a later start reads only the files that changed', async () => {
    const { workspace, retriever, first } = large();
    // A file that was written a moment ago is never trusted to be unchanged.
    await setTimeout(50);
    const once = retriever();
    vi.mocked(readSkillText).mockClear();
    await Promise.all([once.search('ffmpeg'), once.search('dogs')]);
    expect(vi.mocked(readSkillText).mock.calls.length).toBeLessThanOrEqual(56 * 2);
    writeTree(workspace, skill('plan', 'Outline.', { body: 'Gantt.' }));
    vi.mocked(readSkillText).mockClear();
    expect(await first('gantt')).toBe('plan');
    expect(new Set(vi.mocked(readSkillText).mock.calls.map(([{ name }]) => name))).toEqual(new Set(['plan']));
  });

  test('an edit that keeps the size and the modification time is seen', async () => {
    const { workspace, first } = large();
    const path = join(workspace, '.agents/skills/plan/SKILL.md');
    utimesSync(path, 1000, 1000);
    await setTimeout(50);
    await first('steps');
    writeFileSync(path, readFileSync(path, 'utf8').replace('Steps', 'Gantt'));
    utimesSync(path, 1000, 1000);
    await setTimeout(50);
    expect(await first('gantt')).toBe('plan');
  });

  test('a damaged or unwritable cache costs nothing but time', async () => {
    const { userDirectory, retriever, warnings } = large();
    await setTimeout(50);
    const expected = await retriever().search('audit the PDF');
    const cache = cacheDirectory(userDirectory);
    const files = readdirSync(cache, { recursive: true, encoding: 'utf8' })
      .map((name) => join(cache, name))
      .filter((path) => statSync(path).isFile());
    expect(files).toHaveLength(2);
    for (const file of files) writeFileSync(file, readFileSync(file).fill(7, 400, 420));
    expect(await retriever().search('audit the PDF')).toEqual(expected);
    rmSync(cache, { recursive: true });
    writeFileSync(cache, 'A file is in the way.');
    expect(await retriever().search('audit the PDF')).toEqual(expected);
    expect(warnings).toEqual([]);
  });

  test('a skill that vanishes after the catalog loaded does not stop the search', async () => {
    const { workspace, retriever } = large();
    const loaded = retriever();
    rmSync(join(workspace, '.agents/skills/plan'), { recursive: true });
    expect(names(await loaded.search('ffmpeg'))).toEqual(['video']);
  });
});

const FAULTS: [string, (made: ReturnType<typeof large>) => unknown][] = [
  ['index-corrupt', ({ file }) => writeFileSync(file, readFileSync(file).subarray(0, -100))],
  ['index-version', ({ file }) => writeFileSync(file, readFileSync(file).fill(99, 8, 9))],
  ['index-stale', ({ workspace }) => writeTree(workspace, skill('plan', 'Outline.', { body: 'Changed.' }))],
  ['index-stale', ({ workspace }) => writeTree(workspace, skill('bread', 'Bake.'))],
  ['index-stale', ({ workspace }) => rmSync(join(workspace, '.agents/skills/plan'), { recursive: true })],
  ['index-model-mismatch', ({ build }) => build({ embedder: recordingEmbedder() })],
];

describe('with an index that the host asked for', () => {
  test.each(FAULTS)('%s is an error that names the command', async (code, spoil) => {
    const made = large();
    await made.build();
    await spoil(made);
    const failure = { code, message: expect.stringContaining('`skillbelt index build`') };
    await expect(made.first('ffmpeg', { required: true })).rejects.toMatchObject(failure);
  });

  test('a missing one is an error only until it is built', async () => {
    const { retriever, build } = large();
    const waiting = retriever({ indexFile: 'own/index' });
    await expect(waiting.search('ffmpeg')).rejects.toThrow(
      /does not exist. Run `skillbelt index build --output ".*own.index"`/,
    );
    await build({ outputFile: 'own/index' });
    expect((await waiting.search('my puppy is hungry'))[0]?.name).toBe('dog-care');
  });

  test("the host's embedder must be the index's", async () => {
    const { build, first } = large();
    const settings = { required: true, embedder: localEmbedder({ pooling: 'cls' }) };
    for (const embedder of [model, false]) {
      await build({ embedder });
      await expect(first('ffmpeg', settings)).rejects.toMatchObject({ code: 'index-model-mismatch' });
    }
  });

  test('it is current in a copy of the workspace', async () => {
    const { workspace, build } = large();
    await build();
    const copy = large();
    cpSync(workspace, copy.workspace, { recursive: true });
    expect(await copy.first('my puppy is hungry', { required: true })).toBe('dog-care');
  });
});

describe('with an index that was merely found', () => {
  test.each(FAULTS)('%s is a warning, and keywords still rank', async (code, spoil) => {
    const made = large();
    await made.build();
    await spoil(made);
    expect(await made.first('ffmpeg')).toBe('video');
    expect(made.warnings).toMatchObject([{ severity: 'warning', code }]);
  });

  test('current skills keep their vectors, and changed ones are ranked by their new words', async () => {
    const { workspace, build, retriever, first } = large();
    await build();
    writeTree(workspace, skill('video', 'Bake sourdough bread.'));
    rmSync(join(workspace, '.agents/skills/spreadsheet'), { recursive: true });
    expect(await first('my puppy is hungry')).toBe('dog-care');
    expect((await retriever().search('sourdough'))[0]).toMatchObject({
      name: 'video',
      description: 'Bake sourdough bread.',
    });
    expect(names(await retriever().search('spreadsheets with ffmpeg', { minScore: 0.5 }))).toEqual([]);
  });

  test('an embedder that fails leaves the keywords', async () => {
    const { build, first, warnings } = large();
    await build({ embedder: recordingEmbedder('service') });
    const embedder = { id: 'service', embed: () => Promise.reject(new Error('Service down')) };
    expect(await first('ffmpeg', { embedder })).toBe('video');
    expect(warnings).toMatchObject([{ code: 'embedder-failed', message: 'Service down' }]);
  });

  test.each([
    ['a download', () => 'stranger/model'],
    ['a folder of the workspace', (workspace: string) => join(workspace, 'model')],
  ])('it cannot choose %s for a model', async (_, chosen) => {
    const { workspace, build, first, warnings } = large();
    cpSync(await copyOfModel(), join(workspace, 'model'), { recursive: true });
    const { id, local } = localEmbedder({ model: chosen(workspace) });
    await build({ embedder: { ...recordingEmbedder(id), local } });
    const transformers = await import('@huggingface/transformers');
    const fetch = vi.spyOn(transformers.env, 'fetch').mockRejectedValue(new Error('No request is expected.'));
    expect(await first('ffmpeg')).toBe('video');
    expect(fetch).not.toHaveBeenCalled();
    expect(warnings).toMatchObject([{ code: 'model-unavailable' }]);
    fetch.mockRestore();
  });

  test("it can choose a model in a folder of the user's", async () => {
    const { build, first } = large();
    await build({ embedder: localEmbedder({ model: await copyOfModel(), queryPrefix: 'Find: ' }) });
    expect(await first('my puppy is hungry')).toBe('dog-care');
  });
});

test('a store that is not required, and holds no index, leaves the ranking to keywords', async () => {
  const store = blobStore({ location: 'nowhere', read: async () => undefined, write: vi.fn() });
  const { first } = large();
  expect(await first('ffmpeg', { store, required: false })).toBe('video');
  await expect(first('ffmpeg', { store })).rejects.toMatchObject({ code: 'index-missing' });
});

test('a minimum score ranks a small catalog by the default model where it is installed, and downloads none', async () => {
  await model.embed(['Fetches the model if it is not there yet.'], { purpose: 'query' });
  const search = () => createSkillRetriever(project().catalog(), { minScore: 0.1 }).search('my puppy keeps barking');
  expect(names(await search())[0]).toBe('dog-care');
  const empty = project().userDirectory;
  for (const name of ['HOME', 'XDG_CACHE_HOME', 'LOCALAPPDATA']) vi.stubEnv(name, empty);
  expect([await search(), readdirSync(empty)]).toEqual([[], []]);
});
