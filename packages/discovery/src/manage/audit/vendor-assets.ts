import { join } from 'node:path';
import { type AiIgnorePolicy, evaluateAiIgnorePath } from '@skillbelt/policy';
import { errorCode } from '@skillbelt/policy/internal/errors';
import { linkSavedAsText, lstatIfExists, realPath } from '@skillbelt/policy/internal/paths';
import { existingWorkspace, hostPath, SKILLS_FOLDER, type WorkspaceOptions } from '../install/skills-root.ts';
import { USER_LOCATIONS, type VendorLocation, WORKSPACE_LOCATIONS } from '../vendor-locations.ts';

/** Another tool's configuration, which Skillbelt does not load. */
export interface VendorAsset {
  /** The tool that the file or folder belongs to. */
  vendor: string;
  /** What the file or folder holds, such as instructions or skills. */
  kind: VendorLocation['kind'];
  /** Whether it is in the workspace or in the user's folder. */
  scope: 'workspace' | 'user';
  /** The absolute path of the file or folder. */
  path: string;
  /** `shared`: a link makes it one with the neutral path or another asset. `ignored`: by a rule. */
  status: 'separate' | 'shared' | 'ignored' | 'unreadable';
}

/** Where an asset's content belongs, relative to the workspace or the user's folder. */
export function neutralPath(kind: VendorLocation['kind']): string {
  return kind === 'skills' ? SKILLS_FOLDER : 'AGENTS.md';
}

/** Looks at the known vendor paths of the workspace and the user's folder. It opens only files small enough to be a link. */
export function findVendorAssets(homes: WorkspaceOptions, policy?: AiIgnorePolicy): VendorAsset[] {
  const workspace = existingWorkspace(homes);
  const own = assetsIn(workspace, 'workspace', WORKSPACE_LOCATIONS, policy);
  const users = assetsIn(realPath(hostPath('~', homes)), 'user', USER_LOCATIONS);
  // The workspace may be the user's folder.
  return [...own, ...users.filter(({ path }) => !own.some((asset) => asset.path === path))];
}

/** The vendor folders whose skills are not loaded unless the host names them. */
export function findVendorSkillFolders(homes: WorkspaceOptions): string[] {
  return findVendorAssets(homes).flatMap(({ kind, status, path }) =>
    kind === 'skills' && status === 'separate' ? path : [],
  );
}

function assetsIn(
  base: string,
  scope: VendorAsset['scope'],
  locations: readonly VendorLocation[],
  policy?: AiIgnorePolicy,
): VendorAsset[] {
  function statusOf(path: string, kind: VendorLocation['kind']): VendorAsset['status'] | undefined {
    try {
      if (!lstatIfExists(path)) return undefined;
      if (policy && evaluateAiIgnorePath(policy, path).ignored) return 'ignored';
      const real = realPath(linkSavedAsText(path) ?? path);
      const isTwin = real !== path && locations.some((other) => join(base, other.path) === real);
      return isTwin || real === realPath(join(base, neutralPath(kind))) ? 'shared' : 'separate';
    } catch (error) {
      if (errorCode(error) === undefined) throw error;
      return 'unreadable';
    }
  }

  return locations.flatMap(({ vendor, kind, path: relativePath }) => {
    const path = join(base, relativePath);
    const status = statusOf(path, kind);
    return status ? { vendor, kind, scope, path, status } : [];
  });
}
