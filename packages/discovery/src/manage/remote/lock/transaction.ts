import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { lstatIfExists } from '@skillbelt/policy/internal/paths';
import * as z from 'zod/mini';
import { OWN_PREFIX, PREVIOUS, STAGING } from '../../../scan/own-names.ts';
import { parseJsonObject } from '../../../scan/parse-json-object.ts';
import { readTextFile } from '../../../scan/read-text-file.ts';
import { changeSkillsRoot, isUnchangedInstall } from '../../install/skills-root.ts';
import { isAbandoned } from '../../publication/owner.ts';
import { discardFolder, publishFolder, unfinishedIn, withStaging } from '../../publication/publish-folder.ts';
import type { LoadedFile } from '../tree/source-tree.ts';
import { writeFiles } from '../tree/write-files.ts';
import { agentFoldersIn, createLink, missingLinks, removeLinks } from './agent-links.ts';
import { installedContent } from './installed-content.ts';
import { entrySchema, folderName, type LockEntry, type LockFile, MAX_LOCK_BYTES } from './lock-file.ts';

// No rename changes both a folder and the lock file. So a change first writes the entries that it intends to a journal,
// then swaps the folders one by one, and then writes the lock file. After a kill, the next command takes from the
// journal each entry whose folder did change.

const JOURNAL = `${OWN_PREFIX}pending.json`;
const journalSchema = z.object({
  version: z.literal(1),
  changes: z.array(z.object({ name: z.string(), entry: z.optional(entrySchema) })),
});

/** What is to become of one locked name. With no `entry` it is removed, and with no `files` its folder stays. */
export interface LockChange {
  name: string;
  entry?: LockEntry | undefined;
  files?: readonly LoadedFile[] | undefined;
}

/** What a change left on disk. */
export interface AppliedChange {
  /** The name of the skill or plugin. */
  name: string;
  /** The folder in which it is installed. */
  directory: string;
  /** Where the replaced folder is kept, because it may hold somebody's work. */
  backup?: string;
}

/** Makes the changes that `decide` returns. It sees the entries as they are, while no other process can change them. */
export function changeLocked(
  lock: LockFile,
  decide: (entries: ReadonlyMap<string, LockEntry>, root: string) => LockChange[],
): Promise<AppliedChange[]> {
  const { root, workspace, kind } = lock;
  let replaceable: Map<string, LockEntry> | undefined;
  const isExpendable = (previous: string): boolean => {
    replaceable ??= new Map([...lock.read()].map(([name, entry]) => [PREVIOUS + folderName(name), entry]));
    const entry = replaceable.get(basename(previous));
    return entry ? installedContent(previous, kind, entry.computedHash).expendable : isUnchangedInstall(previous);
  };
  const work = (): AppliedChange[] => {
    replayJournal(lock);
    replaceable = undefined;
    const changes = decide(lock.read(), root);
    if (changes.length === 0) return [];
    for (const { name, entry } of changes) missingLinks(workspace, join(root, folderName(name)), entry?.agents);
    const intended = changes.map(({ name, entry }) => ({ name, entry }));
    writeFileSync(join(root, JOURNAL), JSON.stringify({ version: 1, changes: intended }), { flag: 'wx' });
    try {
      const applied = changes.map((change) => swapFolder(root, change, isExpendable));
      finish(lock, changes);
      return applied;
    } catch (error) {
      replayJournal(lock);
      throw error;
    }
  };
  return changeSkillsRoot(root, work, isExpendable);
}

/** The entries of a lock file, after bringing it into step with a change that was cut short. */
export async function settledEntries(lock: LockFile): Promise<Map<string, LockEntry>> {
  const hasJournal = lstatIfExists(join(lock.workspace, lock.folder, JOURNAL)) !== undefined;
  if (hasJournal || (lock.exists && unfinishedIn(lock.root).length > 0)) await changeLocked(lock, () => []);
  return lock.read();
}

function swapFolder(
  root: string,
  { name, entry, files }: LockChange,
  isExpendable: (previous: string) => boolean,
): AppliedChange {
  const directory = join(root, folderName(name));
  if (!entry && lstatIfExists(directory)) discardFolder(directory);
  const backup =
    files &&
    withStaging(directory, (staging) => {
      writeFiles(staging, files);
      return publishFolder(staging, directory, isExpendable);
    });
  return { name, directory, ...(backup && { backup }) };
}

/** Brings the lock file and the links into step with folders that have changed, and closes the journal. */
function finish(lock: LockFile, changes: readonly LockChange[]): void {
  const { root, workspace, kind } = lock;
  const entries = lock.read();
  const before = JSON.stringify([...entries]);
  const agentFolders = kind === 'skill' ? agentFoldersIn(workspace) : [];
  for (const { name, entry } of changes) {
    const directory = join(root, folderName(name));
    if (entry) {
      entries.set(name, entry);
      for (const link of missingLinks(workspace, directory, entry.agents)) createLink(link, directory);
    } else {
      entries.delete(name);
      removeLinks(agentFolders, directory);
    }
  }
  if (JSON.stringify([...entries]) !== before) lock.write(entries);
  rmSync(join(root, JOURNAL));
}

function replayJournal(lock: LockFile): void {
  const { root, workspace, kind } = lock;
  if (!lstatIfExists(join(root, JOURNAL))) return;
  // The lock file is written under another name first.
  for (const path of readdirSync(workspace).map((name) => join(workspace, name))) {
    if (basename(path).startsWith(STAGING) && isAbandoned(path)) rmSync(path, { recursive: true, force: true });
  }
  const happened = ({ name, entry }: LockChange): boolean =>
    installedContent(join(root, folderName(name)), kind, entry?.computedHash).status ===
    (entry ? 'unchanged' : 'missing');
  finish(lock, readJournal(join(root, JOURNAL)).filter(happened));
}

/** A journal that was cut short was written before any folder changed, and so says nothing. */
function readJournal(path: string): LockChange[] {
  const journal = parseJsonObject(readTextFile(path, MAX_LOCK_BYTES));
  return z.safeParse(journalSchema, journal).success ? (journal?.changes as LockChange[]) : [];
}
