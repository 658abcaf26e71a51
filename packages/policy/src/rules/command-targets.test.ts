import { spawnSync } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createTree } from '#testing';
import { evaluateToolCall } from './evaluate-tool-call.ts';

const decide = (rules, command, context = {}) =>
  evaluateToolCall(rules, { tool: 'Bash', input: { command } }, { workspace: '/nowhere', ...context });

describe.each(['Bash(git:*)', 'Bash(git *)'])('%s', (rule) => {
  test.each([
    'git',
    'git status',
    'git log | git stripspace',
    '"git" \'log\' # && touch x',
    'git commit -m "a && b; $(git log -1)"',
    "git commit -F - <<'END'\n$(touch x)\nEND",
    'git status 2>&1 >/dev/null',
    'git apply < fix.patch',
    'for file in *.ts; do git add "$file"; done',
    'git log \\\n  --oneline',
  ])('allows %j', async (command) => {
    expect(await decide({ allow: [rule] }, command)).toMatchObject({ allowed: true, rule });
  });

  test.each([
    'git status && touch x',
    'git $(touch x)',
    'git `touch x`',
    'git diff <(touch x)',
    'git log > x',
    'git log >& x',
    '{ git log; } >> x',
    'git log < /dev/tcp/127.0.0.1/1',
    'gitk',
    'git:x',
    '"git log"',
    './git status',
    '$GIT status',
    'X=1 git log',
    'PATH=.; git log',
    'for PATH in .; do git log; done',
    'git status\ntouch x',
    'git status & touch x',
    'git commit -F - <<END\n$(touch x)\nEND',
    'git ${x:-$(touch x)}',
    "git 'a[$(touch x)]'; git $((_))",
    "git 'a[$(touch x)]'; [[ $_ -eq 1 ]]",
    "git '$(touch x)'; git ${_@P}",
    'git() { touch x; }; git',
    'git "unclosed',
    'git\0',
    '',
    `git ${'$('.repeat(5000)}`,
  ])('denies %j', async (command) => {
    expect(await decide({ allow: [rule] }, command)).toMatchObject({ allowed: false, deniedBy: 'allow' });
  });
});

test.each([
  ['git status', 'git  status', true],
  ['git status', 'git status -s', false],
  ['git push * main', 'git push origin main', true],
  ['git push * main', 'git push origin $BRANCH', false],
  ['npm run test:*', 'npm run test:unit', true],
  ['npm run test:*', 'npm run testing', false],
  ['cat /proc/*', 'cat /proc/meminfo', true],
  ['CI=1 npm test:*', 'CI=1 npm test', true],
  ['make && make check > log', 'make && make check > log', true],
  ['${CLAUDE_SKILL_DIR}/run.sh:*', '"/my skills/a/run.sh" now', true],
  ['python {baseDir}/run.py *', 'python /my\\ skills/a/run.py', true],
  ['python run.py:*', 'python "/my skills/a/run.py"', true],
  ['"${CLAUDE_PLUGIN_ROOT}/bin/go":*', '/plugin/bin/go', true],
])('Bash(%s) and %s: %s', async (scope, command, allowed) => {
  const context = { skillDirectories: ['/my skills/a'], pluginRoots: ['/plugin'] };
  expect(await decide({ allow: [`Bash(${scope})`] }, command, context)).toMatchObject({ allowed });
});

test('rules share a line, and the reason names the command that none allows', async () => {
  const allow = ['Bash(git:*)', 'Bash(jq:*)'];
  expect((await decide({ allow }, 'git log | jq .')).reason).toBe('Allowed by Bash(git:*), Bash(jq:*).');
  expect((await decide({ allow }, 'git log | wc -l')).reason).toContain('the command `wc -l`');
});

test('a command is judged up to 128 KiB', async () => {
  const ofLength = (length) => decide({ allow: ['Bash(git:*)'] }, 'git '.padEnd(length, 'x'));
  expect((await ofLength(128 * 1024)).allowed).toBe(true);
  expect((await ofLength(128 * 1024 + 1)).reason).toContain('128 KiB');
});

