import { SkillbeltError } from '@skillbelt/policy';
import { checkOptions } from '@skillbelt/policy/internal/errors';
import { didYouMean } from '../install/skills-root.ts';
import type { ReviewFact } from '../review/review-fact.ts';
import { reviewPackage } from '../review/review-package.ts';
import { compareFiles, type FileChange } from './compare-files.ts';
import { cacheContent } from './content-cache.ts';
import { changeLocked, type LockChange } from './lock/transaction.ts';
import { contentOf, isCalled, type LockedPackage, lockedPackages, requireLockFile } from './locked-packages.ts';
import { type PackageProblem, problemOf } from './offers/offer.ts';
import { checkWhole, type PackageContent } from './offers/package-content.ts';
import { FETCH_RULES, type OptionRules, rule } from './option-rules.ts';
import { fetchPinned, readCachedCommits, readLatest } from './pinned-content.ts';
import type { FetchOptions } from './source/fetch-context.ts';
import { Sources } from './source/sources.ts';
import type { PackageKind } from './tree/list-files.ts';
import type { LoadedFile } from './tree/source-tree.ts';

/** What to update, and how. */
export interface UpdateSkillsOptions extends FetchOptions {
  /** Every locked skill and plugin by default. */
  names?: readonly string[] | undefined;
  /** Only report the updates. False by default. */
  check?: boolean | undefined;
  /** Also update a folder that was edited, and keep that folder as a backup. False by default. */
  force?: boolean | undefined;
  /** Sees the updates before anything is written, and returns false to apply none. By default nothing is asked. */
  confirm?: ((updates: PackageUpdate[]) => boolean | Promise<boolean>) | undefined;
}

/** How the source of a skill or plugin differs from what is pinned. */
export interface PackageUpdate {
  /** Whether it is a skill or a plugin. */
  kind: PackageKind;
  /** The name of the skill or plugin. */
  name: string;
  /** The pinned commit, or the pinned hash where there is no commit. */
  from: string;
  /** The source's present commit, or its hash where there is no commit. */
  to: string;
  /** The facts of its review that the pinned content does not have: tools, scripts, hosts and so on. */
  newRequests: ReviewFact[];
  /** The files that differ between the pinned content and the source. */
  changes: FileChange[];
  /** The installed folder has local edits, so only `force` applies the update. */
  edited: boolean;
  /** Whether the update was installed. */
  applied: boolean;
  /** Where the replaced folder is kept. */
  backup?: string | undefined;
}

/** What `updateSkills` found and did. */
export interface UpdateSkillsResult {
  /** The skills and plugins whose source has changed. */
  updates: PackageUpdate[];
  /** The names whose source has not changed. */
  current: string[];
  /** Those that could not be checked or updated, each with the reason. */
  failed: PackageProblem[];
}

interface Candidate {
  locked: LockedPackage;
  content: PackageContent;
}

const RULES: OptionRules<UpdateSkillsOptions> = {
  ...FETCH_RULES,
  names: rule.names,
  check: rule.flag,
  force: rule.flag,
  confirm: rule.callback,
};

export async function updateSkills(options: UpdateSkillsOptions = {}): Promise<UpdateSkillsResult> {
  checkOptions('updateSkills', options, RULES);
  const sources = new Sources(options);
  const packages = await namedPackages(sources.context.workspace, options.names);
  const { contents, problems: failed } = await readLatest(packages, sources);
  const candidates = packages.flatMap((locked): Candidate[] => {
    const content = contents.get(locked);
    try {
      if (content && content.entry.computedHash !== locked.entry.computedHash) checkWhole(content);
      return content ? [{ locked, content }] : [];
    } catch (error) {
      failed.push(problemOf(locked.name, error));
      return [];
    }
  });
  const { same = [], changed = [] } = Object.groupBy(candidates, ({ locked, content }) =>
    content.entry.computedHash === locked.entry.computedHash ? 'same' : 'changed',
  );
  const updates = await describeUpdates(changed, sources);
  const result = { updates: [...updates.values()], current: same.map(({ locked }) => locked.name), failed };
  const applicable = result.updates.some(({ edited }) => !edited || options.force);
  if (options.check || (applicable && options.confirm && !(await options.confirm(result.updates)))) return result;

  for (const { entry, files } of changed.map(({ content }) => content)) {
    if (!entry.commit) await cacheContent(entry, files, sources.context);
  }
  await applyUpdates([...changed, ...(await lackingCommit(same, sources))], updates, options.force ?? false);
  return result;
}

