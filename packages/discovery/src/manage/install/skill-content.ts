import { closeSync, constants, fstatSync, mkdirSync, openSync, readFileSync, type Stats, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type AiIgnorePolicy, SkillbeltError } from '@skillbelt/policy';
import { describeIgnored, IgnoreRules } from '@skillbelt/policy/internal/aiignore';
import { isSkillFileName } from '../../scan/skill-file.ts';
import { sha256 } from '../publication/sha256.ts';
import { shipsWhenUsed } from './allow-list.ts';
import { type LeftOutEntry, type ListedEntry, type ListingOptions, listEntries } from './list-entries.ts';

const MAX_TEXT_BYTES = 1024 * 1024;

/** One file of a skill. Its `path` is relative to the skill's folder, with `/` between the parts. */
export interface SkillFile {
  path: string;
  digest: string;
  executable: boolean;
}

/** What a skill's folder holds. */
export interface SkillContent {
  /** Covers the path, bytes and execute bit of each of `files`. */
  digest: string;
  /** The files that belong to the skill. */
  files: SkillFile[];
  /** The entries of the folder that are not copied, each with the reason. */
  leftOut: LeftOutEntry[];
}

interface ContentOptions {
  /** The paths that this policy ignores are left out, since the rule would not cover the copy. */
  policy?: AiIgnorePolicy | undefined;
  /** The copy must work alone: a link becomes its target, and the lack of anything that the skill needs is an error. */
  whole?: boolean;
  /** An empty folder to copy to. It receives exactly the bytes that the digest covers. */
  copyTo?: string;
}

/** Fingerprints the allowed files of a skill's real folder, and copies them on request. No link leads out of it. */
export function readSkillContent(folder: string, { policy, whole, copyTo }: ContentOptions = {}): SkillContent {
  const { entries, leftOut } = listSkillContent(folder, { policy, whole });
  const files: SkillFile[] = [];
  for (const { path, real, stats } of entries) {
    if (stats.isDirectory()) {
      if (copyTo) mkdirSync(join(copyTo, path));
      continue;
    }
    const bytes = readListedFile(real, stats);
    files.push({ path, digest: sha256(bytes), executable: (stats.mode & 0o100) !== 0 });
    if (copyTo)
      writeFileSync(join(copyTo, path), bytes, { mode: (stats.mode & 0o777) | 0o600, flag: 'wx', flush: true });
  }
  return { digest: sha256(JSON.stringify(files)), files, leftOut };
}

/** Lists the files and folders that a copy of a skill's real folder gets, and those that it does not. */
export function listSkillContent(
  folder: string,
  { policy, whole, skips }: ContentOptions & Pick<ListingOptions, 'skips'>,
): ReturnType<typeof listEntries> {
  const rules = policy && new IgnoreRules({ ...policy, roots: [folder] });
  const used = new Set<string>();
  const list = (): ReturnType<typeof listEntries> => listEntries(folder, { rules, followsLinks: whole, used, skips });
  let listing = list();
  const hidden = listing.leftOut.filter(({ path, reason }) => reason === 'hidden' && shipsWhenUsed(basename(path)));
  for (const { path } of mentioned(hidden, listing.entries)) used.add(basename(path));
  if (used.size > 0) listing = list();
  if (whole && rules) refuseIgnoredParts(folder, listing, rules);
  return listing;
}

/** Refuses a skill that would not work without a file that an ignore rule keeps back. */
function refuseIgnoredParts(
  folder: string,
  { entries, leftOut }: ReturnType<typeof listEntries>,
  rules: IgnoreRules,
): void {
  const ignored = leftOut.filter(({ reason }) => reason === 'ignored');
  // The last of these may hold Codex's switch.
  const isEssential = ({ path }: LeftOutEntry): boolean =>
    isSkillFileName(path) || /^agents(\/openai\.yaml)?$/.test(path);
  const needed = ignored.find(isEssential) ?? mentioned(ignored, entries)[0];
  if (!needed) return;
  const path = join(folder, needed.path);
  const rule = describeIgnored(path, rules.evaluate(path), rules.policy);
  throw new SkillbeltError('path-ignored', `The skill needs ${needed.path}, so a copy would be incomplete. ${rule}`);
}

/** The entries that the skill's own text or code names. Hidden files such as `.gitignore` name what is not needed. */
function mentioned(candidates: LeftOutEntry[], entries: ListedEntry[]): LeftOutEntry[] {
  if (candidates.length === 0) return [];
  const texts = entries
    .filter(({ path, stats }) => stats.isFile() && stats.size <= MAX_TEXT_BYTES && !basename(path).startsWith('.'))
    .map(({ real, stats }) => readListedFile(real, stats));
  return candidates.filter(({ path }) => {
    const name = basename(path);
    // A name without a dot may be an ordinary word, so it counts only as part of a path.
    const escaped = RegExp.escape(name);
    const mention = new RegExp(
      name.includes('.') ? `(?<![\\w.-])${escaped}(?![\\w-])` : `(?<![\\w.-])${escaped}/|/${escaped}(?![\\w-])`,
    );
    return texts.some((bytes) => bytes.includes(name) && mention.test(bytes.toString()));
  });
}

/** Reads the file that was listed, and nothing that has taken its place since. */
export function readListedFile(path: string, listed: Stats): Buffer {
  const file = openSync(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
  try {
    const { ino, size } = fstatSync(file);
    if (ino === listed.ino && size === listed.size) return readFileSync(file);
    throw new SkillbeltError('source-changed', `${path} changed while it was being read. Try again.`);
  } finally {
    closeSync(file);
  }
}
