import { isAbsolute, join, relative } from 'node:path';
import { SkillbeltError } from '@skillbelt/policy';
import { toPosixPath } from '@skillbelt/policy/internal/paths';
import { quote } from '@skillbelt/skill-format/internal';
import { hostPath } from '../../install/skills-root.ts';
import { withoutCredentials } from '../source/credentials.ts';
import { isGitUrl, onGitHub, type Source } from '../source/parse-source.ts';
import type { LockedSource } from './lock-file.ts';

/** How the lock file names a source. These are the fields that `skills` writes, and no credential is among them. */
export function lockedSource({ type: sourceType, location, ref }: Source, workspace: string): LockedSource {
  if (sourceType === 'local') {
    const path = toPosixPath(relative(workspace, location));
    return { source: isAbsolute(path) || /^\.\.(\/|$)/.test(path) ? path : path ? `./${path}` : '.', sourceType };
  }
  const url = withoutCredentials(location);
  if (sourceType === 'github') return { source: new URL(url).pathname.slice(1, -4), ...(ref && { ref }), sourceType };
  const source = sourceType === 'well-known' ? new URL(url).host : url;
  return { source, sourceUrl: url, ...(ref && { ref }), sourceType };
}

/** The source that a lock file names. */
export function sourceOf({ source, sourceType: type, sourceUrl, ref }: LockedSource, workspace: string): Source {
  const location = sourceUrl ?? source;
  switch (type) {
    case 'local':
      return { type, location: hostPath(source, { workspace }) };
    case 'node_modules':
      return { type: 'local', location: join(workspace, 'node_modules', source) };
    case 'github':
      return { ...(isGitUrl(location) ? { type, location } : onGitHub(source, 'github.com')), ref };
    case 'git':
    case 'gitlab':
    case 'download':
    case 'well-known':
      return { type, location, ref };
    default:
      throw new SkillbeltError('source-invalid', `Skillbelt cannot fetch from the source type ${quote(type)}.`);
  }
}
