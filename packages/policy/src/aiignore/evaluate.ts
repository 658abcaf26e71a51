import { resolve } from 'node:path';
import { isFolder, realPathIfPossible } from '../paths/containment.ts';
import type { AiIgnoreDecision } from './decision.ts';
import { IgnoreRules } from './ignore-rules.ts';
import type { AiIgnorePolicy } from './policy.ts';

/**
 * Says whether a policy ignores a path, which is absolute or relative to the workspace. The path is ignored if a rule
 * matches it as written, or matches the place where its links lead. A path outside the workspace's repository is never
 * ignored. A policy from `loadAiIgnorePolicy` uses the ignore files as they are at the time of the call.
 *
 * Pass `isDirectory`, or end the path with `/`, to say that it is a folder. By default, this is looked up on disk.
 */
export function evaluateAiIgnorePath(
  policy: AiIgnorePolicy,
  path: string,
  { isDirectory }: { isDirectory?: boolean | undefined } = {},
): AiIgnoreDecision {
  const rules = new IgnoreRules(policy);
  const decision = rules.evaluate(path, isDirectory);
  if (decision.ignored) return decision;
  const real = realPathIfPossible(resolve(policy.workspace, path));
  return rules.skippedBySearch(policy.realWorkspace, real, isDirectory ?? isFolder(real)) ?? decision;
}
