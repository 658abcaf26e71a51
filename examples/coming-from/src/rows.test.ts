import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

const read = (path) => readFileSync(join(import.meta.dirname, path), 'utf8');

test('each row of the page has a program, and each program a row', () => {
  const rows = [...read('../../../docs/coming-from.md').matchAll(/^\| (?!Theirs)(.+?) \|/gm)];
  const programs = readdirSync(import.meta.dirname)
    .filter((file) => file.endsWith('.test.ts') && file !== 'rows.test.ts')
    .flatMap((file) => [...read(file).matchAll(/^test\((['"])(.+?)\1, /gm)]);
  expect(rows.length).toBeGreaterThan(0);
  expect(programs.map(([, , title]) => title).sort()).toEqual(rows.map(([, cell]) => cell.replaceAll('`', '')).sort());
});
