import { statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { SkillbeltError } from '@skillbelt/policy';
import { enforcedPolicy } from '@skillbelt/policy/internal/aiignore';
import { expandHome, isMissing, lstatIfExists, realPath, realPathIfPossible } from '@skillbelt/policy/internal/paths';
import { finding, unreadable } from './findings.ts';
import { packageSources } from './package-sources.ts';
import { isIgnored, mayFollow, Scope } from './scope.ts';
import type { SkillSource, SourceKind, SourceOptions } from './source.ts';

/** The sources in order of precedence, each with its status, and the scope in which they are walked. */
export function resolveSources(options: SourceOptions, kind: SourceKind): { sources: SkillSource[]; scope: Scope } {
  checkOptions(options);
  const userDirectory = resolve(expandHome(options.userDirectory ?? homedir()));
  const workspace = resolve(expandHome(options.workspace ?? '.', userDirectory));
  const policy = enforcedPolicy(options.aiIgnorePolicy, workspace);
  const userRoot = join(userDirectory, '.agents', kind.folder);
  const sources: SkillSource[] = [];
  const scope = new Scope({ workspace, userDirectory, options, policy }, userRoot, sources);

  const at = (path: string): string => resolve(workspace, expandHome(path, userDirectory));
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
  if (options.sourceMode !== 'replace') {
    const workspaceRoot = join(workspace, '.agents', kind.folder);
    if (kind.workspaceRoot !== false) sources.push({ origin: 'workspace', status: 'found', path: workspaceRoot });
    for (const parent of kind.repositoryRoots ? scope.parents : []) {
      const path = join(parent, '.agents', kind.folder);
      if (lstatIfExists(path) && realPathIfPossible(path) !== scope.userRoot)
        sources.push({ origin: 'repository', status: 'found', path });
    }
    if (kind.userRoot !== false) sources.push({ origin: 'user', status: 'found', path: userRoot });
  }

  const seen = new Set<string>();
  for (const source of sources) if (source.path) source.status = inspect(source, source.path, seen, scope);
  for (const { realPath: root } of sources) if (root) scope.rules = scope.rules.including(root);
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

function inspect(source: SkillSource, path: string, seen: Set<string>, scope: Scope): SkillSource['status'] {
  const isDefault = ['workspace', 'repository', 'user'].includes(source.origin);
  try {
    const isDirectory = statSync(path).isDirectory();
    const real = realPath(path);
    const parts = real === path ? [] : isDefault ? [dirname(path), path] : [path];
    const link = parts.find((part) => lstatIfExists(part)?.isSymbolicLink());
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
