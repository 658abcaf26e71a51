import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { HEADER, tableRow } from './report/table.ts';
import { writePage } from './report/write-page.ts';
import type { Row, Suite } from './suite.ts';

const suites = readdirSync(join(import.meta.dirname, 'suites')).map((file) => basename(file, '.ts'));
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    catalog: { type: 'string' },
    queries: { type: 'string' },
    repository: { type: 'string' },
    scratch: { type: 'string', default: join(tmpdir(), 'skillbelt-benchmarks') },
    quick: { type: 'boolean', default: false },
    write: { type: 'boolean', default: false },
  },
});
if (!values.catalog || positionals.some((name) => !suites.includes(name))) {
  console.error(
    `usage: bench [SUITE...] --catalog DIR [--queries DIR] [--repository DIR] [--scratch DIR] [--quick] [--write]\nsuites: ${suites.join(', ')}`,
  );
  process.exit(2);
}

const context = { ...values, catalog: resolve(values.catalog), scratch: resolve(values.scratch) };
const resultsOf = (suite: string): string => join(context.scratch, `${suite}.json`);
mkdirSync(context.scratch, { recursive: true });

for (const name of positionals.length > 0 ? positionals : suites) {
  const { default: suite }: { default: Suite } = await import(`./suites/${name}.ts`);
  const rows: Row[] = [];
  console.log(`\n## ${name}\n\n${HEADER}`);
  for await (const row of suite(context)) {
    rows.push(row);
    console.log(tableRow(row));
  }
  writeFileSync(resultsOf(name), JSON.stringify(rows));
}

// The scratch folder keeps each suite's last results, so one suite can be run again and the page still be whole.
if (values.write) {
  writePage((suite) => {
    if (!existsSync(resultsOf(suite))) throw new Error(`Run the suite "${suite}" before --write.`);
    return JSON.parse(readFileSync(resultsOf(suite), 'utf8'));
  });
}
