import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createTree } from '#testing';
import { conversation, project, refusal } from '../tools.fixture.ts';

test.each([
  '.aiignore',
  '.AIIGNORE',
  '.aiignore/x',
  '.aiignore::$DATA',
  'a/../.aiignore',
  'sub/.aiignore',
  'sub/.cursorignore',
  'sub/.agents/skills/a/SKILL.md',
  '.mcp.json',
  'sub/.claude/settings.local.json',
  '.vscode/tasks.json',
  '.husky/pre-commit',
  '.agents',
  '.agents/skills/new/SKILL.md',
  '.Agents./x',
  '.git',
  '.git/config',
  '.git/commondir',
  '.git/hooks/pre-commit',
  '.g\u200cit/hooks/pre-commit',
  '.git/modules/lib/config',
  '.git/worktrees/a/config.worktree',
  'vendor/lib/.git/hooks/post-checkout',
  'skills/pdf/SKILL.md',
  'locked.txt',
])('%s cannot be created', async (file_path) => {
  const { call, workspace } = project({}, { readOnlyDirectories: ['skills'], protectedPaths: () => ['locked.txt'] });
  expect(await call('Write', { file_path, content: 'x' })).toMatchObject(refusal('path-read-only'));
  expect(readdirSync(workspace)).toEqual([]);
});

test.each([
  '.gitignore',
  '.bashrc',
  'package.json',
  '.vscode/extensions.json',
  '.github/hooks/config',
  'src/hooks/use-a.ts',
  '.agents-notes.md',
  'AGENTS.md',
  'skills-two/a',
])('%s can be written', async (file_path) => {
  const { call } = project({ '.git/config': '' }, { readOnlyDirectories: ['skills'] });
  expect((await call('Write', { file_path, content: 'x' })).isError).toBe(false);
});

test.each([
  ['alias', { alias: { link: '.aiignore' } }],
  ['alias/pre-commit', { alias: { link: '.git/hooks' } }],
  ['list.txt', { '.cursorignore': { link: 'list.txt' }, 'list.txt': '' }],
  ['conf/settings.json', { '.claude': { link: 'conf' }, 'conf/': '' }],
  ['rules.txt', { '.aiignore': { link: 'rules.txt' }, 'rules.txt': '' }],
  ['shared/skills/a/SKILL.md', { '.agents': { link: 'shared' } }],
  ['lib/pdf/SKILL.md', { '.agents/skills/pdf': { link: '../../lib/pdf' } }],
  ['scripts/check.sh', { '.git/hooks/pre-commit': { link: '../../scripts/check.sh' } }],
  ['store/hooks/pre-commit', { '.git': 'gitdir: store\n' }],
  ['my hooks/pre-commit', { '.git/config': '[core]\r\n\thookspath = "my hooks" # ours\r\n' }],
  ['.husky/pre-commit', { '.git/config': '[core]\n\thooksPath = .husky/_\n' }],
  ['team.inc', { '.git/config': '[include]\n\tpath = ../team.inc\n' }],
  ['h/pre-push', { '.git/config': '[include] path = ../inc', inc: '[include]\npath = inc\n[core]\nhooksPath = h' }],
])('%s is read-only as another name of a protected path', async (file_path, tree) => {
  const { call } = project(tree);
  expect(await call('Write', { file_path, content: 'x' })).toMatchObject(refusal('path-read-only'));
});

test('the hooks of a repository above the workspace are read-only', async () => {
  const top = createTree({ 'web/': '' });
  execFileSync('git', ['init', '-q'], { cwd: top });
  execFileSync('git', ['config', 'core.hooksPath', 'web/githooks'], { cwd: top });
  const call = conversation({ workspace: join(top, 'web') });
  expect(await call('Write', { file_path: 'githooks/pre-commit', content: '' })).toMatchObject(
    refusal('path-read-only'),
  );
});

test('protected files stay readable, and read-only with .aiignore turned off', async () => {
  const { call } = project({ '.aiignore': '*' }, { aiIgnore: false });
  expect((await call('Read', { file_path: '.aiignore' })).content).toBe('1\t*');
  const edit = { file_path: '.aiignore', old_string: '*', new_string: '' };
  expect(await call('Edit', edit)).toMatchObject(refusal('path-read-only'));
});

test('odd git files neither hang nor block a write', async () => {
  const userDirectory = createTree({ '.gitconfig': { link: '/dev/null' } });
  const loops = { '.git/modules': { link: '.' }, '.git/worktrees': { link: '.' }, '.git/HEAD': '' };
  const { call } = project({ ...loops, '.git/config': '[include]\npath = config' }, { userDirectory });
  expect((await call('Write', { file_path: 'a', content: '' })).isError).toBe(false);
});

test('in the home folder, keys are hidden and start-up files are read-only, also behind a link', async () => {
  const home = createTree({ '.ssh/id_ed25519': 'hunter2', 'dotfiles/zshrc': '', '.zshrc': { link: 'dotfiles/zshrc' } });
  const call = conversation({ workspace: home, userDirectory: home });
  for (const file_path of ['.bashrc', '.config/fish/config.fish', 'dotfiles/zshrc']) {
    expect(await call('Write', { file_path, content: 'x' })).toMatchObject(refusal('path-read-only'));
  }
  expect((await call('Grep', { pattern: 'hunter' })).content).not.toContain('hunter2');
});
