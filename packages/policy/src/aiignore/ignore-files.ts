import { readdirSync, type Stats, statSync } from 'node:fs';
import { sep } from 'node:path';
import { errorCode, errorMessage } from '../errors/errors.ts';
import { BoundedCache } from '../limits/bounded-cache.ts';
import { readBounded } from '../limits/read-bounded.ts';
import { changeStamp, keepsChangeTimes } from '../paths/change-stamp.ts';
import { lstatIfExists } from '../paths/containment.ts';

export const AI_IGNORE_FILE = '.aiignore';

/** The files in the syntax of `.gitignore` that keep paths from agents. */
export const IGNORE_FILE_NAMES: readonly string[] = [
  AI_IGNORE_FILE,
  '.cursorignore',
  '.geminiignore',
  '.aiexclude',
  '.aiderignore',
  '.clineignore',
  '.rooignore',
  '.codeiumignore',
];

const CLAUDE_FOLDER = '.claude';
const CLAUDE_SETTINGS = ['settings.json', 'settings.local.json'].map((name) => CLAUDE_FOLDER + sep + name);

/** Every file that holds rules for a folder, relative to that folder. */
export const RULE_FILES: readonly string[] = [...IGNORE_FILE_NAMES, ...CLAUDE_SETTINGS];

/** A folder can have rules of its own only if its listing includes one of these names. */
export const RULE_ENTRY_NAMES: ReadonlySet<string> = new Set([...IGNORE_FILE_NAMES, CLAUDE_FOLDER]);

/** The text of a rule file, or the reason why it cannot be read. */
export type RuleText = string | { unreadable: string };

const MAX_BYTES = 1024 * 1024;
const SMALL_FOLDER_BYTES = 4096;

const listings = new BoundedCache<string, { stamp: string; value: readonly string[] }>(50_000);
const texts = new BoundedCache<string, { stamp: string; value: RuleText | undefined }>(2_000);
const devices = new BoundedCache<number, boolean>(100);

const stat = (path: string): Stats | undefined => statSync(path, { throwIfNoEntry: false });

/** The files that may hold a folder's own rules, relative to it. Pass its listing as `names` to save a disk access. */
export function ruleFilesIn(folder: string, names?: readonly string[]): readonly string[] {
  const present = names?.filter((name) => RULE_ENTRY_NAMES.has(name)) ?? ruleEntriesIn(folder);
  if (present.length === 0) return present;
  return RULE_FILES.filter((file) => present.includes(CLAUDE_SETTINGS.includes(file) ? CLAUDE_FOLDER : file));
}

function ruleEntriesIn(folder: string): readonly string[] {
  const stats = ifAccessible(stat, folder);
  if (!stats?.isDirectory()) return [];
  const probe = (): string[] => {
    // Listing a small folder is faster than checking each name. Some folders can be entered but not listed.
    const names = stats.size <= SMALL_FOLDER_BYTES ? ifAccessible((path) => readdirSync(path), folder) : undefined;
    return [...RULE_ENTRY_NAMES].filter(
      (name) => names?.includes(name) ?? ifAccessible(lstatIfExists, folder + sep + name),
    );
  };
  return cachedUntilChanged(listings, folder, stats, probe);
}

/** Returns the current text of a rule file, or `undefined` if there is no such file. */
export function readRuleFile(path: string): RuleText | undefined {
  const stats = ifAccessible(stat, path);
  // A broken `.aiignore`, even a dangling link, hides its whole folder. Under another tool's file name, anything but a
  // regular file has no rules.
  const isAiIgnore = path.endsWith(AI_IGNORE_FILE);
  if (!stats) return isAiIgnore && ifAccessible(lstatIfExists, path) ? readText(path) : undefined;
  return isAiIgnore || stats.isFile() ? cachedUntilChanged(texts, path, stats, () => readText(path)) : undefined;
}

function readText(path: string): RuleText {
  try {
    const { bytes, size } = readBounded(path, MAX_BYTES);
    if (size > MAX_BYTES) return { unreadable: 'it is larger than 1 MiB' };
    const text = new TextDecoder().decode(bytes);
    // A stray byte in a comment, or in another setting, changes no rule.
    const damaged = path.endsWith('.json') ? /\0|Read\(.*\uFFFD/ : /\0|^(?!#).*\uFFFD/m;
    return damaged.test(text) ? { unreadable: 'it is not saved as UTF-8' } : text;
  } catch (error) {
    return { unreadable: errorMessage(error) };
  }
}

function cachedUntilChanged<Value>(
  cache: Map<string, { stamp: string; value: Value }>,
  path: string,
  stats: Stats,
  read: () => Value,
): Value {
  const stamp = changeStamp(stats);
  const known = cache.get(path);
  if (known && known.stamp === stamp) return known.value;
  const value = read();
  // A failure is not cached, because it can end without any change to the file, as when the process is out of
  // descriptors.
  const isFailure = typeof value === 'object' && value !== null && 'unreadable' in value;
  if (stamp && !isFailure && devices.remember(stats.dev, () => keepsChangeTimes(path)))
    cache.set(path, { stamp, value });
  return value;
}

/**
 * Calls `inspect`, and returns `undefined` if the path is missing or inaccessible. Nothing can be opened through such a
 * path, so it needs no rules.
 */
function ifAccessible<Found>(inspect: (path: string) => Found, path: string): Found | undefined {
  try {
    return inspect(path);
  } catch (error) {
    if (['ENOENT', 'ENOTDIR', 'EACCES', 'EPERM', 'ELOOP', 'ENAMETOOLONG'].includes(errorCode(error) ?? ''))
      return undefined;
    throw error;
  }
}
