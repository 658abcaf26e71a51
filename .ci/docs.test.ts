import { execFileSync } from 'node:child_process';
import { existsSync, globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';

const root = join(import.meta.dirname, '..');
const read = (path) => readFileSync(join(root, path), 'utf8');
const pages = globSync(['README.md', 'docs/*.md', '{packages,examples}/*/README.md'], { cwd: root });

test('every TypeScript block in the docs type-checks', () => {
  const blocks = new Map(
    pages.flatMap((page) =>
      [...read(page).matchAll(/^```ts\n(.*?)^```/gms)].map(([, code], index) => [
        join(root, `${page.replaceAll('/', '_')}.${index + 1}.ts`),
        `${code}\nexport {};`,
      ]),
    ),
  );
  const { options } = ts.parseJsonConfigFileContent(JSON.parse(read('tsconfig.base.json')), ts.sys, root);
  const relaxed = { ...options, noUnusedLocals: false, noUnusedParameters: false };
  const host = ts.createCompilerHost(relaxed);
  const cache = ts.createModuleResolutionCache(root, String, relaxed);
  host.readFile = (path) => blocks.get(path) ?? ts.sys.readFile(path);
  // A block exists only in memory, and may import whatever one of these packages can.
  const importers = ['agent', 'sandbox-tools', 'semantic-index'].map((name) =>
    join(root, 'packages', name, 'block.ts'),
  );
  host.resolveModuleNameLiterals = (literals, file, _, __, source) =>
    literals.map((literal) => {
      const mode = ts.getModeForUsageLocation(source, literal, relaxed);
      const tries = (blocks.has(file) ? importers : [file]).map((from) =>
        ts.resolveModuleName(literal.text, from, relaxed, host, cache, undefined, mode),
      );
      return tries.find(({ resolvedModule }) => resolvedModule) ?? tries[0];
    });
  const program = ts.createProgram([...blocks.keys()], relaxed, host);
  const problems = [...blocks.keys()].flatMap((path) => ts.getPreEmitDiagnostics(program, program.getSourceFile(path)));

  expect(blocks.size).toBeGreaterThan(0);
  expect(ts.formatDiagnostics(problems, host)).toBe('');
}, 180_000);

test('every link in the docs leads to a file and a heading', () => {
  const anchors = (page) =>
    [...read(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w\- ]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = pages.flatMap((page) =>
    [
      ...read(page)
        .replace(/```.*?```|`[^`\n]*`/gs, '')
        .matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g),
    ]
      .filter(([, path, anchor]) => {
        const target = path ? join(dirname(page), path) : page;
        return !existsSync(join(root, target)) || (anchor && !anchors(target).includes(anchor));
      })
      .map(([link]) => `${page}: ${link}`),
  );
  expect(broken).toEqual([]);
});

test('the page on the command line has every command', () => {
  const help = execFileSync(process.execPath, [join(root, 'packages/agent/dist/cli.cjs'), '--help'], {
    encoding: 'utf8',
  });
  const commands = [...help.matchAll(/^ {2}(?!help)([a-z]+)/gm)].map(([, name]) => name);
  expect(commands).toContain('validate');
  expect(commands.filter((name) => !read('docs/cli.md').includes(`\`${name}`))).toEqual([]);
});
