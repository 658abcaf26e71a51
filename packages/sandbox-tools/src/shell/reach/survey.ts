// Before each command, and after each one that can write, a survey walks every visible folder of the roots. Listings
// are cached, and a folder is listed again unless its change time proves that it holds the same names.
import { type Dirent, existsSync, lstatSync, readdirSync } from 'node:fs';
import { basename, dirname, sep } from 'node:path';
import {
  type FolderRules,
  type IgnoreRules,
  mayHoldTokens,
  RULE_ENTRY_NAMES,
} from '@skillbelt/policy/internal/aiignore';
import { errorCode } from '@skillbelt/policy/internal/errors';
import { changeStamp, isFolder, isMissing, keepsChangeTimes } from '@skillbelt/policy/internal/paths';
import { forEachInSlices } from '../../for-each-in-slices.ts';
import { remembered } from '../../remembered.ts';
import type { HiddenPath } from '../sandbox.ts';
import { isGitFolder, isProtectedByName } from './protected-entries.ts';

/** A folder that holds this many entries, all ignored, is hidden as one path. */
const HIDDEN_WHOLE_FROM = 32;
/** Each active skill's folder is a root of its own. */
const MAX_TREES = 256;

/** The paths in the roots that a sandbox must hide, protect or watch. */
export interface Survey {
  /** The ignored files and folders, and the folders that cannot be listed. No path in it lies below another. */
  hidden: HiddenPath[];
  /** The ignored links. */
  hiddenLinks: HiddenPath[];
  /** The files that are shown without their tokens, should they hold any. */
  tokenFiles: string[];
  /** The paths that are protected by their names. */
  protected: string[];
  gitFolders: string[];
  /** The files and links named `.git`. */
  gitPointers: string[];
  /** The folders that have rules of their own. */
  ruleFolders: string[];
}

/** One visible folder, as it was last listed. */
interface Folder {
  path: string;
  name: string;
  stamp?: string | undefined;
  rulesKey?: string;
  /** The names of its ignore files, and of the subfolders that may hold one. */
  ruleNames: string[];
  /** What a survey reports of its entries. Most folders have nothing to report. */
  found?: Survey | undefined;
  children: Folder[];
}

/** How far a survey goes. */
export interface SurveyScope {
  rules: IgnoreRules;
  /** The real path of the user's folder. */
  home: string;
  /** Roots of which only the top is looked at. */
  shallow?: readonly string[];
  signal?: AbortSignal | undefined;
}

/** The cached listings of each root. Each conversation has its own tools, so the cache belongs to the process. */
const trees = new Map<string, Folder>();

/** Looks at the real folders `roots`, none of which lies below another. */
export async function surveyRoots(roots: readonly string[], scope: SurveyScope): Promise<Survey> {
  const { rules, home, shallow = [], signal } = scope;
  const survey = emptySurvey();
  for (const root of roots) {
    const key = JSON.stringify([root, home, rules.policy.sources, rules.policy.earlier?.length]);
    const top = remembered(trees, key, () => newFolder(root), MAX_TREES);
    const walk = { root, scope, trustedDevice: keepsChangeTimes(root) ? lstatSync(root).dev : undefined };
    const pending: [Folder, FolderRules | undefined][] = [[top, undefined]];
    const visit = ([folder, above]: (typeof pending)[number]): void => {
      const own = refresh(folder, above, walk);
      for (const [kind, paths] of folder.found ? Object.entries(folder.found) : []) {
        for (const path of paths) survey[kind as keyof Survey].push(path);
      }
      if (!shallow.includes(root)) for (const child of folder.children) pending.push([child, own]);
    };
    await forEachInSlices(pending, visit, signal);
  }
  return survey;
}

function emptySurvey(found: Partial<Survey> = {}): Survey {
  const lists = { hidden: [], hiddenLinks: [], tokenFiles: [], protected: [], ruleFolders: [] };
  return { ...lists, gitFolders: [], gitPointers: [], ...found };
}

function newFolder(path: string): Folder {
  return { path, name: basename(path), ruleNames: [], children: [] };
}

interface Walk {
  root: string;
  scope: SurveyScope;
  /** The device whose change times are known to be reliable. */
  trustedDevice: number | undefined;
}

