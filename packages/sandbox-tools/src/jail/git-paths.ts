import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { errorCode } from '@skillbelt/policy/internal/errors';
import { readBounded } from '@skillbelt/policy/internal/limits';
import {
  expandHome,
  isInside,
  lstatIfExists,
  realPathIfPossible,
  repositoryTop,
} from '@skillbelt/policy/internal/paths';
import { linksBelow } from './links-below.ts';

const MAX_CONFIG_BYTES = 1024 * 1024;
/** Stops a loop of includes, which links could otherwise continue under ever new names. */
const MAX_CONFIGS = 10_000;

/**
 * The paths of the hooks and configuration that git uses in `root`, including those that do not exist yet. The
 * configuration is parsed here, because git may be missing, and would cost a process on every write.
 */
export function gitControlPaths(root: string, userDirectory: string): string[] {
  const top = repositoryTop(root) ?? root;
  const pointer = join(top, '.git');
  const folders = [...new Set([join(root, '.git'), ...gitFoldersOf(top)])];

  const configs = new Set([
    ...folders.flatMap((folder) => [join(folder, 'config'), join(folder, 'config.worktree')]),
    join(userDirectory, '.gitconfig'),
    join(userDirectory, '.config', 'git', 'config'),
  ]);
  const hooks = folders.map((folder) => join(folder, 'hooks'));
  for (const config of configs) {
    const paths = (key: string, base: string): string[] =>
      valuesIn(config, setting(key)).map((path) => resolve(base, expandHome(path, userDirectory)));
    for (const included of paths('path', dirname(config))) if (configs.size < MAX_CONFIGS) configs.add(included);
    // Husky points git at `.husky/_`, whose stubs run the scripts one folder up.
    hooks.push(...paths('hooksPath', top).map((path) => (basename(path) === '_' ? dirname(path) : path)));
  }
  return [
    ...(lstatIfExists(pointer)?.isFile() ? [pointer] : []),
    ...folders.map((folder) => join(folder, 'commondir')),
    ...configs,
    ...hooks.flatMap((folder) => [folder, ...linksBelow(folder, 1)]),
  ];
}

/** The git folders of the repository at `top`: its own, the shared one of a worktree, and those nested in them. */
export function gitFoldersOf(top: string): string[] {
  const [own = join(top, '.git')] = valuesIn(join(top, '.git'), /^gitdir: (.+)/g).map((path) => resolve(top, path));
  const common = valuesIn(join(own, 'commondir'), /^(.+)/g).map((path) => resolve(own, path));
  return [...new Set([own, ...common].flatMap(withNestedGitFolders))];
}

/**
 * The git folder that a linked worktree or a submodule at `top` keeps elsewhere. That folder must name `top` in turn,
 * since a file called `.git` could name any repository.
 */
export function outsideGitFolder(top: string): string | undefined {
  if (!lstatIfExists(join(top, '.git'))?.isFile()) return undefined;
  const [own = top] = gitFoldersOf(top).map(realPathIfPossible);
  const names = (file: string, pattern: RegExp, path: string): boolean =>
    valuesIn(join(own, file), pattern).some((value) => realPathIfPossible(resolve(own, value)) === path);
  if (isInside(top, own)) return undefined;
  if (basename(dirname(own)) === 'worktrees' && names('gitdir', /^(.+)/g, join(top, '.git')))
    return dirname(dirname(own));
  return names('config', setting('worktree'), top) ? own : undefined;
}

/** A git folder, and those of its submodules and worktrees. */
function withNestedGitFolders(folder: string): string[] {
  return [folder, ...['modules', 'worktrees'].flatMap((name) => gitFoldersIn(join(folder, name)))];
}

function gitFoldersIn(folder: string): string[] {
  if (!lstatIfExists(folder)?.isDirectory()) return [];
  if (existsSync(join(folder, 'HEAD'))) return withNestedGitFolders(folder);
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .flatMap((entry) => gitFoldersIn(join(folder, entry.name)));
}

function setting(key: string): RegExp {
  return new RegExp(String.raw`(?:^|\])[ \t]*${key}[ \t]*=[ \t]*("[^"\n]+|[^#;\n]+)`, 'gim');
}

function valuesIn(file: string, pattern: RegExp): string[] {
  const text = existsSync(file) ? textOf(file) : '';
  return [...text.matchAll(pattern)].map(([, value = '']) => value.replaceAll('"', '').trim()).filter(Boolean);
}

function textOf(file: string): string {
  try {
    return readBounded(file, MAX_CONFIG_BYTES).bytes.toString();
  } catch (error) {
    // git takes no setting from these either.
    if (['not-a-file', 'EACCES', 'EISDIR'].includes(errorCode(error) ?? '')) return '';
    throw error;
  }
}
