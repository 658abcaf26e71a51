import { cpSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { loadCatalog } from '@skillbelt/discovery';
import pg from 'pg';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { createTree, writeTree } from '#testing';
import {
  blobStore,
  buildSkillsIndex,
  createSkillRetriever,
  postgresStore,
  type SkillIndexStore,
  SkillsIndex,
} from '../index.ts';
import { model, names, project, recordingEmbedder, skill } from '../skills.fixture.ts';
import { fileStore } from './blob-store.ts';
import { POSTGRES_SCAN_LIMIT } from './postgres/postgres-graph.ts';
import { startPostgres } from './postgres.fixture.ts';

let postgres: Awaited<ReturnType<typeof startPostgres>>;
beforeAll(async () => {
  postgres = await startPostgres();
});
afterAll(() => postgres?.stop());

let namespaces = 0;
const inPostgres = () => postgresStore({ pool: postgres.pool, namespace: `team '${namespaces++}'; --` });
const inFile = () => fileStore(join(createTree(), 'index'));
function inMemory() {
  let bytes: Uint8Array | undefined;
  return blobStore({
    location: 'memory',
    read: async () => bytes,
    write: async (parts) => {
      // At an odd offset, as a driver's buffer may be.
      bytes = Buffer.concat([Buffer.of(0), ...parts]).subarray(1);
    },
  });
}

async function built(store: SkillIndexStore, fillers = 0) {
  const made = project(fillers);
  const embedder = recordingEmbedder();
  const build = (more = {}) => buildSkillsIndex({ ...made.options, store, embedder, threshold: 0, ...more });
  await build();
  return { ...made, embedder, build, open: () => SkillsIndex.open(store, { embedder }) };
}

describe.each([
  ['PostgreSQL', inPostgres],
  ['a file', inFile],
  ['bytes kept anywhere', inMemory],
])('a store in %s', (_, createStore) => {
  test('holds nothing at first', async () => {
    await expect(SkillsIndex.open(createStore())).rejects.toMatchObject({ code: 'index-missing' });
  });

  test('ranks by keywords and by meaning, and pins a named skill', async () => {
    const index = await (await built(createStore())).open();
    expect((await index.search('ffmpeg'))[0]).toMatchObject({
      name: 'video',
      description: expect.stringContaining('clips'),
    });
    expect((await index.search('my puppy is hungry'))[0]?.name).toBe('dog-care');
    expect(names(await index.search('fill in this form with `plan`', { limit: 2 }))).toEqual(['plan', 'pdf-forms']);
  });

  test('takes a description with characters that are not text', async () => {
    const { build, open } = await built(createStore());
    await build({ skills: [{ name: 'bread', description: 'Sourdough \0 \ud800.', content: 'Knead.' }] });
    expect((await (await open()).search('sourdough'))[0]?.name).toBe('bread');
  });

  test('serves keywords alone', async () => {
    const { build, open } = await built(createStore());
    await build({ embedder: false });
    expect(names(await (await open()).search('ffmpeg'))).toEqual(['video']);
  });

  test('takes additions, changes and removals, and embeds only those', async () => {
    const { workspace, build, open, embedder } = await built(createStore());
    writeTree(workspace, {
      ...skill('video', 'Subtitles for films.'),
      ...skill('bread', 'Bake sourdough: 100% "rye", 麦.'),
    });
    rmSync(join(workspace, '.agents/skills/dog-care'), { recursive: true });
    embedder.texts.length = 0;
    expect(await build()).toMatchObject({ skills: 6, changed: 2, removed: 1, unchanged: false });
    expect(embedder.texts).toHaveLength(2);
    expect(await build()).toMatchObject({ unchanged: true });
    const index = await open();
    expect((await index.search('subtitles'))[0]).toMatchObject({ name: 'video', description: 'Subtitles for films.' });
    expect((await index.search('sourdough'))[0]?.description).toBe('Bake sourdough: 100% "rye", 麦.');
    expect(names(await index.search('dogs'))).not.toContain('dog-care');
  });

  test('shows the old version until the new one is whole, and keeps it for those who opened it', async () => {
    const store = createStore();
    const { workspace, build, open } = await built(store);
    const before = await open();
    const answer = await before.search('ffmpeg');
    writeTree(workspace, skill('video', 'Subtitles for films.'));
    let during: unknown;
    await build({
      store: interrupting(store, async () => {
        during = await (await open()).search('ffmpeg');
      }),
    });
    expect(during).toEqual(answer);
    expect(await before.search('ffmpeg')).toEqual(answer);
    expect(await (await open()).search('ffmpeg')).not.toEqual(answer);
  });

  test('is untouched by a write that fails', async () => {
    const store = createStore();
    const { build, open } = await built(store, 120);
    const answer = await (await open()).search('ffmpeg');
    const failing = interrupting(store, () => Promise.reject(new Error('Power cut')));
    await expect(build({ store: failing, force: true, embedder: false })).rejects.toThrow('Power cut');
    expect(await (await open()).search('ffmpeg')).toEqual(answer);
  });

  test('ends up current after two builds at once', async () => {
    const { workspace, build } = await built(createStore());
    writeTree(workspace, skill('bread', 'Bake sourdough.'));
    await Promise.all([build(), build()]);
    expect(await build()).toMatchObject({ skills: 7, unchanged: true });
  });

  test('serves a retriever through many builds, and never once the skills differ', async () => {
    const store = createStore();
    const { catalog, workspace, options, build, embedder } = await built(store);
    const retriever = () => createSkillRetriever(catalog(), { ...options, store, embedder, threshold: 0 });
    const running = retriever();
    const answer = await running.search('ffmpeg');
    for (let round = 0; round < 3; round++) await build({ force: true });
    expect(await running.search('ffmpeg')).toEqual(answer);
    writeTree(workspace, skill('bread', 'Bake sourdough.'));
    await expect(retriever().search('ffmpeg')).rejects.toMatchObject({ code: 'index-stale' });
  });
});

/** Runs `step` when the store has taken every record, and before it publishes them. */
function interrupting(store: SkillIndexStore, step: () => Promise<void>): SkillIndexStore {
  return {
    ...store,
    write(update) {
      async function* upserts() {
        yield* update.upserts;
        await step();
      }
      return store.write({ ...update, upserts: upserts() });
    },
  };
}

test('PostgreSQL gives the order and the scores of the file', async () => {
  const [file, database] = [await (await built(inFile(), 80)).open(), await (await built(inPostgres(), 80)).open()];
  for (const query of ['audit the tables of a PDF', 'widget w7 in the factory', 'puppy']) {
    const expected = (await file.search(query)).map((match) => ({ ...match, score: expect.closeTo(match.score, 4) }));
    expect(await database.search(query)).toEqual(expected);
  }
});

test('namespaces do not see each other', async () => {
  const [first, second] = [inPostgres(), inPostgres()];
  await built(first);
  await buildSkillsIndex({
    ...project(0, { bread: 'Bake clips of dough.' }).options,
    store: second,
    threshold: 0,
    embedder: model,
  });
  expect(names(await (await SkillsIndex.open(second)).search('clips'))).toEqual(['bread']);
  expect(names(await (await SkillsIndex.open(first, { embedder: false })).search('clips'))).toEqual(['video']);
});

test('PostgreSQL keeps two versions, and tells the reader of an older one', async () => {
  const store = inPostgres();
  const { build, open } = await built(store);
  const oldest = await open();
  for (let round = 0; round < 3; round++) await build({ force: true });
  await expect(oldest.search('ffmpeg')).rejects.toMatchObject({ code: 'index-stale' });
  const { rows } = await postgres.pool.query(
    `SELECT count(DISTINCT segment_id)::int AS kept FROM skillbelt_postings LEFT JOIN skillbelt_segments ON id = segment_id
     WHERE id IS NULL OR index_id = (SELECT max(id) FROM skillbelt_indexes)`,
  );
  expect(rows).toEqual([{ kept: 2 }]);
});

test('PostgreSQL keeps an HNSW index of a large namespace through updates and other models', async () => {
  const store = inPostgres();
  const { options } = project(0, {});
  const onCircle = (dimensions: number) => ({
    id: `circle-${dimensions}`,
    embed: async (texts: string[]) =>
      texts.map((text) =>
        Array.from({ length: dimensions }, (_, at) => Math.sin(Number(text.match(/\d+/)) * (at + 1) ** 1.5)),
      ),
  });
  for (const [first, dimensions] of [
    [0, 16],
    [1, 16],
    [1, 24],
  ]) {
    const embedder = onCircle(dimensions);
    const skills = Array.from({ length: POSTGRES_SCAN_LIMIT + 1 }, (_, at) => ({
      name: `s${first + at}`,
      description: 'A skill.',
      content: 'Steps.',
    }));
    await buildSkillsIndex({ ...options, skills, store, embedder });
    expect(await buildSkillsIndex({ ...options, skills, store, embedder })).toMatchObject({ unchanged: true });
    const index = await SkillsIndex.open(store, { embedder });
    expect((await index.search(`${first + POSTGRES_SCAN_LIMIT}`))[0]?.name).toBe(`s${first + POSTGRES_SCAN_LIMIT}`);
    const { rows } = await postgres.pool.query(`SELECT indexdef FROM pg_indexes WHERE indexdef LIKE '%hnsw%'`);
    expect(rows).toEqual([{ indexdef: expect.stringContaining(`halfvec(${dimensions})`) }]);
  }
});

describe('what the first release wrote', () => {
  const sample = (name: string) => join(import.meta.dirname, 'format-1', name);
  const skills = [
    { name: 'dog-care', description: 'Feeding, walking and training dogs.', content: 'Brush the coat weekly.' },
    { name: 'pdf-forms', description: 'Fill in PDF forms.', content: 'Flatten the fields with qpdf.' },
    { name: 'video', description: 'Cut and encode clips with ffmpeg.', content: 'Keep the subtitles.' },
  ];

  async function searchesAndMigrates(store: SkillIndexStore) {
    const options = { ...project(0, {}).options, skills, store, embedder: model, threshold: 0 };
    const search = async (query: string) =>
      (await createSkillRetriever(loadCatalog(options), options).search(query))[0]?.name;
    const before = await SkillsIndex.open(store, { embedder: false });
    expect(before.info.format).toBe(1);
    expect(await before.search('soundtrack')).toEqual([]);
    const answer = await before.search('subtitles and qpdf fields');
    expect(names(answer)).toEqual(['pdf-forms', 'video']);
    expect(await search('my puppy is hungry')).toBe('dog-care');

    expect(await buildSkillsIndex(options)).toMatchObject({ skills: 3, unchanged: false });
    const after = await SkillsIndex.open(store, { embedder: false });
    expect(after.info.format).toBe(2);
    const same = answer.map((match) => ({ ...match, score: expect.closeTo(match.score, 6) }));
    expect(await after.search('subtitles and qpdf fields')).toEqual(same);
    expect(await before.search('subtitles and qpdf fields')).toEqual(answer);
    expect(await search('my puppy is hungry')).toBe('dog-care');
    return options;
  }

  test('a file is searched as it is, and the next build migrates it', async () => {
    const file = join(createTree(), 'index');
    cpSync(sample('skills-index.bin'), file);
    await searchesAndMigrates(fileStore(file));
  });

  test('tables are searched as they are, and a build migrates its own namespace alone', async () => {
    await postgres.pool.query('CREATE DATABASE released');
    const pool = new pg.Pool({ ...postgres.pool.options, database: 'released' });
    onTestFinished(() => pool.end());
    await pool.query(readFileSync(sample('tables.sql'), 'utf8'));
    await buildSkillsIndex({ ...(await searchesAndMigrates(postgresStore({ pool }))), force: true });
    expect((await pool.query('SELECT FROM skillbelt_terms WHERE index_id = 1')).rows).toEqual([]);
    const other = await SkillsIndex.open(postgresStore({ pool, namespace: 'other' }));
    expect([other.info.format, names(await other.search('subtitles'))]).toEqual([1, ['video']]);
  });
});
