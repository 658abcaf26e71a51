import { statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { loadAiIgnorePolicy, SkillbeltError } from '@skillbelt/policy';
import { errorMessage, expandHome, isMissing, lstatIfExists, realPath } from '@skillbelt/policy/internal';
import { finding, unreadable } from '../findings.ts';
import { isIgnored, mayFollow, type Scope } from '../walk/scope.ts';
import { findPackage, packageFolders } from './package-folders.ts';
import type { SkillSource, SourceKind, SourceOptions } from './source.ts';

/** The sources in order of precedence, each with its status, and the scope in which they are walked. */
export function resolveSources(options: SourceOptions, kind: SourceKind): { sources: SkillSource[]; scope: Scope } {
  checkOptions(options);
  const userDirectory = resolve(expandHome(options.userDirectory ?? homedir()));
  const workspace = resolve(expandHome(options.workspace ?? '.', userDirectory));
  const policy = options.aiIgnorePolicy ?? loadAiIgnorePolicy({ workspace });
  const userRoot = join(userDirectory, '.agents', kind.folder);
  const scope: Scope = {
    workspace,
    realWorkspace: realPathOrSame(workspace),
    userDirectory,
    userRoot: realPathOrSame(userRoot),
    namedRoots: [],
    options,
    policy: policy || undefined,
    diagnostics: policy ? [...policy.diagnostics] : [],
  };

  const at = (path: string): string => resolve(workspace, expandHome(path, userDirectory));
  const sources: SkillSource[] = [];
  for (const file of options.files ?? []) sources.push({ origin: 'file', status: 'found', path: at(file) });
  for (const entry of options.directories ?? []) {
    const { path, pluginRoot, ...rest } = typeof entry === 'string' ? { path: entry } : entry;
    sources.push({
      origin: 'directory',
      status: 'found',
      path: at(path),
      ...rest,
      ...(pluginRoot && { pluginRoot: at(pluginRoot) }),
    });
  }
  for (const name of options.packages ?? []) sources.push(...packageSources(name, kind, scope));
  scope.namedRoots = sources.flatMap(({ path, origin }) =>
    path ? [realPathOrSame(origin === 'file' && /\.md$/i.test(path) ? dirname(path) : path)] : [],
  );
  if (options.sourceMode !== 'replace') {
    const workspaceRoot = join(workspace, '.agents', kind.folder);
    if (kind.workspaceRoot !== false) sources.push({ origin: 'workspace', status: 'found', path: workspaceRoot });
    if (kind.userRoot !== false) sources.push({ origin: 'user', status: 'found', path: userRoot });
  }

  const seen = new Set<string>();
  for (const source of sources) if (source.path) source.status = inspect(source, source.path, seen, scope);
  return { sources, scope };
}

function checkOptions(options: SourceOptions): void {
  const choices = { sourceMode: ['merge', 'replace'], symlinks: ['follow', 'reject'] };
  for (const name of ['sourceMode', 'symlinks'] as const) {
    const value = options[name];
    if (value === undefined || choices[name].includes(value)) continue;
    throw new SkillbeltError('invalid-option', `${name} is "${value}", but must be ${choices[name].join(' or ')}.`);
  }
  for (const name of ['directories', 'files', 'packages', 'ignoreDirs'] as const) {
    if (!Array.isArray(options[name] ?? [])) throw new SkillbeltError('invalid-option', `${name} must be an array.`);
  }
}

function packageSources(
  name: string,
  kind: SourceKind,
  { workspace, userDirectory, diagnostics }: Scope,
): SkillSource[] {
  const source = { origin: 'package', package: name } as const;
  let root: string | undefined;
  try {
    root = findPackage(name, workspace, userDirectory);
    if (root) return packageFolders(root, kind).map((path) => ({ ...source, status: 'found', path }));
    diagnostics.push(
      finding(
        'error',
        'source-missing',
        workspace,
        `The package ${name} is not installed.`,
        'Install it, or give its path.',
      ),
    );
    return [{ ...source, status: 'missing' }];
  } catch (error) {
    const hint = `Set "${kind.folder}" in its package.json to a folder of the package.`;
    diagnostics.push(
      finding(
        'error',
        'package-invalid',
        root ?? workspace,
        `The package ${name} is refused: ${errorMessage(error)}.`,
        hint,
      ),
    );
    return [{ ...source, status: 'refused' }];
  }
}

function inspect(source: SkillSource, path: string, seen: Set<string>, scope: Scope): SkillSource['status'] {
  const isDefault = source.origin === 'workspace' || source.origin === 'user';
  try {
    const isDirectory = statSync(path).isDirectory();
    const real = realPath(path);
    const link = (isDefault ? [dirname(path), path] : [path]).find((part) => lstatIfExists(part)?.isSymbolicLink());
    if ((link || source.pluginRoot) && !mayFollow(link ?? path, real, source, scope)) return 'refused';
    if (isIgnored({ path, real }, isDirectory, scope, isDefault ? 'info' : 'warning')) return 'refused';
    source.realPath = real;
    const key = `${real}\0${source.origin === 'file'}\0${source.recursive}`;
    if (!seen.has(key)) {
      seen.add(key);
      return 'found';
    }
    scope.diagnostics.push(
      finding('info', 'source-duplicate', path, 'An earlier source is the same folder.', 'Name it once.'),
    );
    return 'duplicate';
  } catch (error) {
    if (!isMissing(error)) {
      scope.diagnostics.push(unreadable(path, error));
      return 'refused';
    }
    if (!isDefault || lstatIfExists(path)) {
      const owner = source.package ? `The package ${source.package} has no folder ${path}.` : `${path} does not exist.`;
      scope.diagnostics.push(
        finding('error', 'source-missing', path, owner, 'Check the path. A relative one starts from the workspace.'),
      );
    }
    return 'missing';
  }
}

function realPathOrSame(path: string): string {
  try {
    return realPath(path);
  } catch {
    // Nothing can be read through such a path, and a source that leads there is reported when it is inspected.
    return path;
  }
}
