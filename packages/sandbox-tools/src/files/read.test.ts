import { execFileSync } from 'node:child_process';
import { readdirSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeTree } from '#testing';
import { type Call, project, refusal } from '../tools.fixture.ts';

const read = (content: string | Uint8Array, page = {}) =>
  project({ f: content }).call('Read', { file_path: 'f', ...page });

/** Follows the results' own directions to the end of the file. */
async function readAll(call: Call, limit?: number): Promise<string[]> {
  const lines: string[] = [];
  for (let next: object | undefined = {}; next; ) {
    const { content, isError } = await call('Read', { file_path: 'f', limit, ...next });
    expect(isError).toBe(false);
    expect(Buffer.byteLength(content)).toBeLessThan(50_300);
    for (const [, line, text] of content.matchAll(/^(\d+)\t(.*)/gm))
      lines[Number(line) - 1] = (lines[Number(line) - 1] ?? '') + text;
    const [, offset, column] = /Continue (?:it )?with offset=(\d+)(?:, column=(\d+))?/.exec(content) ?? [];
    next = offset ? { offset: Number(offset), column: Number(column ?? 1) } : undefined;
  }
  return lines;
}

test.each([
  ['LF', 'a\né\n'],
  ['no last ending', 'a\né'],
  ['CRLF and a BOM', '\uFEFFa\r\né\r\n'],
  ['UTF-16', Buffer.from('\uFEFFa\r\né\r\n', 'utf16le')],
])('a file with %s reads as numbered lines', async (_, content) => {
  expect((await read(content)).content).toBe('1\ta\n2\té');
});

test('a page names the next offset, and one past the end the length', async () => {
  expect((await read('a\nb\nc\n', { offset: 2, limit: 1 })).content).toBe(
    '2\tb\n\n[Lines 2-2. Continue with offset=3.]',
  );
  expect((await read('a\nb\nc\n', { offset: 4 })).content).toContain('ends at line 3.');
  expect((await read('a\nb\nc', { offset: 9 })).content).toContain('ends at line 3.');
  expect(await read('a\nb\n', { column: 9 })).toMatchObject(refusal('offset-past-end'));
  expect(await read('', { offset: 1 })).toMatchObject({ content: '[The file is empty.]', isError: false });
});

test('a Latin-1 file is shown, with a note', async () => {
  expect((await read(Buffer.from('café', 'latin1'))).content).toMatch(/^1\tcaf\uFFFD\n\n.*not UTF-8/);
});

test('a FIFO, a device and a folder are refused', async () => {
  const { call, workspace } = project({ 'sub/': '' }, { readOnlyDirectories: ['/dev/null'] });
  execFileSync('mkfifo', [join(workspace, 'pipe')]);
  for (const file_path of ['pipe', '/dev/null', 'sub'])
    expect(await call('Read', { file_path })).toMatchObject(refusal('not-a-file'));
  expect(await call('Grep', { pattern: 'a', path: 'pipe' })).toMatchObject(refusal('not-a-file'));
  expect(await call('Write', { file_path: 'pipe', content: '' })).toMatchObject(refusal('not-a-file'));
});

test.each([
  ['image/png, 12 bytes', Buffer.from('89504e470d0a1a0a0000000d', 'hex')],
  ['application/pdf, 9 bytes', '%PDF-1.7\n'],
  ['unknown kind, 3 bytes', 'q\0q'],
])('a binary file gives %s', async (kind, content) => {
  expect(await read(content)).toMatchObject({ ...refusal('binary-file'), content: expect.stringContaining(kind) });
});

test('ten lines of a 500 MB file take no more memory than a page', async () => {
  const { call, workspace } = project({ f: 'line\n'.repeat(2000) });
  truncateSync(join(workspace, 'f'), 500e6);
  const before = process.memoryUsage().arrayBuffers;
  expect((await call('Read', { file_path: 'f', limit: 10 })).details).toMatchObject({ lastLine: 10, truncated: true });
  expect((await call('Read', { file_path: 'f', offset: 3000 })).content).toContain('ends at line 2001.');
  expect(process.memoryUsage().arrayBuffers - before).toBeLessThan(5e6);
});

test('a scan for a far line stops on an abort', async () => {
  const { call } = project({ f: 'line\n'.repeat(500_000) });
  const controller = new AbortController();
  const result = call('Read', { file_path: 'f', offset: 499_000 }, controller.signal);
  controller.abort();
  expect((await result).content).toBe('Read was aborted.');
});

test.each([
  ['one 20 MB line', 'x'.repeat(20e6)],
  ['3,000 lines of 2 KB', `${'x'.repeat(2000)}\n`.repeat(3000)],
  ['a line of bytes that are not UTF-8', Buffer.alloc(40_000, 0xe9)],
])('%s gives about 50 KB and the way on', async (_, file) => {
  const { content } = await read(file);
  expect(Buffer.byteLength(content)).toBeLessThan(50_300);
  expect(content).toMatch(/Continue.*offset=\d+/);
});

test('following the directions gives every line whole, whatever its length', async () => {
  const { call, workspace } = project({});
  const length = fc.oneof(fc.nat(5), fc.nat(70_000), fc.integer({ min: 49_890, max: 50_005 }));
  const line = fc.tuple(fc.constantFrom('x', 'é', '😀'), length).map(([unit, count]) => unit.repeat(count));
  const property = fc.asyncProperty(
    fc.array(line, { minLength: 1, maxLength: 4 }),
    fc.constantFrom('\n', '\r\n'),
    fc.constantFrom(1, 9),
    async (lines, ending, limit) => {
      writeTree(workspace, { f: lines.join(ending) + ending });
      expect(await readAll(call, limit)).toEqual(lines);
    },
  );
  await fc.assert(property);
});

test('a name typed in NFC finds the one stored in NFD, and a write makes no twin', async () => {
  const [nfc, nfd] = ['café.txt'.normalize('NFC'), 'café.txt'.normalize('NFD')];
  const { call, workspace } = project({ [`${nfd}/${nfd}`]: 'stored' });
  expect((await call('Read', { file_path: `${nfc}/${nfc}` })).content).toBe('1\tstored');
  expect((await call('Write', { file_path: `${nfc}/${nfc}`, content: 'new' })).content).toContain('Replaced');
  expect(readdirSync(workspace, { recursive: true })).toHaveLength(2);
  writeTree(workspace, { [`${nfd}/${nfc}`]: 'exact' });
  expect((await call('Read', { file_path: `${nfc}/${nfc}` })).content).toBe('1\texact');
});

test('a missing file gets a near name', async () => {
  const { call } = project({ 'source/index.ts': '' });
  expect((await call('Read', { file_path: 'source/indx.ts' })).content).toBe(
    'source/indx.ts does not exist. Did you mean source/index.ts?',
  );
  expect((await call('Read', { file_path: 'sorce/index.ts' })).content).toContain('Did you mean source?');
  expect(await call('Read', { file_path: 'unlike' })).toMatchObject(refusal('path-not-found'));
});
