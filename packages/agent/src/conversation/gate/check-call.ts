import { evaluateToolCall } from '@skillbelt/policy';
import { untilAborted } from '@skillbelt/sandbox-tools/internal';
import { skillValues } from '../../catalog/skill-values.ts';
import type { PendingCall } from '../../config/approval.ts';
import type { Resolved } from '../../config/resolve-options.ts';
import type { Scope } from './scope.ts';

export interface CheckContext {
  scope: Scope;
  options: Resolved;
}

/** Tools that act on the conversation alone, so that no `allowed-tools` needs to name them. */
const ALWAYS_OPEN = new Set(['Skill', 'SkillSearch', 'TodoWrite', 'AskUserQuestion', 'BashOutput', 'KillShell']);

/** Why the scope denies the call, in words for the model, or nothing where it may run. */
export async function checkCall(call: PendingCall, { scope, options }: CheckContext): Promise<string | undefined> {
  const { workspace, userDirectory, approveTool, extraAllowedDirectories = [], readOnlyDirectories = [] } = options;
  const limits = scope.limits(options.allowedTools);
  // Nothing may deny the way out of a restriction.
  if (limits.length === 0 || call.tool === 'SkillDone') return undefined;
  const skills = scope.skills();
  const context = {
    workspace,
    userDirectory,
    otherRoots: [...extraAllowedDirectories, ...readOnlyDirectories],
    skillDirectories: skills.flatMap(({ directory }) => directory ?? []),
    pluginRoots: skills.flatMap(({ source }) => source.pluginRoot ?? []),
    pluginDataDirectories: skills.flatMap((skill) => skillValues(skill, options).pluginData ?? []),
  };

  let unlisted: string | undefined;
  for (const { owner, allow, deny } of limits) {
    const decision = await evaluateToolCall(
      { allow: ALWAYS_OPEN.has(call.tool) ? undefined : allow, deny },
      call,
      context,
    );
    if (decision.allowed) continue;
    const denial = `This ${call.tool} call is denied by ${owner}. ${decision.reason} Go on without it, or tell the user what you need.`;
    if (decision.deniedBy === 'deny') return denial;
    unlisted ??= denial;
  }
  if (!unlisted) return undefined;
  const approved = await untilAborted(
    approveTool?.({ ...call, skills: skills.map(({ name }) => name), reason: unlisted }),
    call.signal,
  );
  return approved === true ? undefined : unlisted;
}
