import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  BUNDLED_RIPGREP,
  bareRipgrep,
  mcpFilesystemIn,
  piIn,
  skillbeltIn,
  withoutPath,
} from '../file-tools/contenders.ts';
import { hugeFile, singleFiles, sourceText, sourceTree } from '../file-tools/inputs.ts';
import { timeSideBySide } from '../measure.ts';
import type { Row, Suite, SuiteContext } from '../suite.ts';

const MCP = 'MCP filesystem server';
const NESTED_IGNORE_FILES = 50;
const SEARCHES = [
  { what: 'Grep, a rare word', tool: 'Grep', pattern: 'rareMarker', args: ['-n', 'rareMarker'], finds: 'rareMarker' },
  { what: 'Grep, a word in every file', tool: 'Grep', pattern: 'x7 =', args: ['-n', 'x7 ='], finds: 'x7 =' },
  {
    what: 'Glob, a rare name',
    tool: 'Glob',
    pattern: '**/*.proto',
    args: ['--files', '-g', '*.proto'],
    finds: '.proto',
  },
  { what: 'Glob, a common name', tool: 'Glob', pattern: '**/*.ts', args: ['--files', '-g', '*.ts'], finds: '.ts' },
];

/** Makes a contender prove on every run that it found the answer. */
function giving(expected: string, run: () => Promise<string>): () => Promise<void> {
  return async () => {
    if (!(await run()).includes(expected)) throw new Error(`A contender did not give ${expected}.`);
  };
}

function rows(name: string, { ours, ...others }: Record<string, number>, atMost: Record<string, number> = {}): Row[] {
  return Object.entries(others).map(([peer, value]) => ({
    case: name,
    door: 'tool',
    unit: 'ms',
    ours: ours ?? Number.NaN,
    beside: { name: peer, value },
    atMost: atMost[peer],
  }));
}

async function* reading(context: SuiteContext): AsyncIterable<Row> {
  const workspace = singleFiles(context);
  const [ours, pi, mcp] = [skillbeltIn(workspace), await piIn(workspace), await mcpFilesystemIn(workspace)];
  for (const lines of [200, 2000]) {
    const path = join(workspace, `${lines}.ts`);
    const times = await timeSideBySide(1000, {
      ours: giving('x199', () => ours('Read', { file_path: path })),
      pi: giving('x199', () => pi('Read', { path })),
      [MCP]: giving('x199', async () => mcp.readFileContent(await mcp.validatePath(path))),
    });
    yield* rows(`Read, ${lines.toLocaleString('en')} lines`, times, { pi: 0.5 });
  }
}

async function* readingNested(context: SuiteContext): AsyncIterable<Row> {
  const workspace = sourceTree(context, 30_000, NESTED_IGNORE_FILES);
  const path = join(workspace, 'package-0/area-0/part-0/file-0.ts');
  const [ours, pi] = [skillbeltIn(workspace), await piIn(workspace)];
  const times = await timeSideBySide(1000, {
    ours: giving('x19', () => ours('Read', { file_path: path })),
    pi: giving('x19', () => pi('Read', { path })),
  });
  yield* rows(`Read, three folders deep, ${NESTED_IGNORE_FILES} nested ignore files`, times, { pi: 0.5 });
}

async function* readingHuge(context: SuiteContext): AsyncIterable<Row> {
  const workspace = hugeFile(context);
  const path = join(workspace, 'huge.log');
  const [ours, pi, mcp] = [skillbeltIn(workspace), await piIn(workspace), await mcpFilesystemIn(workspace)];
  const before = process.memoryUsage.rss();
  await ours('Read', { file_path: path, offset: 8_000_000, limit: 10 });
  const grown = Math.max(0, process.memoryUsage.rss() - before) / 1e6;
  yield { case: 'Memory gained by Read, near the end of 500 MB', door: 'tool', unit: 'MB', ours: grown, atMost: 20 };
  const first = await timeSideBySide(200, {
    ours: giving('x9 ', () => ours('Read', { file_path: path, limit: 10 })),
    [MCP]: giving('x9 ', async () => mcp.headFile(await mcp.validatePath(path), 10)),
  });
  yield* rows('Read, the first ten lines of 500 MB', first);
  const last = await timeSideBySide(1, {
    ours: giving('export', () => ours('Read', { file_path: path, offset: 8_000_000, limit: 10 })),
    pi: giving('export', () => pi('Read', { path, offset: 8_000_000, limit: 10 })),
  });
  yield* rows('Read, ten lines near the end of 500 MB', last, { pi: 0.5 });
}

