import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createTree } from '#testing';
import { importCycles } from './cycles.ts';
import { folderOrderViolations } from './folder-order.ts';
import { layerViolations } from './layers.ts';

const repository = join(import.meta.dirname, '..');

test('each package imports only what lies beneath it and is declared', () => {
  expect(layerViolations(repository)).toEqual([]);
});

test.each([
  ['discovery', "import { x } from '@skillbelt/agent';"],
  ['discovery', "await import('@skillbelt/sandbox-tools/mcp');"],
  ['discovery', "export * from '../../agent/src/index.ts';"],
  ['discovery', "import 'undeclared';"],
  ['policy', "import type { Skill } from '@skillbelt/skill-format';"],
  ['skill-format', "import 'node:fs';"],
])('in %s, the check finds %s', (name, source) => {
  const dependencies = { '@skillbelt/agent': '*', '@skillbelt/sandbox-tools': '*', '@skillbelt/skill-format': '*' };
  const root = createTree({
    [`packages/${name}/package.json`]: JSON.stringify({ dependencies }),
    [`packages/${name}/src/a.ts`]: source,
  });
  expect(layerViolations(root)).toHaveLength(1);
});

const sources = (name, files) =>
  createTree(Object.fromEntries(Object.entries(files).map(([path, text]) => [`packages/${name}/src/${path}`, text])));

test('no files and no folders import each other in a circle', () => {
  expect(importCycles(repository)).toEqual([]);
});

test.each([
  ['two files', { 'a.ts': "import './b.ts';", 'b.ts': "import './a.ts';" }],
  ['three files', { 'a.ts': "import './b.ts';", 'b.ts': "export * from './c.ts';", 'c.ts': "import './a.ts';" }],
  ['type imports', { 'a.ts': "import type { B } from './b.ts';", 'b.ts': "type A = import('./a.ts').A;" }],
  ['a dynamic import', { 'a.ts': "await import('./b.ts');", 'b.ts': "import './a.ts';" }],
  ['two folders', { 'x/a.ts': "import '../y/b.ts';", 'y/b.ts': '', 'y/c.ts': "import '../x/d.ts';", 'x/d.ts': '' }],
])('the check finds a circle of %s', (_, files) => {
  expect(importCycles(sources('policy', files))).toHaveLength(1);
});

test('in discovery and agent, a folder imports only from the folders beneath it', () => {
  expect(folderOrderViolations(repository)).toEqual([]);
});

test.each([
  ['discovery', 'scan/a.ts', "import '../catalog/b.ts';"],
  ['agent', 'conversation/gate/a.ts', "import type { B } from '../../loop/b.ts';"],
  ['agent', 'cli/a.ts', "import '../index.ts';"],
  ['agent', 'helpers/a.ts', ''],
])('in %s, the check of the order finds %s', (name, path, source) => {
  expect(folderOrderViolations(sources(name, { [path]: source }))).toHaveLength(1);
});
