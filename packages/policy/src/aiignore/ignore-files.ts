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

/** The names in a folder's listing that show that it may have rules of its own. */
export const RULE_ENTRY_NAMES: ReadonlySet<string> = new Set([...IGNORE_FILE_NAMES, CLAUDE_FOLDER]);

/** A file's text, or why it has none. */
export type RuleText = string | { unreadable: string };

const MAX_BYTES = 1024 * 1024;
const SMALL_FOLDER_BYTES = 4096;

const listings = new BoundedCache<string, { stamp: string; value: readonly string[] }>(50_000);
const texts = new BoundedCache<string, { stamp: string; value: RuleText | undefined }>(2_000);
const devices = new BoundedCache<number, boolean>(100);

const stat = (path: string): Stats | undefined => statSync(path, { throwIfNoEntry: false });

/** The files that may hold a folder's own rules, relative to it. `names` saves a look at the disk. */
export function ruleFilesIn(folder: string, names?: readonly string[]): readonly string[] {
  const present = names?.filter((name) => RULE_ENTRY_NAMES.has(name)) ?? ruleEntriesIn(folder);
  if (present.length === 0) return present;
  return RULE_FILES.filter((file) => present.includes(CLAUDE_SETTINGS.includes(file) ? CLAUDE_FOLDER : file));
}

function ruleEntriesIn(folder: string): readonly string[] {
  const stats = look(stat, folder);
  if (!stats?.isDirectory()) return [];
  const probe = (): string[] => {
    // One listing of a small folder is quicker than a look for each name. Some folders can be entered and not listed.
    const names = stats.size <= SMALL_FOLDER_BYTES ? look((path) => readdirSync(path), folder) : undefined;
    return [...RULE_ENTRY_NAMES].filter((name) => names?.includes(name) ?? look(lstatIfExists, folder + sep + name));
  };
  return whileUnchanged(listings, folder, stats, probe);
}

/** The text of a file of rules as it is now, or nothing if there is no such file. */
export function readRuleFile(path: string): RuleText | undefined {
  const stats = look(stat, path);
  // A broken `.aiignore` closes its folder. What is no file at all under another tool's name holds no rules.
  const isOurs = path.endsWith(AI_IGNORE_FILE);
  if (!stats) return isOurs && look(lstatIfExists, path) ? readText(path) : undefined;
  return isOurs || stats.isFile() ? whileUnchanged(texts, path, stats, () => readText(path)) : undefined;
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

function whileUnchanged<Value>(
  cache: Map<string, { stamp: string; value: Value }>,
  path: string,
  stats: Stats,
  read: () => Value,
): Value {
  const stamp = changeStamp(stats);
  const known = cache.get(path);
  if (known && known.stamp === stamp) return known.value;
  const value = read();
  // A failure may pass without any change to the file, as when the process is out of descriptors.
  const isFailure = typeof value === 'object' && value !== null && 'unreadable' in value;
  if (stamp && !isFailure && devices.remember(stats.dev, () => keepsChangeTimes(path)))
    cache.set(path, { stamp, value });
  return value;
}

/** What is at a path. Nothing can be opened through a path that cannot be looked at, so it needs no rules. */
function look<Found>(inspect: (path: string) => Found, path: string): Found | undefined {
  try {
    return inspect(path);
  } catch (error) {
    if (['ENOENT', 'ENOTDIR', 'EACCES', 'EPERM', 'ELOOP', 'ENAMETOOLONG'].includes(errorCode(error) ?? ''))
      return undefined;
    throw error;
  }
}