async function* editing({ scratch }: SuiteContext): AsyncIterable<Row> {
  const workspace = mkdtempSync(join(scratch, 'edit-'));
  const [ours, pi, mcp] = [skillbeltIn(workspace), await piIn(workspace), await mcpFilesystemIn(workspace)];
  for (const lines of [2000, 20_000]) {
    const path = join(workspace, `${lines}.ts`);
    writeFileSync(path, `${sourceText(lines)}version(0);\n`);
    let version = 0;
    const next = (): { oldText: string; newText: string } => ({
      oldText: `version(${version})`,
      newText: `version(${++version})`,
    });
    const times = await timeSideBySide(40, {
      ours() {
        const { oldText, newText } = next();
        return ours('Edit', { file_path: path, old_string: oldText, new_string: newText });
      },
      pi: () => pi('Edit', { path, edits: [next()] }),
      [MCP]: async () => mcp.applyFileEdits(await mcp.validatePath(path), [next()]),
    });
    yield* rows(`Edit, ${lines.toLocaleString('en')} lines`, times);
  }
  rmSync(workspace, { recursive: true });
}

async function* searching(context: SuiteContext, count: number, rounds: number, nested = 0): AsyncIterable<Row> {
  const workspace = sourceTree(context, count, nested);
  const [ours, pi, mcp] = [skillbeltIn(workspace), await piIn(workspace), await mcpFilesystemIn(workspace)];
  for (const { what, tool, pattern, args, finds } of SEARCHES) {
    const name = `${what}, ${count.toLocaleString('en')} files${nested ? `, ${nested} nested ignore files` : ''}`;
    const contenders: Record<string, () => Promise<void>> = {
      ours: giving(finds, () => ours(tool, { pattern })),
      'bare ripgrep on PATH': giving(finds, () => bareRipgrep('rg', workspace, args)),
      pi: giving(finds, () => pi(tool, { pattern })),
    };
    // The server has no Grep, and its Glob takes as long whatever the name.
    if (pattern === '**/*.proto') {
      contenders[MCP] = giving(finds, async () =>
        (await mcp.searchFilesWithValidation(workspace, pattern, [workspace])).join(),
      );
    }
    const own = await timeSideBySide(rounds, contenders);
    const hasManyHits = count > 1000 && !what.includes('rare');
    yield* rows(name, own, { 'bare ripgrep on PATH': 1.2, ...(hasManyHits && { pi: 1 }) });
    if (nested) continue;
    const bundled = await timeSideBySide(rounds, {
      ours: giving(finds, () => withoutPath(() => ours(tool, { pattern }))),
      'bare bundled ripgrep': giving(finds, () => bareRipgrep(BUNDLED_RIPGREP, workspace, args)),
    });
    yield* rows(`${name}, no ripgrep on PATH`, bundled, { 'bare bundled ripgrep': 1.2 });
  }
}

const suite: Suite = async function* (context) {
  yield* reading(context);
  yield* readingNested(context);
  yield* editing(context);
  yield* searching(context, 50, 41);
  yield* searching(context, 30_000, 5);
  yield* searching(context, 30_000, 5, NESTED_IGNORE_FILES);
  // Last, because pi's copy of the file makes every later process slow to start.
  if (!context.quick) yield* readingHuge(context);
};
export default suite;
