import { sep } from 'node:path';
import { isInside, realPathIfPossible, relativeInside } from '@skillbelt/policy/internal/paths';
import type { Scope } from '../scan/scope.ts';
import type { SkillSource } from '../scan/source.ts';
import type { CatalogSkill } from './catalog.ts';

/** A few real folders that together hold every skill's folder. Tools may read all that is in them, and write none. */
export function skillRoots(skills: CatalogSkill[], scope: Scope): string[] {
  const roots = new Set<string>();
  const home = realPathIfPossible(scope.userDirectory);
  let current: SkillSource | undefined;
  let root: string | undefined;
  let prefix = '';
  for (const { source, directory } of skills) {
    if (!directory) continue;
    if (source !== current) {
      current = source;
      root = standsForItsSkills(source, scope, home) ? source.realPath : undefined;
      prefix = root + sep;
    }
    if (root && directory.startsWith(prefix)) roots.add(root);
    else if (!isInside(directory, home) || directory === scope.realWorkspace) roots.add(directory);
  }
  return [...roots];
}

/**
 * Whether the source's folder can be opened in place of each skill's. It cannot if it holds the workspace or the user's
 * folder, or if a link in the workspace led to it.
 */
function standsForItsSkills({ path, realPath: real, origin }: SkillSource, scope: Scope, home: string): boolean {
  if (!path || !real || isInside(real, scope.realWorkspace) || isInside(real, home)) return false;
  if (origin === 'repository') return path === real;
  const relativePath = relativeInside(scope.workspace, path);
  return (
    relativePath === undefined || relativePath === relativeInside(scope.realWorkspace, real) || real === scope.userRoot
  );
}