describe('denying git push', () => {
  const rules = { allow: ['Bash'], deny: ['Bash(git push:*)'] };

  test.each([
    'ls && git push',
    'X=1 git push',
    '/usr/bin/git push',
    'env -i git push',
    'echo push | xargs git',
    'git $ACTION',
    'git pu"sh"',
    '$TOOL push',
    'bash -c "git push"',
    'echo $((x))',
  ])('denies %j', async (command) => {
    expect(await decide(rules, command)).toMatchObject({ allowed: false, deniedBy: 'deny' });
  });

  test.each(['git log $RANGE > out', 'echo git push', 'find . -name "*.ts"', '[[ -f a ]] && ls'])(
    'leaves %j',
    async (command) => {
      expect((await decide(rules, command)).allowed).toBe(true);
    },
  );
});

test('no line that Bash(echo:*) allows makes the real bash create a file', async () => {
  const cwd = createTree();
  const syntax = [
    ' ',
    '\n',
    ';',
    '&&',
    '|',
    '"',
    "'",
    '`',
    '\\',
    '#',
    '$',
    '$(',
    '(',
    ')',
    '{',
    '}',
    '${a:-',
    '>',
    '<<E\n',
    '\nE\n',
  ];
  const token = fc.constantFrom(
    ...syntax,
    'echo ',
    'touch x',
    ';touch x;',
    '$(touch x)',
    '`touch x`',
    "$'",
    '\\\n',
    '${a#',
    '[',
    ']',
  );
  await fc.assert(
    fc.asyncProperty(fc.array(token, { maxLength: 8 }), async (tokens) => {
      const command = `echo ${tokens.join('')}`;
      if (!(await decide({ allow: ['Bash(echo:*)'] }, command)).allowed) return;
      rmSync(join(cwd, 'x'), { force: true });
      spawnSync('bash', ['-c', command], { cwd });
      expect(existsSync(join(cwd, 'x'))).toBe(false);
    }),
  );
});

describe('what does nothing by itself needs no rule', () => {
  const judge = async (command, rules = { allow: ['Bash(git commit *)', 'Bash(git log *)'] }) => {
    const root = createTree({ 'work/src/': '', 'work/out': { link: '../other' }, 'other/': '', 'skill/': '' });
    const context = { workspace: join(root, 'work'), skillDirectories: [join(root, 'skill')] };
    return (await decide(rules, command.replace('ROOT', root), context)).allowed;
  };

  test.each([
    'git commit -m "$(cat <<\'EOF\'\nFix $(it)\nEOF\n)"',
    'cat <<EOF | git commit -F -\nFix\nEOF',
    'cd ROOT/work && git log',
    'cd ROOT/skill; git log',
    'cd -- ./src && git log',
    'git log &>/dev/null || true',
    'set -euo pipefail\ngit log || exit 1',
    'true',
  ])('allows %j', async (command) => {
    expect(await judge(command)).toBe(true);
  });

  test.each([
    'git commit -m "$(cat <<EOF\n$(touch x)\nEOF\n)"',
    'git commit -m "$(cat secret)"',
    'git commit -m "$(cat secret <<EOF\nEOF\n)"',
    'git commit -m "$(cat <<EOF <secret\nEOF\n)"',
    '{ cat 3<<EOF\nEOF\n} <secret',
    '{ cat <<EOF 0>&3\nEOF\n} 3<secret',
    'git commit -m "$(<secret)"',
    'cat <<EOF >x\nEOF',
    'cd .. && git log',
    'cd out && git log',
    'cd out/.. && git log',
    'cd src; cd ..; git log',
    'cd && git log',
    'cd - && git log',
    'cd ~ && git log',
    'cd "$X" && git log',
    'CDPATH=/ cd etc && git log',
    'true >x',
    'true $(touch x)',
    'set -a; git log',
  ])('denies %j', async (command) => {
    expect(await judge(command)).toBe(false);
  });

  test('unless no rule names the shell, or one denies it', async () => {
    expect(await judge('true', { allow: ['Read'] })).toBe(false);
    expect(await judge('cd src', { deny: ['Bash(cd:*)'] })).toBe(false);
  });
});
