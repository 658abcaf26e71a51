import { mkdirSync, readdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import type { Suite } from './suite.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    catalog: { type: 'string', default: '' },
    queries: { type: 'string' },
    scratch: { type: 'string', default: join(tmpdir(), 'skillbelt-benchmarks') },
    quick: { type: 'boolean', default: false },
  },
});
const context = { ...values, catalog: resolve(values.catalog), scratch: resolve(values.scratch) };
mkdirSync(context.scratch, { recursive: true });

const all = readdirSync(join(import.meta.dirname, 'suites')).map((file) => basename(file, '.ts'));
for (const name of positionals.length > 0 ? positionals : all) {
  const { default: suite }: { default: Suite } = await import(`./suites/${name}.ts`);
  for await (const row of suite(context)) console.log(JSON.stringify(row));
}
