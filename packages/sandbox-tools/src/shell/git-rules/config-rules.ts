import { execFile } from 'node:child_process';
import { dirname, resolve } from 'node:path';
import { promisify } from 'node:util';
import { REDACTED } from '@skillbelt/policy/internal/aiignore';
import { realPathOrSpelling } from '@skillbelt/policy/internal/paths';
import { findProgram } from '../host-programs.ts';
import { isCovered } from '../path-sets.ts';

type Setting = { key: string; value: string };

/** The settings that start no program and name no file to read. Git has too many that do to list those. */
const HARMLESS = new RegExp(
  `^(?:${[
    'branch\\..+\\.(?:remote|pushremote|merge|rebase|description)',
    'branch\\.autosetup(?:merge|rebase)',
    'remote\\..+\\.(?:url|pushurl|fetch|push|tagopt|prune|promisor|partialclonefilter|followremotehead)',
    'remote\\.pushdefault',
    'submodule\\..+\\.(?:url|branch)|submodule\\.(?:.+\\.)?active',
    'user\\.(?:name|email)',
    'core\\.(?:repositoryformatversion|filemode|bare|logallrefupdates|ignorecase|precomposeunicode|symlinks)',
    'core\\.(?:autocrlf|eol|safecrlf|quotepath|sparsecheckout|sparsecheckoutcone)',
    'extensions\\.(?:objectformat|refstorage|worktreeconfig|relativeworktrees)',
    'index\\.sparse|init\\.defaultbranch|fetch\\.prune|rerere\\.(?:enabled|autoupdate)',
    'pull\\.(?:rebase|ff)|push\\.(?:default|autosetupremote|followtags)|merge\\.(?:ff|conflictstyle)',
    'rebase\\.auto(?:stash|squash)|(?:commit|tag)\\.gpgsign|gc\\.auto|maintenance\\.auto|(?:advice|color)\\..+',
  ].join('|')})$`,
);
/** An address that names a helper program, or that would pass for an option. */
const RUNS_HELPER = /^[\w+.-]*::|^-|^(?!https?:|ssh:|git:|file:)[\w+.-]+:\/\//i;

/** The first setting by which `after` differs from `before`, and that a command may not change. `path` is the file's. */
export async function forbiddenChange(
  path: string,
  before: string,
  after: string,
  roots: readonly string[],
): Promise<string | undefined> {
  const [old = [], next] = await Promise.all([parse(before, roots), parse(after, roots)]);
  if (!next) return 'a line that git cannot read';
  const lines = (settings: Setting[]): string[] => settings.map(({ key, value }) => `${key}\n${value}`);
  const [was, is] = [old, next].map((settings) =>
    lines(settings.filter((setting) => !isHarmless(setting, path, roots))),
  );
  // Deleting or renaming a branch or a remote takes along what other programs have noted in its section.
  const isNote = (line: string): boolean => /^(?:branch|remote)\./.test(line);
  const withoutSection = (line: string): string => line.replace(/^branch\.[^\n]+\./, 'branch.');
  const added = is?.find((line) => isNote(line) && !was?.map(withoutSection).includes(withoutSection(line)));
  // The order counts, since the last of two values wins.
  const [kept = [], now = []] = [was, is].map((each) => each?.filter((line) => !isNote(line)));
  const changed = now.find((line, index) => line !== kept[index]) ?? kept[now.length];
  return (added ?? changed)?.split('\n', 1)[0];
}

/** A configuration with only its harmless settings. */
export async function harmlessPart(path: string, text: string, roots: readonly string[]): Promise<string> {
  const quoted = (value: string): string => `"${value.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"`;
  const settings = ((await parse(text, roots)) ?? []).filter((setting) => isHarmless(setting, path, roots));
  const sections = settings.map(({ key, value }) => {
    const [, section, subsection, name] = /^([^.]+)\.(?:(.*)\.)?([^.]+)$/.exec(key) ?? [];
    return `[${section}${subsection === undefined ? '' : ` ${quoted(subsection)}`}]\n\t${name} = ${quoted(value)}\n`;
  });
  return sections.join('');
}

function isHarmless({ key, value }: Setting, path: string, roots: readonly string[]): boolean {
  // A submodule's git folder names its work tree.
  if (key === 'core.worktree') {
    return path.includes('/modules/') && isCovered(realPathOrSpelling(resolve(dirname(path), value)), new Set(roots));
  }
  const isAddress = /(?:url|remote|pushdefault)$/.test(key);
  return HARMLESS.test(key) && (isAddress ? !RUNS_HELPER.test(value) : !value.includes(REDACTED));
}

/** The settings as git itself reads them, or nothing if it cannot. It is given only the text, and includes no file. */
async function parse(text: string, untrusted: readonly string[]): Promise<Setting[] | undefined> {
  const git = findProgram('git', untrusted);
  if (!git || text === '') return git ? [] : undefined;
  const listing = promisify(execFile)(git, ['config', '--file', '-', '--no-includes', '--list', '-z'], {
    cwd: '/',
    env: {},
  });
  listing.child.stdin?.on('error', () => listing.child.kill()).end(text);
  const output = await listing.then(
    ({ stdout }) => stdout,
    () => undefined,
  );
  return output
    ?.split('\0')
    .slice(0, -1)
    .map((entry) => {
      const [, key = '', value = 'true'] = /^([^\n]*)(?:\n(.*))?$/s.exec(entry) ?? [];
      return { key, value };
    });
}
