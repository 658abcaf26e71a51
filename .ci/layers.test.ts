import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createTree } from '#testing';
import { layerViolations } from './layers.ts';

test('each package imports only what lies beneath it and is declared', () => {
  expect(layerViolations(join(import.meta.dirname, '..'))).toEqual([]);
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
