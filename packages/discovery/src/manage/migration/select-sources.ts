import { join, relative, resolve } from 'node:path';
import { SkillbeltError } from '@skillbelt/policy';
import { isInside, realPath, toPosixPath } from '@skillbelt/policy/internal/paths';
import type { AgentConfigurationAudit } from '../audit/audit-configuration.ts';
import { WORKSPACE_LOCATIONS } from '../vendor-locations.ts';
import type { Boundary } from './boundary.ts';
import { listSources, type VendorSource } from './list-sources.ts';

/** The sources of the audit's opportunities, or those at and below the `chosen` paths. */
export function selectSources(
  boundary: Boundary,
  { migrationOpportunities }: AgentConfigurationAudit,
  chosen?: readonly string[],
): VendorSource[] {
  const { workspace } = boundary;
  const offered = WORKSPACE_LOCATIONS.filter((location) =>
    migrationOpportunities.some(({ path }) => path === join(workspace, location.path)),
  );
  const sources = offered.flatMap((location) => listSources(boundary, location));
  if (!chosen) return sources;

  // Each source, under its own path and under every folder above it.
  const below = new Map<string, VendorSource[]>(offered.map(({ path }) => [path, []]));
  for (const source of sources) {
    const parts = source.path.split('/');
    for (const relativePath of parts.map((_, index) => parts.slice(0, index + 1).join('/'))) {
      below.getOrInsert(relativePath, []).push(source);
    }
  }
  const taken = new Set(
    chosen.flatMap((path) => {
      const found = below.get(relativeToWorkspace(workspace, path));
      if (found) return found;
      const offers = offered.map(({ path }) => path).join(', ') || 'nothing';
      throw new SkillbeltError(
        'opportunity-not-found',
        `${path} is not something to migrate. The audit offers: ${offers}.`,
      );
    }),
  );
  return sources.filter((source) => taken.has(source));
}

/** A path as a plan writes it. The host may have reached the workspace through a link. */
export function relativeToWorkspace(workspace: string, path: string): string {
  const asWritten = resolve(workspace, path);
  return toPosixPath(relative(workspace, isInside(workspace, asWritten) ? asWritten : realPath(asWritten)));
}
