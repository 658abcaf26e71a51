import { basename } from 'node:path';
import { errorCode, errorMessage } from '@skillbelt/policy/internal/errors';
import { hasRecord, type InstallRecord, readRecord } from './record.ts';
import { readSkillContent, type SkillContent } from './skill-content.ts';

/** One difference from what was installed. `mode` is a change of the execute bit alone. */
export interface InstallChange {
  /** The file's path, relative to the skill's folder. */
  path: string;
  /** How the file differs. */
  change: 'added' | 'modified' | 'deleted' | 'mode';
}

/** How a skill's folder compares with its install record, or with its entry in the lock file. */
export interface InstallState {
  /** The skill's name. */
  name: string;
  /** The folder in which the skill is installed. */
  directory: string;
  /**
   * `missing`: it is in the lock file, but not on disk. `unrecorded`: it has neither a lock entry nor an install record.
   * `unverifiable`: its record or its files cannot be read.
   */
  status: 'unchanged' | 'changed' | 'missing' | 'unrecorded' | 'unverifiable';
  /** The files that differ from what was installed. */
  changes: InstallChange[];
  /** Where the skill was installed from. */
  source?: string;
  /** The digest at installation. */
  digest?: string;
  /** Why it is unverifiable. */
  problem?: { code: string; message: string };
}

/** Compares a folder with the record in it. */
export function inspectInstall(directory: string, name = basename(directory)): InstallState {
  const unrecorded: InstallState = { name, directory, status: 'unrecorded', changes: [] };
  try {
    const record = hasRecord(directory) ? readRecord(directory) : undefined;
    // A folder that the user copied or renamed brings the record along, but is theirs.
    if (record?.name.normalize() !== name.normalize()) return unrecorded;
    const changes = changesSince(record, readSkillContent(directory));
    const status = changes.length > 0 ? 'changed' : 'unchanged';
    return { name, directory, status, changes, source: record.source, digest: record.digest };
  } catch (error) {
    const code = errorCode(error);
    if (code === undefined) throw error;
    return { ...unrecorded, status: 'unverifiable', problem: { code, message: errorMessage(error) } };
  }
}

function changesSince(record: InstallRecord, { files, leftOut }: SkillContent): InstallChange[] {
  const installed = new Map(record.files.map((file) => [file.path, file]));
  const changes: InstallChange[] = [];
  for (const { path, digest, executable } of files) {
    const before = installed.get(path);
    installed.delete(path);
    if (!before) changes.push({ path, change: 'added' });
    else if (before.digest !== digest) changes.push({ path, change: 'modified' });
    // Windows has no execute bit, and a record travels there with its repository.
    else if (before.executable !== executable && process.platform !== 'win32') changes.push({ path, change: 'mode' });
  }
  for (const { path, reason } of leftOut) {
    if (reason !== 'generated') changes.push({ path, change: installed.delete(path) ? 'modified' : 'added' });
  }
  for (const path of installed.keys()) changes.push({ path, change: 'deleted' });
  return changes.sort((a, b) => (a.path < b.path ? -1 : 1));
}
