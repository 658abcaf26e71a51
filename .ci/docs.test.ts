import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { createTree } from '#testing';

const root = join(import.meta.dirname, '..');
const read = (path) => readFileSync(join(root, path), 'utf8');
const pages = globSync(['README.md', 'docs/*.md', '.github/*.md', '{packages,examples}/*/README.md'], { cwd: root });

test('every TypeScript block in the docs type-checks', () => {
  const blocks = pages.flatMap((page) =>
    [...read(page).matchAll(/^```ts\n(.*?)^```/gms)].map(([, code], index) => [
      `${page.replaceAll('/', '_')}.${index + 1}.mts`,
      `${code}\nexport {};`,
    ]),
  );
  // A block may import whatever one of these packages can.
  const libraries = globSync('packages/{agent,sandbox-tools,semantic-index}/node_modules/{[!@.]*,@*/*}', { cwd: root });
  const links = [...libraries, 'node_modules/@types/node', 'packages/agent'].map((path) => [
    path.replace(/^packages\/agent$/, 'node_modules/@skillbelt/agent').replace(/^.*?(?=node_modules)/, ''),
    { link: join(root, path) },
  ]);
  const compilerOptions = { noUnusedLocals: false, noUnusedParameters: false };
  const folder = createTree({
    ...Object.fromEntries([...blocks, ...links]),
    'tsconfig.json': JSON.stringify({ extends: join(root, 'tsconfig.base.json'), compilerOptions }),
  });

  expect(blocks.length).toBeGreaterThan(0);
  const { stdout, status } = spawnSync(join(root, 'node_modules/.bin/tsc'), { cwd: folder, encoding: 'utf8' });
  expect({ stdout, status }).toEqual({ stdout: '', status: 0 });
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
