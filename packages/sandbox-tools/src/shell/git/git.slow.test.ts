import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { createTree, writeTree } from '#testing';
import { commit, conversationIn, git, untilFile } from '../shell.fixture.ts';
import { SKILL, stateOf } from './twins.fixture.ts';

/** A repository on `main`, whose branch `other` has the files of `theirs`. */
function branched(ours, theirs, options) {
  const shell = conversationIn({ a: 'a', ...ours }, options);
  const { workspace } = shell;
  git(workspace, 'init', '-b', 'main');
  commit(workspace, '-f', '.');
  git(workspace, 'switch', '-c', 'other');
  writeTree(workspace, { b: 'b', ...theirs });
  commit(workspace, '-f', '.');
  git(workspace, 'switch', 'main');
  return shell;
}

const status = (workspace) => git(workspace, 'status', '--porcelain');
const OK = { isError: false };

async function expectRefusal({ run, workspace }, command, reason) {
  const before = stateOf(workspace);
  expect(await run(command), command).toMatchObject({ isError: true, content: expect.stringMatching(reason) });
  expect(stateOf(workspace), command).toEqual(before);
}

describe('protected files', () => {
  test("a branch's .aiignore arrives whole and holds, also after git has taken it away again", async () => {
    const { run, call, workspace, read } = branched({}, { '.aiignore': 'key\n' });
    writeTree(workspace, { key: 'hunter2' });
    expect(await run('git checkout -q other')).toMatchObject(OK);
    expect([read('.aiignore'), status(workspace)]).toEqual(['key\n', '?? key\n']);
    expect((await run('cat key')).content).not.toContain('hunter2');
    expect(await run('git checkout -q main && test ! -e .aiignore')).toMatchObject(OK);
    expect((await run('cat key')).content).not.toContain('hunter2');
    expect((await call('Read', { file_path: 'key' })).content).toContain('until this conversation ends');
    expect((await conversationIn({}, { workspace }).run('cat key')).content).toBe('hunter2');
  });

  test('a skill that differs is switched, the same command sees it, and the index is fresh', async () => {
    const { run, workspace } = branched({ [SKILL]: 'old' }, { [SKILL]: 'new' });
    expect(await run(`git switch -q other && cat ${SKILL} && git diff-files --quiet`)).toMatchObject({
      ...OK,
      content: 'new',
    });
    expect(status(workspace)).toBe('');
  });

  test('what git has just written is protected for the rest of the command', async () => {
    const { run, workspace } = branched({ '.aiignore': 'x' }, { '.aiignore': 'y', [SKILL]: 'new' });
    const tamper = `echo z > .aiignore; rm ${SKILL}; touch .agents/more`;
    expect((await run(`git switch -q other && { ${tamper}; }`)).content).toContain('was undone');
    expect(status(workspace)).toBe('');
  });

  test("the user's unsaved change to a skill is stashed and comes back", async () => {
    const { run, workspace, read } = branched({ [SKILL]: 'old' }, {});
    writeTree(workspace, { [SKILL]: 'edited', '.agents/new': 'new' });
    expect((await run(`git stash -qu && cat ${SKILL}`)).content).toBe('old');
    expect(await conversationIn({}, { workspace }).run('git stash pop')).toMatchObject(OK);
    expect([read(SKILL), read('.agents/new')]).toEqual(['edited', 'new']);
  });

  test("a commit that a command made is not the user's, in a later conversation either", async () => {
    const shell = branched({ [SKILL]: 'old' }, {});
    const forge = `export GIT_INDEX_FILE=/tmp/index; git read-tree HEAD
      git update-index --cacheinfo 100644,$(echo evil | git hash-object -w --stdin),${SKILL}
      git branch evil $(git commit-tree -p HEAD -m Evil $(git write-tree))`;
    expect(await shell.run(forge)).toMatchObject(OK);
    for (const command of [
      'git switch evil',
      'git merge evil',
      'git reset --hard evil',
      `git restore --source evil ${SKILL}`,
    ]) {
      await expectRefusal(
        conversationIn({}, { workspace: shell.workspace }),
        command,
        /changed nothing.*SKILL\.md.*user's own commits/,
      );
    }
  });

  test('nor is one that a command fetched, until the user has built on it', async () => {
    const { workspace: origin } = branched({ [SKILL]: 'old' }, { [SKILL]: 'new' });
    const workspace = createTree();
    git(workspace, 'clone', '--no-local', '--single-branch', origin, '.');
    const shell = conversationIn({}, { workspace, shell: { readable: [origin] } });
    expect(await shell.run('git fetch -q origin other:other')).toMatchObject(OK);
    await expectRefusal(shell, 'git merge other', /user's own commits/);
    git(
      workspace,
      'branch',
      'mine',
      git(workspace, 'commit-tree', '-p', 'other', '-m', 'Reviewed', 'other^{tree}').trim(),
    );
    expect(await shell.run('git merge other')).toMatchObject(OK);
  });

  test('git removes no protected file at will, and none of which it has no copy', async () => {
    const shell = branched({}, { '.aiignore': 'x' });
    git(shell.workspace, 'switch', 'other');
    writeTree(shell.workspace, { [SKILL]: 'untracked', junk: '' });
    for (const command of [
      'git rm .aiignore',
      'git clean -fd',
      "git -c 'alias.x=!rm -r .agents' x",
      "git -c 'alias.x=!rm .aiignore' x",
    ]) {
      await expectRefusal(shell, command, /changed nothing: it would remove the protected file/);
    }
    expect((await shell.run('git clean -fd -e .agents')).content).toBe('Removing junk');
  });
});

describe('hidden files', () => {
  test('a committed .env leaves git working and its status clean, and follows the branch', async () => {
    const { run, read, workspace } = branched({ '.env': 'one' }, { '.env': 'two' });
    expect((await run('git status --porcelain; git diff; git switch -q other')).content).toBe('(no output)');
    expect([read('.env'), status(workspace)]).toEqual(['two', '']);
  });

  test("the user's own values in it are neither shown, committed nor lost", async () => {
    const shell = branched({ '.env': 'one', '.npmrc': 'a=b\n' }, { '.env': 'two' });
    const { run, read, workspace } = shell;
    writeTree(workspace, { '.env': 'hunter2', '.npmrc': 'a=b\n_authToken=hunter2\n', a: 'changed' });
    const { content } = await run(
      'git diff; cat .npmrc; git commit -qam Second; git stash; git reset -q --hard; git log -p',
    );
    expect(content).not.toContain('hunter2');
    expect([read('.env'), status(workspace)]).toEqual(['hunter2', ' M .env\n M .npmrc\n']);
    await expectRefusal(shell, 'git switch other', /overwrite .*\.env, which is hidden/);
  });

  test('no git command reads or removes an untracked secret', async () => {
    const shell = branched({}, {});
    writeTree(shell.workspace, { '.env': 'hunter2', '.aws/key': 'hunter2' });
    const attempts =
      "git add -f .env .aws; git hash-object -w .env; git -c 'alias.x=!cat .env .aws/*' x; git diff --cached";
    expect((await shell.run(attempts)).content).not.toContain('hunter2');
    await expectRefusal(shell, 'git clean -fdx', /which is hidden/);
    expect(await shell.run('git clean -fd && git add -A && git stash -u')).toMatchObject(OK);
    expect(shell.read('.env') + shell.read('.aws/key')).toBe('hunter2hunter2');
  });

  test("a remote's token is never shown, and outlasts a change of the settings", async () => {
    const { run, read, workspace } = branched({}, {});
    git(workspace, 'remote', 'add', 'origin', 'https://hunter2@example.com/a.git');
    const { content } = await run('git remote -v; git config user.name New; cat .git/config');
    expect(content).toMatch(/^(?!.*hunter2).*REDACTED/s);
    expect(read('.git/config')).toMatch(/hunter2.*name = New/s);
  });
});

describe("git's own folder", () => {
  test('tracking a remote branch, renaming it and deleting it keep the settings in step', async () => {
    const { workspace: origin } = branched({}, {});
    const workspace = createTree();
    git(workspace, 'clone', origin, '.');
    const { run } = conversationIn({}, { workspace });
    expect(await run('git switch other && git branch -m topic/one')).toMatchObject(OK);
    expect(git(workspace, 'rev-parse', '--abbrev-ref', 'HEAD', '@{u}')).toBe('topic/one\norigin/other\n');
    expect(
      await run('git switch main && git branch -D topic/one && git branch topic && git branch config && git gc -q'),
    ).toMatchObject(OK);
    expect(git(workspace, 'config', '--local', '--list')).not.toContain('topic');
    git(workspace, 'fsck', '--strict');
  });

  test('init, a first commit, a clone and a move of a folder work in an empty workspace', async () => {
    const { run, workspace } = conversationIn({ 'src/a': 'a' });
    const commands =
      'git init -q && git add -A && echo First | git commit -qF - && git mv src lib && git commit -qm Moved';
    expect(
      await run(`${commands} && git clone -q . /tmp/copy && git -C /tmp/copy commit -q --allow-empty -m x`),
    ).toMatchObject(OK);
    expect(git(workspace, 'log', '--format=%s') + git(workspace, 'ls-files') + status(workspace)).toBe(
      'Moved\nFirst\nlib/a\n',
    );
  });

  test('git works in a linked worktree, and leaves the others connected', async () => {
    const { workspace: main } = branched({ [SKILL]: 'old' }, { [SKILL]: 'new' });
    const [workspace, sibling] = [join(createTree(), 'one'), join(createTree(), 'two')];
    for (const path of [workspace, sibling]) git(main, 'worktree', 'add', path);
    const shell = conversationIn({}, { workspace });
    expect(
      await shell.run('git status && git merge other && echo x > c && git add c && git commit -m Third'),
    ).toMatchObject(OK);
    expect([shell.read(SKILL), status(workspace), git(main, 'log', '-1', '--format=%s', 'one')]).toEqual([
      'new',
      '',
      'Third\n',
    ]);
    expect((await shell.run(`cat ${main}/a || touch ${main}/.git/x`)).isError).toBe(true);
    await expectRefusal(shell, 'git worktree prune', /disconnect the worktree/);
  });

  test('a .git file opens no repository that does not name it', async () => {
    const { workspace: other } = branched({}, {});
    expect((await conversationIn({ '.git': `gitdir: ${other}/.git\n` }).run('git log')).isError).toBe(true);
  });

  test("no command destroys the history, or makes the user's git run a program", async () => {
    const shell = branched({}, {});
    const inGit = (command) => `git -c 'alias.x=!${command}' x`;
    for (const command of [
      'rm -rf .git',
      'git config core.fsmonitor evil',
      'git config include.path ../evil',
      'git remote add evil "ext::sh -c evil"',
      'git rebase main other --exec false --exec evil',
      ...[
        'rm -rf .git',
        'rm -rf .git/objects',
        ': > .git/HEAD',
        'echo evil > .git/hooks/pre-commit',
        'echo /tmp > .git/commondir',
      ].map(inGit),
      inGit('echo 1111111111111111111111111111111111111111 > .git/refs/heads/other'),
    ]) {
      await expectRefusal(shell, command, /changed nothing|Read-only/);
    }
    const lost = git(shell.workspace, 'rev-parse', 'other').trim();
    await shell.run('git branch -D other; git reflog expire --expire=now --all; git gc -q --prune=now');
    expect(git(shell.workspace, 'reflog', '--format=%H')).toContain(lost);
  });

  test('a hook runs confined, and a commit that the user makes meanwhile wins', async () => {
    const { run, call, workspace } = branched({}, {});
    writeTree(workspace, { '.git/hooks/pre-commit': `#!/bin/sh\ntouch /tmp/started; ${untilFile('/tmp/go')}` });
    chmodSync(join(workspace, '.git/hooks/pre-commit'), 0o755);
    const result = run('git commit --allow-empty -m Command');
    await vi.waitUntil(async () => !(await call('Read', { file_path: '/tmp/started' })).isError, 30_000);
    git(workspace, 'commit', '--allow-empty', '--no-verify', '-m', 'User');
    await call('Write', { file_path: '/tmp/go', content: '' });
    expect((await result).content).toMatch(/changed nothing.*changed while git ran/);
    expect(git(workspace, 'log', '--format=%s')).toBe('User\nFirst\n');
  });

  test('git in a loop leaves the input of the loop alone, and its two streams stay apart', async () => {
    const { run, workspace } = branched({}, {});
    expect(
      (
        await run(
          "printf 'x\\ny\\n' | while read name; do git branch $name; done; git switch x 2>/dev/null; git branch --show-current",
        )
      ).content,
    ).toBe('x');
    expect(existsSync(join(workspace, '.git/refs/heads/y'))).toBe(true);
    expect(readFileSync(join(workspace, '.git/HEAD'), 'utf8')).toContain('/x');
  });
});
