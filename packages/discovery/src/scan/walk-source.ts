import { statSync } from 'node:fs';
import { basename } from 'node:path';
import { isIgnored, mayFollow, type Scope } from './scope.ts';
import type { SkillSource } from './source.ts';
import { type Visitor, type WalkEntry, walk } from './walk.ts';

/** These folders are not searched. One that is itself a skill still loads, since `build` is a fair name for a skill. */
const NOISY_FOLDERS = new Set(['node_modules', '.git', '.venv', 'dist', 'build', '.idea']);
export const MAX_DEPTH = 12;
const MAX_ENTRIES = 1_000_000;

export type SourceEntry = WalkEntry & { isDirectory: boolean };

/** The source itself as an entry of depth 0, or undefined when it is not to be read. */
export function sourceEntry({ status, path, realPath }: SkillSource): SourceEntry | undefined {
  if (status !== 'found' || !path || !realPath) return undefined;
  const isDirectory = statSync(realPath, { throwIfNoEntry: false })?.isDirectory() ?? false;
  return { name: basename(path), path, real: realPath, depth: 0, isDirectory };
}

/** Walks a source by the host's options. The visitor meets the source itself first, whether a folder or a file. */
export function walkSource(source: SkillSource, scope: Scope, visitor: Visitor, root = sourceEntry(source)): void {
  if (!root) return;
  if (!root.isDirectory) visitor.file?.(root);
  if (!root.isDirectory || !visitor.folder(root)) return;

  const { ignoreDirs } = scope.options;
  const recursive = source.recursive ?? scope.options.recursive ?? true;
  walk(
    root,
    {
      maxDepth: MAX_DEPTH,
      maxEntries: MAX_ENTRIES,
      diagnostics: scope.diagnostics,
      mayFollow: (link, target) => mayFollow(link, target, source, scope),
      skips: (entry, isDirectory) =>
        (isDirectory && ignoreDirs?.includes(entry.name)) || isIgnored(entry, isDirectory, scope),
    },
    {
      file: visitor.file,
      folder: (entry) =>
        visitor.folder(entry) && recursive && (ignoreDirs !== undefined || !NOISY_FOLDERS.has(entry.name)),
    },
  );
}

export function isNoisyFolder(name: string): boolean {
  return NOISY_FOLDERS.has(name);
}
