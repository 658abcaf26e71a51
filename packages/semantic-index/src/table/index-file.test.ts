import { readFileSync, truncateSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { errorCode } from '@skillbelt/policy/internal/errors';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { blobStore, buildSkillsIndex, SkillsIndex } from '../index.ts';
import { model, project } from '../skills.fixture.ts';
import { decodeIndex } from './index-file.ts';

async function indexBytes() {
  const { options, file } = project();
  await buildSkillsIndex({ ...options, embedder: model, threshold: 0 });
  return readFileSync(file);
}

test('a change to any one byte, and a cut at any length, is refused', async () => {
  const bytes = await indexBytes();
  for (let at = 0; at < bytes.length; at++) {
    const changed = Buffer.from(bytes).fill((bytes[at] ?? 0) ^ 1, at, at + 1);
    expect(() => decodeIndex(changed, 'here')).toThrow(/is damaged|has format/);
    expect(() => decodeIndex(bytes.subarray(0, at), 'here')).toThrow(/is damaged/);
  }
});

test('damage under a matching checksum gives an answer or an error about the index', async () => {
  const original = await indexBytes();
  const edits = fc.array(fc.tuple(fc.integer({ min: 16, max: original.length - 1 }), fc.nat(255)), { minLength: 1 });
  await fc.assert(
    fc.asyncProperty(edits, async (changes) => {
      const bytes = Buffer.from(original);
      for (const [at, value] of changes) bytes[at] = value;
      bytes.writeUInt32LE(crc32(bytes.subarray(16)), 12);
      const store = blobStore({ location: 'here', read: async () => bytes, write: () => Promise.reject() });
      const outcome = await SkillsIndex.open(store, { embedder: model })
        .then((index) => index.search('review the `plan` in this PDF'))
        .then(() => 'answer', errorCode);
      expect(outcome).toMatch(/^(answer|index-.*)$/);
    }),
  );
});

test('a folder, and a file over 2 GB, are refused without being read', async () => {
  const { options, workspace, file } = project();
  await buildSkillsIndex(options);
  truncateSync(file, 2_000_000_001);
  await expect(SkillsIndex.open(file)).rejects.toThrow(/may have 2 GB/);
  await expect(SkillsIndex.open(workspace)).rejects.toMatchObject({ code: 'index-unreadable' });
});
