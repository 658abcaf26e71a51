import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { build } from 'esbuild';
import { expect, test } from 'vitest';

test('the package bundles for a browser, and runs without any global of Node', async () => {
  const { outputFiles } = await build({
    entryPoints: [join(import.meta.dirname, 'index.ts')],
    bundle: true,
    platform: 'browser',
    globalName: 'format',
    write: false,
  });
  const text = '---\nname: &name notes\ndescription: *name\n---\n';
  expect(runInNewContext(`${outputFiles[0]?.text}; format.parseSkill(text).skill.description`, { text })).toBe('notes');
});

test('its only dependency is yaml', () => {
  const manifest = JSON.parse(readFileSync(join(import.meta.dirname, '../package.json'), 'utf8'));
  expect(Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies })).toEqual(['yaml']);
});
