import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { appendFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { createTree, FROM_SOURCE } from '#testing';
import { project, refusal } from '../tools.fixture.ts';
import { readTool } from './read.ts';
import { writeTool } from './write.ts';

function file(content, file_path = 'f') {
  const { workspace, call } = project({ [file_path]: content });
  return {
    path: join(workspace, file_path),
    bytes: () => readFileSync(join(workspace, file_path)),
    read: (input) => call('Read', { file_path, ...input }),
    write: (content) => call('Write', { file_path, content }),
    edit: (old_string, new_string) => call('Edit', { file_path, old_string, new_string }),
  };
}

test('Write needs every page to have been read, in any order', async () => {
  const { read, write } = file('line\n'.repeat(5000));
  for (const offset of [4001, 1]) {
    await read({ offset });
    expect(await write('new')).toMatchObject(refusal('file-not-read'));
  }
  await read({ offset: 2001 });
  expect((await write('new')).isError).toBe(false);
});

test('a glance at a file that the user has changed does not count as reading it', async () => {
  const { read, write, path } = file('one\n');
  await read();
  appendFileSync(path, 'two\n');
  await read({ limit: 1 });
  expect(await write('new')).toMatchObject(refusal('file-not-read'));
});

test("a notebook's cells are not all of its content", async () => {
  const { read, write } = file('{"cells":[],"metadata":{"kept":true}}', 'a.ipynb');
  await read();
  expect(await write('{}')).toMatchObject(refusal('file-not-read'));
});

test('tools made one by one share only a history that they are given', async () => {
  const workspace = createTree({ f: 'old' });
  for (const readHistory of [undefined, new Map()]) {
    await readTool({ workspace, readHistory }).execute({ file_path: 'f' });
    const { isError } = await writeTool({ workspace, readHistory }).execute({ file_path: 'f', content: 'new' });
    expect(isError).toBe(!readHistory);
  }
});

const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');

test.each([
  ['CRLF and a BOM', '\uFEFFa\r\nb\r\n', '\uFEFFa\r\nã\r\nb\r\n'],
  ['mixed endings', 'a\r\nb\n', 'a\r\nã\r\nb\n'],
  ['UTF-16', utf16('a\r\n'), utf16('a\r\nã\r\nb\r\n')],
  ['big-endian UTF-16', utf16('a\n').swap16(), utf16('a\nã\nb\n').swap16()],
])('Write keeps %s', async (_, before, after) => {
  const { read, write, bytes } = file(before);
  await read();
  await write('a\nã\nb\n');
  expect(bytes()).toEqual(Buffer.from(after));
});

test('a Latin-1 file gets no UTF-8', async () => {
  const latin1 = Buffer.from('café\nno\n', 'latin1');
  const { read, write, edit, bytes } = file(latin1);
  await read();
  expect(await edit('no', 'não')).toMatchObject(refusal('encoding-unsupported'));
  expect(await write('caf\uFFFD\nyes\n')).toMatchObject(refusal('encoding-unsupported'));
  expect(bytes()).toEqual(latin1);
});

test('edits from three processes all land', async () => {
  const workspace = createTree({ f: 'END' });
  const script = `
    import { editTool } from ${JSON.stringify(import.meta.resolve('./edit.ts'))};
    const edit = editTool({ workspace: process.argv[1] });
    for (let count = 0; count < 60; count++) await edit.execute({ file_path: 'f', old_string: 'END', new_string: 'x END' });`;
  const run = () =>
    promisify(execFile)(process.execPath, [...FROM_SOURCE, '--input-type=module', '-e', script, workspace]);
  await Promise.all([run(), run(), run()]);
  expect(readFileSync(join(workspace, 'f'), 'utf8')).toBe(`${'x '.repeat(180)}END`);
});

test('the next change in a folder removes what a kill left there', async () => {
  const { workspace, call } = project({ [`.skillbelt-${randomUUID()}.tmp`]: 'half', '.skillbelt-mine.tmp': '' });
  await call('Write', { file_path: 'f', content: '' });
  expect(readdirSync(workspace)).toEqual(['.skillbelt-mine.tmp', 'f']);
});

test.each([
  ['x\nprice: 10\u00A0EUR\n', '10 EUR', 'line 2 the file has a no-break space (U+00A0) where your text has a space'],
  ['if (a) {\n\tgo();\n}', 'if (a) {\n  go();', 'line 2 the file has a tab where your text has a space'],
  ['\tgo(a, b);', '  go(a, b);', 'has a tab where your text has a space'],
  ['one \ntwo', 'one\ntwo', 'has a space where your text has the end of the line'],
  ['user\u200Bname = 1', 'username = 1', 'a zero-width space (U+200B)'],
  ['it’s here', "it's here", '"’" (U+2019)'],
  ['a\nconst total = sum(items);', 'const total = sum(item);', 'nearest text is:\n2\tconst total = sum(items);'],
])('a failed Edit of %j with %j says %j', async (content, text, message) => {
  expect((await file(content).edit(text, '')).content).toContain(message);
});

test('a token is never shown, matched or lost', async () => {
  const { read, write, edit, bytes } = file('fund=false\r\n_authToken=hunter2\r\n', '.npmrc');
  expect((await read()).content).toBe('1\tfund=false\n2\t_authToken=REDACTED');
  expect((await edit('_authToken=h', '')).content).toMatch(/0 times.*REDACTED$/s);
  expect(await write('fund=true\n')).toMatchObject(refusal('token-line-changed'));
  await edit('false', 'true');
  await write('fund=true\n_authToken=REDACTED\naudit=false\n');
  expect(String(bytes())).toBe('fund=true\r\n_authToken=hunter2\r\naudit=false\r\n');
});
