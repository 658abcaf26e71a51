import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

const root = join(import.meta.dirname, '..');
const manifest = (path) => JSON.parse(readFileSync(join(root, path), 'utf8'));

test('the root, which bundles the packages for an install from git, declares just their libraries', () => {
  const packages = globSync('packages/*/package.json', { cwd: root }).map(manifest);
  const libraries = (field) =>
    packages.flatMap((each) => Object.entries(each[field] ?? {})).filter(([name]) => !name.startsWith('@skillbelt/'));
  const { dependencies, peerDependencies } = manifest('package.json');
  expect(dependencies).toEqual(Object.fromEntries(libraries('dependencies')));
  expect(peerDependencies).toEqual(
    Object.fromEntries(libraries('peerDependencies').filter(([name]) => !dependencies[name])),
  );
});
