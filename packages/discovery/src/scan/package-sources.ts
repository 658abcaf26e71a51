import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { isAbsolute, join, resolve } from 'node:path';
import { SkillbeltError } from '@skillbelt/policy';
import { errorMessage } from '@skillbelt/policy/internal/errors';
import { expandHome, realPath, resolveInside } from '@skillbelt/policy/internal/paths';
import { encodingFault } from '@skillbelt/skill-format/internal';
import { finding } from './findings.ts';
import { readTextFile } from './read-text-file.ts';
import type { Scope } from './scope.ts';
import type { SkillSource, SourceKind } from './source.ts';

/** One source for each folder that a package offers. A package that is missing or invalid is reported. */
export function packageSources(name: string, kind: SourceKind, scope: Scope): SkillSource[] {
  const { workspace, userDirectory, diagnostics } = scope;
  const source = { origin: 'package', package: name } as const;
  let root: string | undefined;
  try {
    root = findPackage(name, workspace, userDirectory);
    if (root) return packageFolders(root, kind).map((path) => ({ ...source, status: 'found', path }));
    const message = `The package ${name} is not installed.`;
    diagnostics.push(finding('error', 'source-missing', workspace, message, 'Install it, or give its path.'));
    return [{ ...source, status: 'missing' }];
  } catch (error) {
    const message = `The package ${name} is refused: ${errorMessage(error)}.`;
    const hint = `Set "${kind.folder}" in its package.json to a folder of the package.`;
    diagnostics.push(finding('error', 'package-invalid', root ?? workspace, message, hint));
    return [{ ...source, status: 'refused' }];
  }
}

/** The real folder of a package, by name or path. It is found by its folder, so its `exports` do not matter. */
function findPackage(specifier: string, workspace: string, userDirectory?: string): string | undefined {
  const asPath = resolve(workspace, expandHome(specifier, userDirectory));
  const isPath = /^[.~]/.test(specifier) || isAbsolute(specifier);
  // The trailing slash keeps a name such as `events` from being taken for a built-in module.
  const searched = isPath ? [] : createRequire(join(realPath(workspace), '_')).resolve.paths(`${specifier}/`);
  const root = [...(searched ?? []).map((modules) => join(modules, specifier)), asPath].find(existsSync);
  return root && realPath(root);
}

/** The folders that a package offers: those in its `package.json`, else `.agents/<kind>`, else `<kind>`. */
function packageFolders(root: string, kind: SourceKind): string[] {
  if (kind.isPackageSource?.(root)) return [root];
  const conventional = [join('.agents', kind.folder), kind.folder].find((folder) => existsSync(join(root, folder)));
  return (declaredFolders(root, kind.folder) ?? [conventional ?? kind.folder]).map((folder) => {
    if (resolveInside(root, folder)) return resolve(root, folder);
    throw new SkillbeltError('package-invalid', `its folder "${folder}" lies outside the package`);
  });
}

function declaredFolders(root: string, key: string): string[] | undefined {
  const manifest = join(root, 'package.json');
  if (!existsSync(manifest)) return undefined;
  const text = readTextFile(manifest);
  let declared: unknown;
  try {
    declared = JSON.parse(text)?.[key];
  } catch (cause) {
    const reason = encodingFault(text)?.message.slice(0, -1) ?? errorMessage(cause);
    throw new SkillbeltError('package-invalid', `its package.json cannot be read. ${reason}`, { cause });
  }
  if (declared === undefined || declared === null) return undefined;
  const folders = [declared].flat();
  if (folders.every((folder) => typeof folder === 'string')) return folders;
  throw new SkillbeltError('package-invalid', `"${key}" in its package.json is neither a path nor a list of paths`);
}
