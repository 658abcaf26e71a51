import { readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { conversation, project, refusal } from '../tools.fixture.ts';
import { replaceText } from './replace-text.ts';

async function edit(content: string | Uint8Array, old_string: string, new_string: string, replace_all = false) {
  const { call, workspace } = project({ f: content });
  const result = await call('Edit', { file_path: 'f', old_string, new_string, replace_all });
  return { result, bytes: readFileSync(join(workspace, 'f')) };
}

test.each([
  ['a CRLF file takes LF text', 'a\r\nb\r\nc\r\n', 'a\nb', 'x\ny\nz', 'x\r\ny\r\nz\r\nc\r\n'],
  ['an LF file takes CRLF text', 'a\nb\n', 'a\r\nb', 'x\r\ny', 'x\ny\n'],
  ['a match that starts with an ending takes its CR', 'a\r\nb\r\n', '\nb', '', 'a\r\n'],
  ['mixed endings stay', 'a\r\nb\nc\r\nd\n', 'c', 'x\ny', 'a\r\nb\nx\r\ny\r\nd\n'],
  ['a last line takes the ending before it', 'a\r\nb', 'b', 'b\nc', 'a\r\nb\r\nc'],
  ['a BOM stays', '\uFEFFa\n', 'a', 'b', '\uFEFFb\n'],
  ['dollar signs are text', 'a', 'a', "$& $$ $1 $'", "$& $$ $1 $'"],
  ['NFC text finds NFD text', 'cafe\u0301 e\u0301', 'caf\u00e9', 'tea', 'tea e\u0301'],
])('%s', async (_, before, old, replacement, after) => {
  expect((await edit(before, old, replacement)).bytes.toString()).toBe(after);
});

test('a Latin-1 byte on another line survives', async () => {
  const file = Buffer.from('café\nold\n', 'latin1');
  expect((await edit(file, 'old', 'new')).bytes.toString('latin1')).toBe('café\nnew\n');
  expect((await edit(file, 'caf\uFFFD', 'x')).result.content).toContain('not UTF-8');
});

test.each([
  ['', 'a', 'empty'],
  ['a', 'a\nb\na', '2 times (lines 1, 3)'],
  ['aa', 'aaa', '2 times'],
  ['z', 'a', '0 times'],
  ['  b\n  c', 'a\n\tb\n\tc', 'line 2 the file has a tab'],
  ['a', 'a\0', 'binary'],
  ['a', Buffer.from('\uFEFFa', 'utf16le'), 'UTF-16'],
])('replacing %j in %j is refused: %s', async (old, content, cause) => {
  const { result, bytes } = await edit(content, old, 'x');
  expect(result).toMatchObject({ isError: true, content: expect.stringContaining(cause) });
  expect(bytes).toEqual(Buffer.from(content));
});

test('replace_all gives each line its own ending, and the count', async () => {
  const { result, bytes } = await edit('a\r\na\n', 'a', 'b\nc', true);
  expect(bytes.toString()).toBe('b\r\nc\r\nb\nc\n');
  expect(result.content).toContain('2 occurrences');
});

test('an edit agrees with a plain replacement, in a file of either ending', async () => {
  const text = (minLength: number, maxLength: number) =>
    fc.string({ unit: fc.constantFrom('a', 'é', '\n', '$'), minLength, maxLength });
  const property = fc.asyncProperty(
    text(0, 20),
    text(1, 3),
    text(0, 4),
    fc.constantFrom('\n', '\r\n'),
    async (rest, oldText, newText, ending) => {
      const plain = `\n${rest}${oldText}`;
      const { content } = await replaceText(Buffer.from(plain.replaceAll('\n', ending)), {
        oldText,
        newText,
        all: true,
      });
      expect(content.toString()).toBe(plain.split(oldText).join(newText).replaceAll('\n', ending));
    },
  );
  await fc.assert(property);
});

test('edits of one file at once all land, across conversations and spellings', async () => {
  const lines = Array.from({ length: 20 }, (_, index) => `<${index}>`);
  const { workspace } = project({ f: lines.join('\n'), alias: { link: 'f' } });
  await Promise.all(
    lines.map((old_string, index) =>
      conversation({ workspace })('Edit', { file_path: index % 2 ? 'f' : 'alias', old_string, new_string: 'done' }),
    ),
  );
  expect(readFileSync(join(workspace, 'f'), 'utf8')).toBe(lines.map(() => 'done').join('\n'));
});

test('100,000 matches are replaced, and one more is refused', async () => {
  expect((await edit('a'.repeat(100_000), 'a', 'b', true)).result.details).toMatchObject({ replacements: 100_000 });
  expect((await edit('a'.repeat(100_001), 'a', 'b', true)).result).toMatchObject(refusal('text-ambiguous'));
});

test('a file of 64 MiB is edited, and neither a larger file nor a larger result', async () => {
  const { call, workspace } = project({ f: `a${' '.repeat(9000)}` });
  truncateSync(join(workspace, 'f'), 64 * 1024 * 1024);
  expect((await call('Edit', { file_path: 'f', old_string: 'a', new_string: 'b' })).isError).toBe(false);
  expect(await call('Edit', { file_path: 'f', old_string: 'b', new_string: 'bb' })).toMatchObject(
    refusal('file-too-large'),
  );
  truncateSync(join(workspace, 'f'), 64 * 1024 * 1024 + 1);
  expect(await call('Edit', { file_path: 'f', old_string: 'b', new_string: '' })).toMatchObject(
    refusal('file-too-large'),
  );
});
