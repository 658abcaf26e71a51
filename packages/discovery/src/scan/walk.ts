import { type Dirent, readdirSync, realpathSync, type Stats, statSync } from 'node:fs';
import { sep } from 'node:path';
import { errorCode } from '@skillbelt/policy/internal/errors';
import { isMissing } from '@skillbelt/policy/internal/paths';
import type { Diagnostic } from '@skillbelt/skill-format';
import { finding, unreadable } from './findings.ts';
import { isOwnName } from './own-names.ts';
import type { Place } from './scope.ts';

/** A file or folder that the walk has reached. What lies directly in the root has depth 1. */
export interface WalkEntry extends Place {
  name: string;
  depth: number;
}

export interface Visitor {
  /** Returns true to walk into the folder. */
  folder(entry: WalkEntry): boolean;
  /** Called for regular files only. */
  file?(entry: WalkEntry): void;
}

export interface WalkRules {
  maxDepth: number;
  maxEntries: number;
  /** Reports its own refusals. */
  mayFollow(link: string, target: string): boolean;
  skips(entry: WalkEntry, isDirectory: boolean): boolean;
  diagnostics: Diagnostic[];
}

/** Visits what is below `root` in name order, links last. It enters no real folder twice, so a loop of links ends. */
export function walk(root: Place, rules: WalkRules, visitor: Visitor): void {
  const { diagnostics, maxDepth, maxEntries } = rules;
  const entered = new Set<string>();
  let count = 0;

  const enter = (folder: Place, depth: number): void => {
    if (entered.has(folder.real)) return;
    entered.add(folder.real);
    for (const dirent of list(folder, diagnostics)) {
      if (++count > maxEntries) return;
      const isLink = dirent.isSymbolicLink();
      if (isOwnName(dirent.name) || !(isLink || visitor.file || dirent.isDirectory())) continue;
      const entry = childOf(folder, dirent.name, depth);
      const type = isLink ? follow(entry, rules, !visitor.file) : dirent;
      if (!type || rules.skips(entry, type.isDirectory())) continue;
      if (type.isFile()) visitor.file?.(entry);
      else if (!type.isDirectory() || !visitor.folder(entry)) continue;
      else if (depth < maxDepth) enter(entry, depth + 1);
      else {
        const message = `The search stops ${maxDepth} folders deep.`;
        diagnostics.push(finding('warning', 'search-too-deep', entry.path, message, 'Move its content higher up.'));
      }
    }
  };
  enter(root, 1);
  if (count > maxEntries) {
    const message = `The search stops after ${maxEntries} files and folders.`;
    diagnostics.push(finding('error', 'search-too-large', root.path, message, 'Name a narrower folder.'));
  }
}

/** Joins by hand: both parts are clean, and `path.join` would take a tenth of a catalog's loading time. */
export function childOf(folder: Place, name: string, depth = 0): WalkEntry {
  const real = folder.real + sep + name;
  return { name, real, path: folder.path === folder.real ? real : folder.path + sep + name, depth };
}

/** Sets `real` to the link's target, and returns what is there. Undefined for a link that is broken or refused. */
export function follow(
  entry: Place,
  rules: Pick<WalkRules, 'mayFollow' | 'diagnostics'>,
  foldersOnly = false,
): Stats | undefined {
  try {
    const target = realpathSync.native(entry.real);
    const stats = statSync(target);
    if ((foldersOnly && !stats.isDirectory()) || !rules.mayFollow(entry.real, target)) return undefined;
    entry.real = target;
    return stats;
  } catch (error) {
    const isBroken = isMissing(error) || errorCode(error) === 'ELOOP';
    const broken = finding('error', 'link-broken', entry.path, 'The link leads nowhere.', 'Repair or remove it.');
    rules.diagnostics.push(isBroken ? broken : unreadable(entry.path, error));
    return undefined;
  }
}

function list(folder: Place, diagnostics: Diagnostic[]): Dirent[] {
  try {
    const entries = readdirSync(folder.real, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
    const links = entries.filter((entry) => entry.isSymbolicLink());
    return links.length === 0 ? entries : [...entries.filter((entry) => !entry.isSymbolicLink()), ...links];
  } catch (error) {
    diagnostics.push(unreadable(folder.path, error));
    return [];
  }
}