async function namedPackages(workspace: string, names: readonly string[] | undefined): Promise<LockedPackage[]> {
  const packages = await lockedPackages(workspace);
  requireLockFile(workspace);
  const unknown = names?.find((name) => !packages.some((locked) => isCalled(locked, name)));
  if (unknown === undefined) return packages.filter((locked) => names?.some((name) => isCalled(locked, name)) ?? true);
  const known = packages.map(({ name }) => name);
  throw new SkillbeltError('skill-not-found', `"${unknown}" is not in the lock file.${didYouMean(unknown, known)}`);
}

/** Compares with the pinned content, so that a local edit cannot hide a new request. */
async function describeUpdates(changed: Candidate[], sources: Sources): Promise<Map<Candidate, PackageUpdate>> {
  const installed = new Map(changed.map(({ locked }) => [locked, contentOf(locked)]));
  const absent = changed.map(({ locked }) => locked).filter((locked) => installed.get(locked)?.status !== 'unchanged');
  const { found } = await fetchPinned(absent, sources);
  return new Map(
    changed.map((candidate) => {
      const { locked, content } = candidate;
      const { status, files = [] } = installed.get(locked) ?? {};
      const pinned = status === 'unchanged' ? files : found.get(locked);
      const update: PackageUpdate = {
        kind: locked.kind,
        name: locked.name,
        from: locked.entry.commit ?? locked.entry.computedHash,
        to: content.entry.commit ?? content.entry.computedHash,
        newRequests: newRequests(pinned ?? [], content),
        changes: compareFiles(pinned ?? files, content.files),
        edited: status === 'changed',
        applied: false,
      };
      return [candidate, update];
    }),
  );
}

function newRequests(pinned: LoadedFile[], content: PackageContent): ReviewFact[] {
  const key = ({ kind, value, path }: ReviewFact): string => [kind, value, kind === 'binary' ? path : ''].join('\0');
  const known = new Set(reviewPackage({ ...content, files: pinned }).facts.map(key));
  return reviewPackage(content).facts.filter((fact) => !known.has(key(fact)));
}

/** Those whose content is current, but whose entry has no commit, or one with other content, as `skills` leaves it. */
async function lackingCommit(same: Candidate[], sources: Sources): Promise<Candidate[]> {
  const moved = same.filter(({ locked, content }) => content.entry.commit !== locked.entry.commit);
  const pins = moved.map(({ locked }) => locked);
  const atCommit = await readCachedCommits(pins, sources);
  return moved.filter(({ locked }) => {
    const pinned = atCommit.get(locked);
    return !locked.entry.commit || (pinned && pinned.entry.computedHash !== locked.entry.computedHash);
  });
}

async function applyUpdates(
  candidates: Candidate[],
  updates: Map<Candidate, PackageUpdate>,
  force: boolean,
): Promise<void> {
  for (const [lock, group] of Map.groupBy(candidates, ({ locked }) => locked.lock)) {
    const applied = await changeLocked(lock, (entries) =>
      group.flatMap((candidate): LockChange[] => {
        const { locked, content } = candidate;
        const [entry, update] = [entries.get(locked.name), updates.get(candidate)];
        if (entry?.computedHash !== locked.entry.computedHash) return [];
        // The user may have edited the folder while the question was open.
        if (update) update.edited = contentOf(locked).status === 'changed';
        if (update?.edited && !force) return [];
        return [
          {
            name: locked.name,
            entry: { ...entry, commit: undefined, ...content.entry },
            files: update && content.files,
          },
        ];
      }),
    );
    const byName = new Map(applied.map((change) => [change.name, change]));
    for (const candidate of group) {
      const [update, change] = [updates.get(candidate), byName.get(candidate.locked.name)];
      if (update && change) Object.assign(update, { applied: true, backup: change.backup });
    }
  }
}
