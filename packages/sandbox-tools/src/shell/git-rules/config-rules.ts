import { execFile } from 'node:child_process';
import { dirname, resolve } from 'node:path';
import { isDeepStrictEqual, promisify } from 'node:util';
import { REDACTED } from '@skillbelt/policy/internal/aiignore';
import { realPathIfPossible } from '@skillbelt/policy/internal/paths';
import { findProgram } from '../host-programs.ts';
import { isCovered } from '../path-sets.ts';

type Setting = { key: string; value: string };

/** The settings that start no program and name no file to read. They are listed, because git has too many of the other kind. */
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

/** Compares two texts of the configuration file at `path`, and returns the first changed key that a command may not change. */
export async function forbiddenChange(
  path: string,
  before: string,
  after: string,
  roots: readonly string[],
): Promise<string | undefined> {
  const [oldSettings = [], newSettings] = await Promise.all([parse(before, roots), parse(after, roots)]);
  if (!newSettings) return 'a line that git cannot read';
  const was = oldSettings.filter((setting) => !isHarmless(setting, path, roots));
  const now = newSettings.filter((setting) => !isHarmless(setting, path, roots));

  // Other programs keep keys in the section of a branch or a remote. Git removes or moves them along with it, so they may
  // disappear or change their branch, but none may be added.
  const isInMovableSection = ({ key }: Setting): boolean => /^(?:branch|remote)\./.test(key);
  const inAnyBranch = ({ key, value }: Setting): string => `${key.replace(/^branch\..+\./, 'branch.')}\n${value}`;
  const known = new Set(was.map(inAnyBranch));
  const added = now.find((setting) => isInMovableSection(setting) && !known.has(inAnyBranch(setting)));

  // All other settings must stay, and in their order, since the last of two values wins.
  const fixed = was.filter((setting) => !isInMovableSection(setting));
  const kept = now.filter((setting) => !isInMovableSection(setting));
  const changed = kept.find((setting, index) => !isDeepStrictEqual(setting, fixed[index])) ?? fixed[kept.length];
  return (added ?? changed)?.key;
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
    return path.includes('/modules/') && isCovered(realPathIfPossible(resolve(dirname(path), value)), new Set(roots));
  }
  const isAddress = /(?:url|remote|pushdefault)$/.test(key);
  return HARMLESS.test(key) && (isAddress ? !RUNS_HELPER.test(value) : !value.includes(REDACTED));
}

/** Has git itself parse a configuration, without following includes. It returns `undefined` if git cannot. */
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
