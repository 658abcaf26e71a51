import { type Dirent, existsSync, lstatSync, readdirSync } from 'node:fs';
import { sep } from 'node:path';
import { type AiIgnorePolicy, SkillbeltError } from '@skillbelt/policy';
import { AI_IGNORE_FILE, matchAiIgnore } from '@skillbelt/policy/internal/aiignore';
import { errorCode } from '@skillbelt/policy/internal/errors';
import { isMissing } from '@skillbelt/policy/internal/paths';
import { forEachInSlices } from '../../for-each-in-slices.ts';
import { type Jail, unreadablePolicy } from '../../jail/jail.ts';
import { remembered } from '../../remembered.ts';
import type { HiddenPath } from '../sandbox.ts';
import { changeStamp, keepsChangeTimes } from './change-stamp.ts';

/** A folder that holds this many entries, all ignored, is hidden as one path. */
const HIDDEN_WHOLE_FROM = 32;

/** What is in the workspace at this moment. */
interface IgnoreScan {
  /** Absent when nothing is to be hidden. */
  policy?: AiIgnorePolicy;
  /** No path in it lies below another. */
  ignored: HiddenPath[];
  /** The visible folders that hold a `.git`. */
  repositories: string[];
}

/** One visible folder, as it was last listed. */
interface Folder {
  path: string;
  /** From the workspace, with a closing `/`. */
  way: string;
  stamp?: string | undefined;
  ignored: HiddenPath[];
  children: Folder[];
  isRepository: boolean;
}

/** Shared by all tool sets, since each conversation has its own. */
const trees = new Map<string, Folder>();

/**
 * Finds the ignored paths with the matcher that the file tools use. Every folder is looked at on every call, and listed
 * again unless its change time proves that it holds the same names.
 */
export async function scanIgnored(jail: Jail, signal: AbortSignal | undefined): Promise<IgnoreScan> {
  const policy = jail.ignorePolicy();
  if (!jail.enforces('read') || policy.rules.length === 0) return { ignored: [], repositories: [] };
  if (policy.unreadable) throw unreadablePolicy(policy);

  const root = remembered(trees, policyKey(policy), () => newFolder(policy.realWorkspace, ''));
  const trustedDevice = keepsChangeTimes(root.path) ? lstatSync(root.path).dev : undefined;
  const scan: IgnoreScan = { policy, ignored: [], repositories: [] };
  const folders = [root];
  const visit = (folder: Folder): void => {
    refresh(folder, policy, trustedDevice);
    for (const each of folder.ignored) scan.ignored.push(each);
    for (const child of folder.children) folders.push(child);
    if (folder.isRepository) scan.repositories.push(folder.path);
  };
  await forEachInSlices(folders, visit, signal);
  if (scan.ignored[0]?.path !== root.path) return scan;
  throw new SkillbeltError(
    'workspace-unlistable',
    `The command was not run: ${root.path} cannot be listed, or holds a name that is not UTF-8, so ${AI_IGNORE_FILE} cannot be enforced.`,
  );
}

/** The same for two policies that decide alike. */
export function policyKey({ realWorkspace, rules }: AiIgnorePolicy): string {
  return JSON.stringify([realWorkspace, rules]);
}

function newFolder(path: string, way: string): Folder {
  return { path, way, ignored: [], children: [], isRepository: false };
}

/** Lists a folder again, unless it is unchanged. Change times count only on `trustedDevice`. */
function refresh(folder: Folder, policy: AiIgnorePolicy, trustedDevice: number | undefined): void {
  try {
    const stats = lstatSync(folder.path);
    const stamp = stats.dev === trustedDevice ? changeStamp(stats) : undefined;
    if (stamp !== undefined && stamp === folder.stamp) return;
    const entries = stats.isDirectory() ? readdirSync(folder.path, { withFileTypes: true }) : [];
    Object.assign(folder, classify(folder, entries, policy), { stamp });
  } catch (error) {
    if (!isMissing(error) && errorCode(error) !== 'EACCES') throw error;
    // A command could open up a folder that cannot be listed now, so all of it is hidden.
    const ignored = isMissing(error) ? [] : [{ path: folder.path, isDirectory: true }];
    Object.assign(folder, { stamp: undefined, ignored, children: [] });
  }
}

/** Splits a folder's entries into those to hide and the folders to look into. */
function classify(folder: Folder, entries: Dirent[], policy: AiIgnorePolicy): Partial<Folder> {
  const known = new Map(folder.children.map((child) => [child.path, child]));
  const ignored: HiddenPath[] = [];
  const children: Folder[] = [];
  let isRepository = false;
  const hideWholeFolder = (line?: number): Partial<Folder> => ({
    ignored: [{ path: folder.path, isDirectory: true, line }],
    children: [],
  });
  for (const entry of entries) {
    const { name } = entry;
    isRepository ||= name === '.git';
    // A link holds no content, and what it leads to is judged under its own name.
    if (entry.isSymbolicLink()) continue;
    const isDirectory = entry.isDirectory();
    const decision = matchAiIgnore(policy, folder.way + name, isDirectory);
    if (!decision.ignored && !isDirectory) continue;
    const path = folder.path + sep + name;
    // A name that is not UTF-8 cannot be spelled to the sandbox.
    if (name.includes('\uFFFD') && !existsSync(path)) return hideWholeFolder();
    if (decision.ignored) ignored.push({ path, isDirectory, line: decision.line });
    // A pattern such as `logs/` is not meant for git's own files.
    else if (name !== '.git' || policy.rules.some(({ pattern }) => pattern.includes('.git/'))) {
      children.push(known.get(path) ?? newFolder(path, `${folder.way}${name}/`));
    }
  }
  const isAllIgnored = folder.way !== '' && ignored.length >= HIDDEN_WHOLE_FROM && ignored.length === entries.length;
  return isAllIgnored ? hideWholeFolder(ignored[0]?.line) : { ignored, children, isRepository };
}
