import { join, relative } from 'node:path';
import { SkillbeltError } from '@skillbelt/policy';
import { IgnoreRules } from '@skillbelt/policy/internal/aiignore';
import { isInside, toPosixPath } from '@skillbelt/policy/internal/paths';
import type { Diagnostic } from '@skillbelt/skill-format';
import { isIgnored } from '../../scan/scope.ts';
import { type Visitor, type WalkRules, walk } from '../../scan/walk.ts';
import { isNoisyFolder } from '../../scan/walk-source.ts';
import { neutralPath } from '../audit/vendor-assets.ts';
import { skillFileIn } from '../install/read-bundle.ts';
import { type VendorLocation, WORKSPACE_LOCATIONS } from '../vendor-locations.ts';
import { type Boundary, statWithoutLinks } from './boundary.ts';

/** An instruction file, a rule or a skill, relative to the workspace. */
export interface VendorSource {
  location: VendorLocation;
  path: string;
  /** Why it cannot be migrated, if the search has found that out already. */
  fault?: unknown;
}

/** What a vendor location holds, in path order. Links are listed too, so that the plan can refuse them by name. */
export function listSources({ workspace, policy }: Boundary, location: VendorLocation): VendorSource[] {
  if (location.kind === 'instructions') return [{ location, path: location.path }];
  const sources: VendorSource[] = [];
  const add = (path: string, fault?: unknown): false => {
    sources.push({ location, path: toPosixPath(relative(workspace, path)), fault });
    return false;
  };
  // A link to these, as `npx skills` makes them, has nothing of its own to migrate.
  const shared = [neutralPath(location.kind), ...WORKSPACE_LOCATIONS.map(({ path }) => path)].map((path) =>
    join(workspace, path),
  );
  const diagnostics: Diagnostic[] = [];
  const scope = { rules: new IgnoreRules(policy), options: {}, diagnostics: [] };
  const rules: WalkRules = {
    maxDepth: 12,
    maxEntries: 1_000_000,
    diagnostics,
    mayFollow: (link, target) => !shared.some((path) => isInside(path, target)) && add(link),
    skips: (entry, isDirectory) => entry.name.startsWith('.') || isIgnored(entry, isDirectory, scope),
  };
  const ruleVisitor: Visitor = { folder: () => true, file: ({ name, path }) => /\.mdc?$/i.test(name) && add(path) };
  const skillVisitor: Visitor = {
    folder({ name, path }) {
      try {
        return skillFileIn(path) ? add(path) : !isNoisyFolder(name);
      } catch (error) {
        return add(path, error);
      }
    },
  };

  const root = join(workspace, location.path);
  try {
    statWithoutLinks(workspace, location.path);
    walk({ path: root, real: root }, rules, location.kind === 'rules' ? ruleVisitor : skillVisitor);
  } catch (error) {
    add(root, error);
  }
  for (const { path = root, code, message } of diagnostics) add(path, new SkillbeltError(code, `${path}: ${message}`));
  return sources.sort((a, b) => (a.path < b.path ? -1 : 1));
}
