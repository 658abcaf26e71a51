import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { expandHome, isFolder, readBounded } from '@skillbelt/policy/internal';
import { linksBelow } from './links-below.ts';

const MAX_CONFIG_BYTES = 1024 * 1024;

/** The nearest folder at or above `folder` that holds a `.git`. */
export function repositoryOf(folder: string): string | undefined {
  if (existsSync(join(folder, '.git'))) return folder;
  return dirname(folder) === folder ? undefined : repositoryOf(dirname(folder));
}

/**
 * The hooks and configuration that git uses in `root`, wherever they are kept, and the places that would become so.
 * The files are read here because git itself may be missing, and costs a process on every write.
 */
export function gitControlPaths(root: string, userDirectory: string): string[] {
  const top = repositoryOf(root) ?? root;
  const pointer = join(top, '.git');
  const [pointedAt] = valuesIn(pointer, /^gitdir: (.+)/g).map((path) => resolve(top, path));
  const own = pointedAt ?? pointer;
  const common = valuesIn(join(own, 'commondir'), /^(.+)/g).map((path) => resolve(own, path));
  const folders = [...new Set([join(root, '.git'), own, ...common])].flatMap(withNestedGitFolders);

  const configs = new Set([
    ...folders.flatMap((folder) => [join(folder, 'config'), join(folder, 'config.worktree')]),
    join(userDirectory, '.gitconfig'),
    join(userDirectory, '.config', 'git', 'config'),
  ]);
  const hooks = folders.map((folder) => join(folder, 'hooks'));
  for (const config of configs) {
    const paths = (key: string, base: string): string[] =>
      valuesIn(config, setting(key)).map((path) => resolve(base, expandHome(path, userDirectory)));
    for (const included of paths('path', dirname(config))) configs.add(included);
    // Husky points git at `.husky/_`, whose stubs run the scripts one folder up.
    hooks.push(...paths('hooksPath', top).map((path) => (basename(path) === '_' ? dirname(path) : path)));
  }
  return [
    ...(pointedAt ? [pointer] : []),
    ...folders.map((folder) => join(folder, 'commondir')),
    ...configs,
    ...hooks.flatMap((folder) => [folder, ...linksBelow(folder, 1)]),
  ];
}

/** A git folder, and those of its submodules and worktrees. */
function withNestedGitFolders(folder: string): string[] {
  return [folder, ...['modules', 'worktrees'].flatMap((name) => gitFoldersIn(join(folder, name)))];
}

function gitFoldersIn(folder: string): string[] {
  if (!isFolder(folder)) return [];
  if (existsSync(join(folder, 'HEAD'))) return withNestedGitFolders(folder);
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .flatMap((entry) => gitFoldersIn(join(folder, entry.name)));
}

function setting(key: string): RegExp {
  return new RegExp(String.raw`(?:^|\])[ \t]*${key}[ \t]*=[ \t]*("[^"\n]+|[^#;\n]+)`, 'gim');
}

function valuesIn(file: string, pattern: RegExp): string[] {
  if (!existsSync(file) || isFolder(file)) return [];
  const text = readBounded(file, MAX_CONFIG_BYTES).bytes.toString();
  return [...text.matchAll(pattern)].map(([, value = '']) => value.replaceAll('"', '').trim()).filter(Boolean);
}
