// No sandbox can make a link read-only, so a command may replace one until it is put back at the command's end. Calls
// that run beside that command must not go by the replacement.
import { SkillbeltError } from '@skillbelt/policy';
import { lstatIfExists } from '@skillbelt/policy/internal/paths';

const guards = new Set<{ path: string; identity: string }>();

/** Notes a link as it is now, until the result is called. */
export function guardLink(path: string): () => void {
  const guard = { path, identity: identityOf(path) };
  guards.add(guard);
  return () => guards.delete(guard);
}

/** Throws if a running command has replaced the link at a path. Call it after reading through the link. */
export function requireIntact(path: string): void {
  for (const guard of guards) {
    if (guard.path !== path || guard.identity === identityOf(path)) continue;
    throw new SkillbeltError(
      'path-changed',
      `${path} was replaced while a command was running. Try again when it has ended.`,
    );
  }
}

function identityOf(path: string): string {
  const stats = lstatIfExists(path);
  return `${stats?.ino}:${stats?.ctimeMs}`;
}
