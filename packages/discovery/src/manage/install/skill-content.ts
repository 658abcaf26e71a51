import {
  closeSync,
  constants,
  fstatSync,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  type Stats,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { type AiIgnorePolicy, evaluateAiIgnorePath, SkillbeltError } from '@skillbelt/policy';
import { RECORD_FILE } from '../../scan/own-names.ts';
import { sha256 } from '../publication/sha256.ts';
import { type LeftOutReason, reasonToLeaveOut } from './allow-list.ts';

const MAX_ENTRIES = 10_000;
const MAX_BYTES = 256 * 1024 * 1024;
const MAX_DEPTH = 32;

/** One file of a skill. Its `path` is relative to the skill's folder, with `/` between the parts. */
export interface SkillFile {
  path: string;
  digest: string;
  executable: boolean;
}

/** An entry of a skill's folder that is not copied. */
export interface LeftOutEntry {
  path: string;
  reason: LeftOutReason;
}

/** What a skill's folder holds. */
export interface SkillContent {
  /** Covers the path, bytes and execute bit of each of `files`. */
  digest: string;
  files: SkillFile[];
  leftOut: LeftOutEntry[];
}

interface ContentOptions {
  /** What it ignores is left out, since a copy would escape the rule. */
  policy?: AiIgnorePolicy | undefined;
  /** An empty folder that receives the very bytes that the digest covers. */
  copyTo?: string;
}

/** Fingerprints the allowed files of a skill's folder, and copies them on request. It follows no link. */
export function readSkillContent(folder: string, { policy, copyTo }: ContentOptions = {}): SkillContent {
  const { entries, leftOut } = listEntries(folder, policy);
  const files: SkillFile[] = [];
  for (const { path, stats } of entries) {
    if (stats.isDirectory()) {
      if (copyTo) mkdirSync(join(copyTo, path));
      continue;
    }
    const bytes = readListedFile(join(folder, path), stats);
    files.push({ path, digest: sha256(bytes), executable: (stats.mode & 0o100) !== 0 });
    if (copyTo)
      writeFileSync(join(copyTo, path), bytes, { mode: (stats.mode & 0o777) | 0o600, flag: 'wx', flush: true });
  }
  return { digest: sha256(JSON.stringify(files)), files, leftOut };
}

/** Lists everything before any file is read, so that a folder past a limit is refused at once. */
function listEntries(
  folder: string,
  policy?: AiIgnorePolicy,
): { entries: { path: string; stats: Stats }[]; leftOut: LeftOutEntry[] } {
  const entries: { path: string; stats: Stats }[] = [];
  const leftOut: LeftOutEntry[] = [];
  let bytes = 0;

  function refuse(excess: string): never {
    throw new SkillbeltError('bundle-too-large', `${folder} holds ${excess}, which is too much for one skill.`);
  }

  function visit(prefix: string, depth: number): void {
    if (depth > MAX_DEPTH) refuse(`folders more than ${MAX_DEPTH} deep`);
    for (const name of readdirSync(join(folder, prefix)).sort()) {
      const path = prefix + name;
      if (path === RECORD_FILE) continue;
      if (entries.length + leftOut.length === MAX_ENTRIES) refuse('more than 10,000 files and folders');
      const stats = lstatSync(join(folder, path));
      const ignored = policy && evaluateAiIgnorePath(policy, join(folder, path)).ignored;
      const reason = reasonToLeaveOut(name, stats) ?? (ignored ? 'ignored' : undefined);
      if (reason) {
        leftOut.push({ path, reason });
        continue;
      }
      entries.push({ path, stats });
      if (stats.isDirectory()) visit(`${path}/`, depth + 1);
      else bytes += stats.size;
      if (bytes > MAX_BYTES) refuse('more than 256 MiB');
    }
  }

  visit('', 0);
  return { entries, leftOut };
}

/** Reads the file that was listed, and nothing that has taken its place since. */
function readListedFile(path: string, listed: Stats): Buffer {
  const file = openSync(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
  try {
    const { ino, size } = fstatSync(file);
    if (ino === listed.ino && size === listed.size) return readFileSync(file);
    throw new SkillbeltError('source-changed', `${path} changed while it was being read. Try again.`);
  } finally {
    closeSync(file);
  }
}
