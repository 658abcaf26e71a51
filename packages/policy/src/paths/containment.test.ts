import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createTree } from '#testing';
import { isInside, realPath, resolveInside } from './containment.ts';

test.each([
  ['/x/root', true],
  ['/x/root/', true],
  ['/x/root/..a', true],
  ['/x/root/a/../b', true],
  ['/x/root/..', false],
  ['/x/root/a/../../b', false],
  ['/x/root-two', false],
])('%s inside /x/root is %s', (path, inside) => {
  expect(isInside('/x/root', path)).toBe(inside);
});

test('a dangling link resolves to what a write through it creates', () => {
  const root = createTree({
    'real/': '',
    dir: { link: 'real' },
    first: { link: 'second' },
    second: { link: 'dir/new' },
  });
  const target = realPath(join(root, 'first'));
  expect(existsSync(target)).toBe(false);
  writeFileSync(join(root, 'first'), 'x');
  expect([target, readFileSync(target, 'utf8')]).toEqual([join(root, 'real/new'), 'x']);
});

test('a loop of links throws', () => {
  const root = createTree({ a: { link: 'a' }, b: { link: 'gone/../b' } });
  for (const name of ['a', 'b']) expect(() => realPath(join(root, name))).toThrow(/symbolic links/);
});

test('whatever a path is made of, it is inside exactly when the file that it opens is', async () => {
  const links = { up: { link: '..' }, self: { link: '.' } };
  const parent = createTree({
    f: 'outside',
    'root-two/f': 'outside',
    'root/f': 'inside',
    'root/sub/f': 'inside',
    'root/sub/up': links.up,
    'root/up': links.up,
    'root/self': links.self,
    'root/out': { link: '../root-two' },
    alias: { link: 'root' },
  });
  const root = join(parent, 'alias');
  const part = fc.constantFrom('..', '.', 'sub', 'up', 'self', 'out', 'root', 'root-two', 'alias');
  await fc.assert(
    fc.property(fc.array(part, { maxLength: 4 }), (parts) => {
      const path = [...parts, 'f'].join('/');
      fc.pre(existsSync(resolve(root, path)));
      expect(resolveInside(root, path) !== undefined).toBe(readFileSync(resolve(root, path), 'utf8') === 'inside');
    }),
  );
});
