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

export const ADVICE = 'Go on without it, or tell the user what you need.';

/** Tools that act on the conversation alone, so that no `allowed-tools` needs to name them. */
const ALWAYS_OPEN = new Set(['Skill', 'SkillSearch', 'TodoWrite', 'AskUserQuestion', 'BashOutput', 'KillShell']);

/** Why a call does not run now, in words for the model or, if it waits, for the one who approves it. */
export interface Refusal {
  code: 'tool-denied' | 'approval-pending';
  message: string;
}

/** A call at the gate. */
export interface CheckedCall extends PendingCall {
  /** The tool itself asks for approval. */
  needsApproval?: boolean;
  /** The user has approved exactly this call. */
  isApproved?: boolean;
}

/** Why the call does not run, or nothing where it may. */
export async function checkCall(
  { needsApproval, isApproved, ...call }: CheckedCall,
  { scope, options }: CheckContext,
): Promise<Refusal | undefined> {
  const { workspace, userDirectory, approveTool, extraAllowedDirectories = [], readOnlyDirectories = [] } = options;
  const limits = scope.limits(options.allowedTools);
  // `SkillDone` ends a restriction, so no restriction may deny it.
  if ((limits.length === 0 && !options.needsApproval && !needsApproval) || call.tool === 'SkillDone') return undefined;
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
  let outside: string | undefined;
  for (const { owner, allow, deny } of limits) {
    const decision = await evaluateToolCall(
      { allow: ALWAYS_OPEN.has(call.tool) ? undefined : allow, deny },
      call,
      context,
    );
    if (decision.allowed) continue;
    const denial = `This ${call.tool} call is denied by ${owner}. ${decision.reason} ${ADVICE}`;
    if (decision.deniedBy === 'deny') return denied(denial);
    unlisted ??= denial;
    outside ??= `This ${call.tool} call is outside what ${owner} may do. ${decision.reason}`;
  }
  if (isApproved) return undefined;
  const isNamed = needsApproval || !(await evaluateToolCall({ deny: options.needsApproval }, call, context)).allowed;
  if (!unlisted && !isNamed) return undefined;

  const reason = unlisted ?? `This ${call.tool} call needs approval.`;
  const byDefault = unlisted ? false : 'wait';
  const question = { ...call, skills: skills.map(({ name }) => name), reason, isOutsideSkills: unlisted !== undefined };
  const decision = approveTool ? await untilAborted(approveTool(question), call.signal) : byDefault;
  if (decision === true) return undefined;
  if (decision === 'wait') return { code: 'approval-pending', message: outside ?? reason };
  return denied(unlisted ?? `This ${call.tool} call was not approved. ${ADVICE}`);
}

export function denied(message: string): Refusal {
  return { code: 'tool-denied', message };
}
