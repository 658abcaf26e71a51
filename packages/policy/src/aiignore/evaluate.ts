import { resolve } from 'node:path';
import { isFolder, realPathOrSpelling } from '../paths/containment.ts';
import type { AiIgnoreDecision } from './decision.ts';
import { IgnoreRules } from './ignore-rules.ts';
import type { AiIgnorePolicy } from './policy.ts';

/**
 * Decides one path, absolute or relative to the workspace, by its spelling and by where its links lead. The disk says
 * whether it is a folder, unless `isDirectory` or a trailing `/` does. A path outside the workspace's repository is not
 * ignored. A loaded policy goes by the files as they are now.
 */
export function evaluateAiIgnorePath(
  policy: AiIgnorePolicy,
  path: string,
  { isDirectory }: { isDirectory?: boolean | undefined } = {},
): AiIgnoreDecision {
  const rules = new IgnoreRules(policy);
  const decision = rules.evaluate(path, isDirectory);
  if (decision.ignored) return decision;
  const real = realPathOrSpelling(resolve(policy.workspace, path));
  return rules.skippedBySearch(policy.realWorkspace, real, isDirectory ?? isFolder(real)) ?? decision;
}
