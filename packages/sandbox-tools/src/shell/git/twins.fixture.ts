// Runs random git commands in twin repositories, confined in one and not in the other, and compares what they leave.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, lstatSync, mkdirSync, readdirSync, readFileSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import * as fc from 'fast-check';
import { createSandboxTools } from '../../index.ts';

export const SKILL = '.agents/skills/a/SKILL.md';

/** With these, the same command makes the same commit in both twins. */
const ENV = Object.fromEntries(
  ['AUTHOR', 'COMMITTER'].flatMap((role) =>
    Object.entries({ NAME: 'Test', EMAIL: 't@example.com', DATE: '1700000000 +0000' }).map(([key, value]) => [
      `GIT_${role}_${key}`,
      value,
    ]),
  ),
);

function bash(cwd, command) {
  const env = { PATH: process.env.PATH, ...ENV, GIT_EDITOR: 'true', GIT_OPTIONAL_LOCKS: '0' };
  const { status, stdout, stderr } = spawnSync('bash', ['-c', command], { cwd, env, encoding: 'utf8' });
  return { status, output: stdout + stderr };
}

/** All that a user can see of a repository, and whether git has left anything behind. */
export function stateOf(top) {
  const names = readdirSync(top, { recursive: true }).filter((name) => !/^\.git(?:\/|$)/.test(name));
  const files = names.sort().map((name) => {
    const stats = lstatSync(join(top, name));
    return [name, stats.isFile() ? `${stats.mode & 0o100} ${readFileSync(join(top, name))}` : 'folder'];
  });
  const { output } = bash(
    top,
    `git status -b --porcelain; git status | head -2; git ls-files -s; git for-each-ref; git stash list; git config --local -l
    git fsck --no-dangling; cd $(git rev-parse --git-common-dir); find . -name '*.lock' -o -name '*staging*'; ls hooks`,
  );
  return { files: Object.fromEntries(files), git: output };
}

/** Four branches that differ in skills, in `.aiignore` and in plain files, and a secret that none holds. */
export function buildRepository(top) {
  mkdirSync(top, { recursive: true });
  const lines = (first, last) => `${first}\n${'same\n'.repeat(8)}${last}\n`;
  const branches = {
    main: { a: lines('a', 'a'), 'src/b': 'b\n', [SKILL]: lines('one', 'one') },
    rules: { '.aiignore': 'key\n', a: lines('rules', 'a'), [SKILL]: lines('two', 'one') },
    skills: { '.agents/skills/b/SKILL.md': 'b\n', 'src/c': 'c\n', [SKILL]: lines('one', 'two') },
    plain: { '.aiignore': 'other\n', a: lines('plain', 'a'), 'docs/d': 'd\n' },
  };
  bash(top, 'git init -q -b main');
  for (const [name, files] of Object.entries(branches)) {
    if (name !== 'main') bash(top, `git switch -qc ${name} main`);
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(top, path)), { recursive: true });
      writeFileSync(join(top, path), text);
    }
    assert.equal(bash(top, `git add -A && git commit -qm ${name}`).status, 0);
  }
  bash(top, 'git switch -q main; echo hunter2 > .env; echo .env > .git/info/exclude');
}

const branch = fc.constantFrom('main', 'rules', 'skills', 'plain', 'topic');
const withBranch = (...commands) => fc.tuple(fc.constantFrom(...commands), branch).map((words) => words.join(' '));
const step = fc.record({
  edit: fc.constantFrom('', '', 'echo more >> a', 'echo new > new', 'rm -f src/b', `echo mine >> ${SKILL}`),
  command: fc.oneof(
    withBranch(
      'switch',
      'checkout',
      'checkout -f',
      'merge',
      'rebase',
      'cherry-pick',
      'reset',
      'reset --hard',
      'branch',
      'branch -D',
      'branch -m',
    ),
    withBranch('switch', 'merge', 'switch -c topic --track'),
    fc.constantFrom(
      'status',
      'add -A',
      'commit -am Work',
      'stash',
      'stash -u',
      'stash pop',
      'clean -fd',
      'reset --hard',
      'init',
    ),
    fc.constantFrom(
      'commit -am Work',
      'stash pop',
      'merge --abort',
      'rebase --abort',
      'cherry-pick --abort',
      'reset --hard HEAD~',
    ),
  ),
  /** Where the trouble strikes, from 0 to 1. */
  point: fc.integer({ min: 0, max: 100 }).map((percent) => percent / 100),
});

/**
 * Plays seeded sequences below `folder`, and counts the outcomes. `trouble` is `abort`, or `full` for a `folder` on a small
 * file system of its own. It throws at the first step that neither agrees nor has changed nothing and said why.
 */
export async function playTwins({ folder, spare, seed, sequences, trouble }) {
  const counts = { agreed: 0, refused: 0, stopped: 0 };
  const original = join(spare, 'original');
  const [confined, free, before, filler] = [
    join(folder, 'confined'),
    join(spare, 'free'),
    join(spare, 'before'),
    join(folder, 'filler'),
  ];
  buildRepository(original);
  const copy = (from, to) => {
    rmSync(to, { recursive: true, force: true });
    cpSync(from, to, { recursive: true });
  };
  for (const steps of await fc.sample(fc.array(step, { minLength: 10, maxLength: 10 }), { seed, numRuns: sequences })) {
    for (const twin of [confined, free]) {
      copy(original, twin);
      bash(twin, 'git status');
    }
    const options = {
      workspace: confined,
      userDirectory: spare,
      write: true,
      shell: { env: { ...ENV, GIT_EDITOR: 'true' } },
    };
    await using tools = createSandboxTools(options);
    const tool = tools.find(({ name }) => name === 'Bash');
    const played = [];
    let lastDuration = 200;
    for (const { edit, command, point } of steps) {
      played.push(edit, `git ${command}`);
      for (const twin of [confined, free]) bash(twin, `${edit}\ngit update-index -q --unmerged --refresh`);
      const old = stateOf(confined);
      copy(free, before);
      const { status } = bash(free, `git ${command}`);

      if (trouble === 'full') {
        const { bavail, bsize } = statfsSync(folder);
        writeFileSync(filler, Buffer.alloc(Math.max(0, bavail - Math.floor(point ** 2 * 60)) * bsize));
      }
      const started = performance.now();
      const signal =
        trouble === 'abort' && point < 0.7 ? AbortSignal.timeout(Math.floor(point * 1.5 * lastDuration)) : undefined;
      const { content, details } = await tool.execute({ command: `git ${command}` }, { signal });
      if (!signal) lastDuration = performance.now() - started;
      rmSync(filler, { force: true });

      const story = `after: ${played.filter(Boolean).join('; ')}\n${content}`;
      const [got, wanted] = [stateOf(confined), stateOf(free)];
      const wasStopped = /aborted|no space left/i.test(content);
      assert.doesNotMatch(content, /hunter2|was undone/, story);
      if (isDeepStrictEqual(got, wanted) && (wasStopped || details?.exitCode === status)) {
        counts.agreed++;
        continue;
      }
      if (!wasStopped && !/changed nothing: it would \w/.test(content))
        assert.deepEqual({ ...got, status: details?.exitCode }, { ...wanted, status }, story);
      assert.deepEqual(got, old, story);
      counts[wasStopped ? 'stopped' : 'refused']++;
      if (process.env.TWINS_VERBOSE && !wasStopped) console.log(`git ${command}: ${content}`);
      copy(before, free);
    }
  }
  return counts;
}