/** Lists a folder again, unless it and its rules are unchanged. It returns those rules. */
function refresh(folder: Folder, above: FolderRules | undefined, walk: Walk): FolderRules | undefined {
  const rulesFor = (names: string[]): FolderRules =>
    above?.enter(folder.name, names) ?? walk.scope.rules.at(folder.path, names);
  try {
    const stats = lstatSync(folder.path);
    const stamp = stats.dev === walk.trustedDevice ? changeStamp(stats) : undefined;
    const known = stamp !== undefined && stamp === folder.stamp ? rulesFor(folder.ruleNames) : undefined;
    if (known && known.key === folder.rulesKey) return known;
    const entries = stats.isDirectory() ? readdirSync(folder.path, { withFileTypes: true }) : [];
    const ruleNames = entries.map(({ name }) => name).filter((name) => RULE_ENTRY_NAMES.has(name));
    const rules = known ?? rulesFor(ruleNames);
    Object.assign(folder, classify(folder, entries, rules, walk), {
      stamp: entries.some(({ name }) => name.includes('\uFFFD')) ? undefined : stamp,
      ruleNames,
      rulesKey: rules.key,
    });
    return rules;
  } catch (error) {
    if (!isMissing(error) && !['EACCES', 'ENAMETOOLONG'].includes(errorCode(error) ?? '')) throw error;
    // A command could use chmod on a folder that cannot be listed now, so the whole folder is hidden.
    Object.assign(folder, { stamp: undefined }, isMissing(error) ? NOTHING : hiddenWhole({ path: folder.path }));
    return undefined;
  }
}

type Listing = Pick<Folder, 'found' | 'children'>;

const NOTHING: Listing = { found: undefined, children: [] };

function hiddenWhole(folder: Omit<HiddenPath, 'isDirectory'>): Listing {
  return { found: emptySurvey({ hidden: [{ ...folder, isDirectory: true }] }), children: [] };
}

/** Sorts a folder's entries into those that the survey reports and the subfolders to walk. */
function classify(folder: Folder, entries: Dirent[], rules: FolderRules, { root, scope }: Walk): Listing {
  const found = emptySurvey();
  if (isGitFolder(folder.name, (wanted) => entries.some(({ name }) => name === wanted))) {
    found.gitFolders.push(folder.path);
    // A pattern such as `logs/` is not meant for git's own files.
    if (!scope.rules.policy.rules.some(({ pattern }) => pattern.includes('.git/'))) return { found, children: [] };
  }
  const known = new Map(folder.children.map((child) => [child.name, child]));
  const children: Folder[] = [];
  const mayBeProtected = folder.name.startsWith('.') || dirname(folder.path) === scope.home;
  for (const entry of entries) {
    const { name } = entry;
    const [isDirectory, isLink, isDotted] = [entry.isDirectory(), entry.isSymbolicLink(), name.startsWith('.')];
    const decision = rules.judge(name, isDirectory) ?? (isLink ? judgeAsFolder(folder.path, name, rules) : undefined);
    if (!decision && !isDirectory && !isDotted && !mayBeProtected && name !== 'config') continue;
    const path = folder.path === sep ? sep + name : folder.path + sep + name;
    if (name.includes('\uFFFD') && !existsSync(path)) {
      // A name that is not UTF-8 cannot be passed to the sandbox as text.
      if (decision || holdsHiddenOrProtected(Buffer.from(folder.path), rules))
        return hiddenWhole({ path: folder.path });
      continue;
    }
    if (RULE_ENTRY_NAMES.has(name) && found.ruleFolders.length === 0) found.ruleFolders.push(folder.path);
    if ((isDotted || mayBeProtected) && isProtectedByName(root, path, isLink, scope.home)) found.protected.push(path);
    if (decision) {
      (isLink ? found.hiddenLinks : found.hidden).push({ path, isDirectory, line: decision.line, decision });
      continue;
    }
    if (isDirectory) children.push(known.get(name) ?? newFolder(path));
    else if (name === '.git') found.gitPointers.push(path);
    else if (mayHoldTokens(path) && !rules.isLifted(name)) found.tokenFiles.push(path);
  }
  const [first] = found.hidden;
  if (first && folder.path !== root && entries.length >= HIDDEN_WHOLE_FROM && found.hidden.length === entries.length) {
    return hiddenWhole({ ...first, path: folder.path });
  }
  return { found: Object.values(found).some(({ length }) => length > 0) ? found : undefined, children };
}

/** A rule for folders also covers a link that leads to one. */
function judgeAsFolder(folder: string, name: string, rules: FolderRules): HiddenPath['decision'] {
  const decision = rules.judge(name, true);
  return decision && isFolder(folder + sep + name) ? decision : undefined;
}

/** Whether the subfolders whose names are not UTF-8 hold anything that would be hidden or protected. */
function holdsHiddenOrProtected(folder: Buffer, rules: FolderRules, isBelow = false): boolean {
  return readdirSync(folder, { withFileTypes: true, encoding: 'buffer' }).some((entry) => {
    const name = String(entry.name);
    if (!isBelow && !name.includes('\uFFFD')) return false;
    if (isBelow && (name.startsWith('.') || name === 'HEAD' || rules.judge(name, entry.isDirectory()))) return true;
    const path = Buffer.concat([folder, Buffer.from(sep), entry.name]);
    return entry.isDirectory() && holdsHiddenOrProtected(path, rules.enter(name, []), true);
  });
}
