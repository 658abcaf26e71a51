import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { blobStore, buildSkillsIndex } from '../index.ts';
import { project } from '../skills.fixture.ts';
import { decodeIndex } from '../table/index-file.ts';
import { extendGraph, graphSearch, loadHnsw, SCAN_LIMIT } from './graph.ts';
import { isSoundGraph } from './graph-layout.ts';
import { cosineAt, quantize, unitScale, type VectorRows, vectorAt } from './vectors.ts';

const DIMENSIONS = 16;

/** A direction that depends on `seed` alone. */
function direction(seed: number) {
  const vector = Float32Array.from(
    { length: DIMENSIONS },
    (_, at) => (Math.sin(seed * 12.9898 + at * 78.233) * 43758.5453) % 1,
  );
  return vector.map((value) => value / Math.hypot(...vector));
}

function rowsOf(count: number): VectorRows {
  const rows = Array.from({ length: count }, (_, row) => quantize(direction(row)));
  const values = Int8Array.from(rows.flatMap((row) => [...row]));
  return { dimensions: DIMENSIONS, values, scales: Float32Array.from(rows, unitScale) };
}

const fresh = (vectors: VectorRows) =>
  extendGraph({ bytes: new Uint8Array(), labels: new Uint32Array(vectors.scales.length) }, vectors);

test('hnswlib-node is compiled, as these tests need', async () => {
  expect(await loadHnsw()).toBeDefined();
});

test('the graph finds at least 0.98 of the ten nearest', async () => {
  const vectors = rowsOf(3000);
  const search = await graphSearch(await fresh(vectors), vectors);
  let found = 0;
  for (let seed = -50; seed < 0; seed++) {
    const query = direction(seed);
    const cosines = Array.from(vectors.scales, (_, row) => cosineAt(vectors, row, query));
    const tenth = cosines.toSorted((a, b) => b - a)[9] ?? 1;
    found += search?.(query, 10).filter((row) => (cosines[row] ?? 0) >= tenth).length ?? 0;
  }
  expect(found / 500).toBeGreaterThanOrEqual(0.98);
});

test('a changed row gets a new node, and the graph starts anew once a fifth of it is dead', async () => {
  const vectors = rowsOf(100);
  const stored = await fresh(vectors);
  vectorAt(vectors, 7).set(quantize(direction(-1)));
  const extended = await extendGraph({ ...stored, labels: stored.labels.with(7, 0) }, vectors);
  const search = await graphSearch(extended, vectors);
  expect(extended.labels[7]).toBe(101);
  expect(search?.(direction(-1), 3)).toContain(7);
  expect(search?.(direction(7), 3)).not.toContain(7);
  const renewed = await extendGraph({ ...extended, labels: extended.labels.slice().fill(0, 0, 30) }, vectors);
  expect(Math.max(...renewed.labels)).toBe(100);
});

test('a few changed rows wait outside a large graph, and are found all the same', async () => {
  const vectors = rowsOf(1000);
  const stored = await fresh(vectors);
  vectorAt(vectors, 7).set(quantize(direction(-1)));
  vectors.scales[7] = unitScale(vectorAt(vectors, 7));
  const extended = await extendGraph({ ...stored, labels: stored.labels.with(7, 0) }, vectors);
  expect(extended.bytes).toBe(stored.bytes);
  expect((await graphSearch(extended, vectors))?.(direction(-1), 1)).toEqual([7]);
});

test('a graph of other dimensions, or a damaged one, never reaches hnswlib unchecked', async () => {
  const vectors = rowsOf(60);
  const stored = await fresh(vectors);
  expect([isSoundGraph(stored.bytes, DIMENSIONS), isSoundGraph(stored.bytes, 8)]).toEqual([true, false]);
  const place = fc.oneof(fc.nat(300), fc.nat(stored.bytes.length - 1));
  await fc.assert(
    fc.asyncProperty(place, fc.nat(255), async (at, value) => {
      const search = await graphSearch({ ...stored, bytes: stored.bytes.with(at, value) }, vectors);
      expect((search?.(direction(1), 10) ?? []).every((row) => row < 60)).toBe(true);
    }),
  );
});

test('only an index above the scan limit has a graph, and it is searched without one too', async () => {
  let bytes: Uint8Array | undefined;
  const store = blobStore({
    location: 'memory',
    read: async () => bytes,
    write: async (parts) => {
      bytes = Buffer.concat(parts);
    },
  });
  const embedder = {
    id: 'directions',
    embed: async (texts: string[]) => texts.map((text) => direction(Number(text.match(/\d+/)))),
  };
  const build = async (count: number) => {
    const skills = Array.from({ length: count }, (_, at) => ({
      name: `s${at}`,
      description: 'A skill.',
      content: 'Steps.',
    }));
    const { embedded } = await buildSkillsIndex({ ...project(0, {}).options, skills, store, embedder });
    return { embedded, table: decodeIndex(bytes ?? new Uint8Array(), 'memory') };
  };
  const nearest = { terms: [], vector: direction(42), count: 1, include: [] };

  expect((await build(SCAN_LIMIT)).table.columns.graph.bytes).toHaveLength(0);
  const { embedded, table } = await build(SCAN_LIMIT + 1);
  expect([embedded, isSoundGraph(table.columns.graph.bytes, DIMENSIONS)]).toEqual([1, true]);
  expect(await table.search(nearest)).toMatchObject([{ name: 's42' }]);

  const withoutTemporaryFolder = decodeIndex(bytes ?? new Uint8Array(), 'memory');
  vi.stubEnv('TMPDIR', '/no/such/folder');
  expect(await withoutTemporaryFolder.search(nearest)).toMatchObject([{ name: 's42' }]);
});
