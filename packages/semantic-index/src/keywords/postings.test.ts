import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { mergePostings, PostingSorter } from './posting-sorter.ts';
import { MAX_COUNT, PostingReader, type Postings } from './postings.ts';
import { SegmentWriter } from './segments.ts';

const term = fc.oneof(fc.nat(8), fc.integer({ min: 0, max: 2 ** 32 - 1 }), fc.constant(2 ** 32 - 1));
const skills = fc.array(fc.array(term, { maxLength: 60, size: 'max' }), { maxLength: 20 });

function pack(rows: number[][]) {
  const sorter = new PostingSorter();
  for (const [row, terms] of rows.entries()) sorter.add(row, terms);
  return sorter.finish();
}

function lookUp(postings: Postings, wanted: number) {
  const reader = new PostingReader(postings);
  const found = [];
  for (reader.seek(wanted); reader.term === wanted; reader.next()) found.push([reader.row, reader.count]);
  return found;
}

test('a look-up gives exactly the rows that have a term, with its counts', async () => {
  await fc.assert(
    fc.property(skills, term, (rows, other) => {
      const postings = pack(rows);
      for (const wanted of [other, ...rows.flat().slice(0, 40)]) {
        const counts = rows.map((terms, row) => [row, terms.filter((held) => held === wanted).length]);
        expect(lookUp(postings, wanted)).toEqual(counts.filter(([, count]) => count));
      }
    }),
  );
});

test('after any updates, each skill is in one segment with its latest terms, and few segments are small', async () => {
  const update = fc.dictionary(fc.stringMatching(/^[a-p]$/), fc.option(fc.array(term)), { maxKeys: 12 });
  await fc.assert(
    fc.asyncProperty(fc.array(update, { maxLength: 6 }), async (updates) => {
      const latest = new Map();
      let segments = [];
      for (const changes of updates) {
        const writer = new SegmentWriter(4);
        const removals = Object.keys(changes).filter((name) => !changes[name]);
        for (const name of Object.keys(changes).sort()) {
          if (changes[name]) writer.add(name, latest.set(name, changes[name]).get(name));
          else latest.delete(name);
        }
        segments = await writer.finish(segments, removals);
      }
      expect(segments.flatMap(({ names }) => names).sort()).toEqual([...latest.keys()].sort());
      expect(segments.filter(({ names }) => names.length <= 2).length).toBeLessThanOrEqual(1);
      for (const { names, load } of segments) expect(await load()).toEqual(pack(names.map((name) => latest.get(name))));
    }),
  );
});

test('a merge that drops and interleaves rows gives what a fresh sort gives', async () => {
  const fate = fc.constantFrom('kept', 'dropped', 'added');
  await fc.assert(
    fc.property(fc.array(fc.record({ terms: fc.array(term), fate }), { maxLength: 30 }), (all) => {
      const next = all.filter((row) => row.fate !== 'dropped');
      const [old, added] = [all.filter((row) => row.fate !== 'added'), all.filter((row) => row.fate === 'added')];
      const packed = (rows: typeof all) => pack(rows.map(({ terms }) => terms));
      const places = (rows: typeof all) => Int32Array.from(rows, (row) => next.indexOf(row));
      expect(mergePostings(packed(old), packed(added), places(old), places(added))).toEqual(packed(next));
    }),
  );
});

test('the last row and the last term fit, and counts stop at their most', () => {
  const sorter = new PostingSorter();
  sorter.add(999_999, Array(1000).fill(2 ** 32 - 1));
  expect(lookUp(sorter.finish(), 2 ** 32 - 1)).toEqual([[999_999, MAX_COUNT]]);
});
