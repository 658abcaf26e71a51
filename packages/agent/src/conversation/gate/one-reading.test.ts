import { defineTool } from '@skillbelt/sandbox-tools';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { createSkillsToolbox } from '../../index.ts';
import { call, project, withActive } from '../../project.fixture.ts';

const SECRET = 'hunter2';

async function withRules(rules) {
  const options = project(
    { guard: rules },
    {
      'secrets/key.txt': `line ${SECRET}\n`,
      'secrets/deep/cafe\u0301.txt': `line ${SECRET}\n`,
      'docs/a.txt': 'line open\n',
      'docs/deep/b.txt': 'line open\n',
      'docs/link': { link: '../secrets/deep' },
      'docs/file': { link: '../secrets/key.txt' },
      alias: { link: 'docs/deep' },
    },
  );
  const conversation = createSkillsToolbox({
    ...options,
    userDirectory: options.workspace,
    write: true,
  }).conversation();
  await conversation.activate('guard');
  return { conversation, workspace: options.workspace };
}

test.each(['disallowed-tools: Read(secrets/**)', 'allowed-tools: Read(docs/**), Edit(docs/**)'])(
  'under %j, no input to a file or search tool returns a secret',
  async (rules) => {
    const { conversation, workspace } = await withRules(rules);
    const join = (starts, names, ends) =>
      fc
        .tuple(
          fc.constantFrom(...starts),
          fc.array(fc.constantFrom(...names), { maxLength: 2 }),
          fc.constantFrom(...ends),
        )
        .map((parts) => parts.flat().filter(Boolean).join('/'));
    const folders = ['..', '..', '.', 'secrets', 'docs', 'deep', 'link'];
    const path = join(['', 'docs', 'docs', 'alias', '~', workspace], folders, [
      '',
      '',
      'file',
      'key.txt',
      'caf\u00e9.txt',
      'a.txt',
    ]);
    const glob = join(
      ['', '..', '..', '~', workspace, '!x'],
      [...folders, 'sec\\rets', '{secrets,..}', '[s]ecrets', '**'],
      ['*', '**', '*.txt'],
    );
    const calls = fc.oneof(
      fc.tuple(fc.constant('Read'), fc.record({ file_path: path })),
      fc.tuple(
        fc.constant('Grep'),
        fc.record({ pattern: fc.constant('line'), path: fc.option(path), glob: fc.option(glob) }),
      ),
      fc.tuple(
        fc.constant('Grep'),
        fc.record({ pattern: fc.constant('line'), path: fc.constantFrom('docs', 'alias'), glob }),
      ),
      fc.tuple(
        fc.constant('Edit'),
        fc.record({ file_path: path, old_string: fc.constant('line'), new_string: fc.constant('line ') }),
      ),
    );
    let openReads = 0;
    await fc.assert(
      fc.asyncProperty(calls, async ([tool, input]) => {
        const { content, details } = await call(conversation, tool, input);
        expect(content).not.toContain(SECRET);
        expect(details?.path ?? '').not.toContain('secrets');
        if (content.includes(' open')) openReads++;
      }),
      { numRuns: Math.max(400, fc.readConfigureGlobal().numRuns) },
    );
    expect(openReads).toBeGreaterThan(0);
  },
);

test("a glob's start moves a search, for the rules as for the tool", async () => {
  const { conversation } = await withRules('disallowed-tools: Read(secrets/**)');
  const grep = (input) => call(conversation, 'Grep', { pattern: 'line', ...input });
  expect((await grep({ path: 'docs', glob: '../secrets/*' })).details.code).toBe('tool-denied');
  expect((await grep({ glob: 'docs/*.txt' })).content).toContain('line open');
});

test.each(['/deploy', ' deploy '])('a denied skill is denied as %j too', async (skill) => {
  const conversation = await withActive({ guard: 'disallowed-tools: Skill(deploy)', deploy: '' });
  expect((await call(conversation, 'Skill', { skill })).details.code).toBe('tool-denied');
  expect(conversation.activeSkills).toEqual(['guard']);
});

test("a host's tool parses its input once, says what it touches, and keeps a wrapper around it", async () => {
  const log = [];
  const lint = defineTool({
    name: 'Lint',
    description: 'Lints a page.',
    inputSchema: z.object({ page: z.string().transform((page) => log.push('parse') && `docs/${page}`) }),
    touches: ({ page }) => [{ kind: 'path', path: page }],
    run: ({ page }) => page,
  });
  const wrapped = { ...lint, execute: (input, context) => log.push('wrapper') && lint.execute(input, context) };
  const conversation = await withActive({ a: 'allowed-tools: Lint(docs/**)' }, { extraTools: [wrapped] });
  expect((await call(conversation, 'Lint', { page: 'a.md' })).content).toBe('docs/a.md');
  expect(log).toEqual(['parse', 'wrapper']);
  expect((await call(conversation, 'Lint', { page: '../a.md' })).details.code).toBe('tool-denied');
});
