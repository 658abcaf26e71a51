import { join } from 'node:path';
import { SkillbeltError } from '@skillbelt/policy';
import { checkOptions } from '@skillbelt/policy/internal/errors';
import { isFolder, realPath } from '@skillbelt/policy/internal/paths';
import { refuseOverlap } from '../install/install-skill-bundle.ts';
import type { PackageReview } from '../review/review-fact.ts';
import { secretFiles } from '../review/secret-files.ts';
import { cacheContent } from './content-cache.ts';
import { checkAgents, missingLinks } from './lock/agent-links.ts';
import { installedContent } from './lock/installed-content.ts';
import { folderName, type LockEntry, type LockFile, lockFiles } from './lock/lock-file.ts';
import { sourceOf } from './lock/locked-source.ts';
import { type AppliedChange, changeLocked, type LockChange, settledEntries } from './lock/transaction.ts';
import type { Selection } from './offers/choose-offers.ts';
import { problemOf, refusalOf } from './offers/offer.ts';
import { checkWhole, type PackageContent } from './offers/package-content.ts';
import { FETCH_RULES, type OptionRules, rule } from './option-rules.ts';
import { readSelection, SELECTION_RULES, type SourceRemarks } from './read-selection.ts';
import type { FetchOptions } from './source/fetch-context.ts';
import { Sources } from './source/sources.ts';
import type { PackageKind, SkippedEntry } from './tree/list-files.ts';

/** What to add, and how. */
export interface AddSkillsOptions extends FetchOptions, Selection {
  /** Tools, such as `claude-code`, whose own folder gets a link to each skill. None by default. */
  agents?: readonly string[] | undefined;
  /** Also replace a folder that was edited, or that came from elsewhere. Edits are kept as a backup. False by default. */
  force?: boolean | undefined;
  /** Sees the review before anything is written, and returns false to add nothing. By default nothing is asked. */
  confirm?: ((reviews: PackageReview[]) => boolean | Promise<boolean>) | undefined;
}

/** A skill or plugin that is now installed and locked. */
export interface AddedPackage extends AppliedChange {
  /** Whether it is a skill or a plugin. */
  kind: PackageKind;
  /** The hash of its files, as `skills-lock.json` records it. */
  computedHash: string;
  /** The commit that is pinned. Absent if the source is not a git repository. */
  commit?: string | undefined;
  /** The paths of the copied files, relative to `directory`. */
  files: string[];
  /** Those of `files` that look like secrets. */
  secrets: string[];
  /** The entries of the source that were not copied, each with the reason. */
  skipped: SkippedEntry[];
}

/** What `addSkills` did. `added` is empty if the user chose nothing, or declined. */
export interface AddSkillsResult extends SourceRemarks {
  /** The skills and plugins that are now installed and locked. */
  added: AddedPackage[];
}

const RULES: OptionRules<AddSkillsOptions> = {
  ...FETCH_RULES,
  ...SELECTION_RULES,
  agents: rule.names,
  force: rule.flag,
  confirm: rule.callback,
};

export async function addSkills(source: string, options: AddSkillsOptions = {}): Promise<AddSkillsResult> {
  checkOptions('addSkills', options, RULES);
  checkAgents(options.agents ?? []);
  const sources = new Sources(options);
  const locks = lockFiles(sources.context.workspace);
  for (const lock of locks) await settledEntries(lock);
  const { contents, ...remarks } = await readSelection(source, options, sources);
  const groups = locks
    .map((lock) => ({ lock, own: contents.filter(({ kind }) => kind === lock.kind) }))
    .filter(({ own }) => own.length > 0);

  // A refusal comes before the question, and before anything is written.
  for (const { lock, own } of groups) {
    for (const content of own) checkAddable(content, lock, options);
    planChanges(own, lock.read(), lock.root, options);
  }
  if (contents.length > 0 && options.confirm) {
    const { reviewPackage } = await import('../review/review-package.ts');
    if (!(await options.confirm(contents.map(reviewPackage)))) return { added: [], ...remarks };
  }

  for (const { entry, files } of contents) if (!entry.commit) await cacheContent(entry, files, sources.context);
  const added: AddedPackage[] = [];
  for (const { lock, own } of groups) {
    const applied = await changeLocked(lock, (entries, root) => planChanges(own, entries, root, options));
    for (const [index, { kind, entry, files, skipped }] of own.entries()) {
      const [{ computedHash, commit }, paths] = [entry, files.map(({ path }) => path)];
      const change = applied[index] as AppliedChange;
      added.push({ kind, ...change, computedHash, commit, files: paths, secrets: secretFiles(files), skipped });
    }
  }
  return { added, ...remarks };
}

function checkAddable(content: PackageContent, { root, workspace }: LockFile, { agents }: AddSkillsOptions): void {
  const { kind, name, entry, folder } = content;
  const directory = join(root, folderName(name));
  try {
    checkWhole(content);
    if (kind === 'skill') missingLinks(workspace, directory, agents);
    const { type, location } = sourceOf(entry, workspace);
    if (type === 'local' && isFolder(location)) refuseOverlap(realPath(join(location, folder)), directory);
  } catch (error) {
    throw refusalOf(problemOf(name, error));
  }
}

/** One change for each content, in order. Throws if one would replace something that is not an earlier copy of it. */
function planChanges(
  contents: PackageContent[],
  entries: ReadonlyMap<string, LockEntry>,
  root: string,
  { agents = [], force }: AddSkillsOptions,
): LockChange[] {
  const owners = new Map(entries.keys().map((name) => [folderName(name), name]));
  return contents.map(({ kind, name, entry, files }) => {
    const directory = join(root, folderName(name));
    const owner = owners.getOrInsert(folderName(name), name);
    if (owner !== name) {
      throw new SkillbeltError('skill-exists', `"${name}" needs the folder of "${owner}". Remove that one first.`);
    }
    const locked = entries.get(name);
    const isPresent = installedContent(directory, kind, entry.computedHash).status === 'unchanged';
    if (!isPresent && !force) refuseReplacing(directory, kind, locked, entry);
    const linked = kind === 'skill' ? [...new Set([...(locked?.agents ?? []), ...agents])].sort() : [];
    const wanted = { ...entry, ...(linked.length > 0 && { agents: linked }) };
    return { name, entry: wanted, files: isPresent ? undefined : files };
  });
}

function refuseReplacing(directory: string, kind: PackageKind, locked: LockEntry | undefined, entry: LockEntry): void {
  const refuse = (code: string, fact: string): never => {
    throw new SkillbeltError(code, `${directory} ${fact}. To replace it, give force or --force.`);
  };
  if (locked && locked.source !== entry.source) refuse('skill-exists', `comes from ${locked.source}`);
  if (installedContent(directory, kind, locked?.computedHash).status !== 'changed') return;
  if (locked) refuse('skill-changed', 'has local edits');
  refuse('skill-exists', 'already exists, and is not in the lock file');
}
