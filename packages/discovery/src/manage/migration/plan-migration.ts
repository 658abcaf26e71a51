import { join } from 'node:path';
import { loadAiIgnorePolicy, SkillbeltError } from '@skillbelt/policy';
import { DEFAULT_INSTRUCTION_BYTES } from '@skillbelt/policy/internal/limits';
import type { Diagnostic } from '@skillbelt/skill-format';
import type { AgentConfigurationAudit } from '../audit/audit-configuration.ts';
import { existingWorkspace } from '../install/skills-root.ts';
import { blocked } from './classify.ts';
import { mergeInstructions } from './merge-instructions.ts';
import { type MigrationRequest, planRequest } from './plan-files.ts';
import { actionId, type MigrationPlan, PLAN_VERSION, type PlannedAction } from './plan-format.ts';
import { planSkills } from './plan-skills.ts';
import { readInstructions } from './read-instructions.ts';
import { relativeToWorkspace, selectSources } from './select-sources.ts';

/** What to plan. */
export interface PlanMigrationOptions {
  /** The opportunities to take, or single skills and rules inside them. All by default. */
  opportunityPaths?: readonly string[] | undefined;
  /** `false` plans the requests alone. */
  includeAuditOpportunities?: boolean | undefined;
  /** Files and folders to create, besides the copies that the audit offers. None by default. */
  requests?: readonly MigrationRequest[] | undefined;
  /** Replace a target that exists and differs, and keep a backup. Otherwise its action is blocked. False by default. */
  replaceExisting?: boolean | undefined;
}

/** Works out how to copy vendor configuration to the neutral paths. It writes nothing. */
export function planAgentConfigurationMigration(
  audit: AgentConfigurationAudit,
  options: PlanMigrationOptions = {},
): MigrationPlan {
  const workspace = existingWorkspace(audit);
  const boundary = { workspace, policy: loadAiIgnorePolicy({ workspace }) };
  const replaceExisting = options.replaceExisting === true;
  const sources =
    options.includeAuditOpportunities === false ? [] : selectSources(boundary, audit, options.opportunityPaths);
  const skills = sources.filter(({ location }) => location.kind === 'skills');
  const instructions = readInstructions(
    boundary,
    sources.filter(({ location }) => location.kind !== 'skills'),
  );
  const requests = (options.requests ?? []).map((request) => ({
    ...request,
    target: relativeToWorkspace(workspace, request.target),
  }));
  // Vendor files that are empty, or only import AGENTS.md, are no reason to write one.
  const sections = mergeInstructions('', instructions.sections) ? instructions.sections : [];
  if (sections.length > 0 && !requests.some(({ target }) => target === 'AGENTS.md'))
    requests.push({ target: 'AGENTS.md' });

  const planned = [
    ...requests.map((request) =>
      planRequest(
        boundary,
        { ...request, replaceExisting: request.replaceExisting ?? replaceExisting },
        request.target === 'AGENTS.md' ? sections : [],
      ),
    ),
    ...instructions.refused,
    ...planSkills(boundary, skills, replaceExisting),
  ];
  const actions = oneForEachTarget(planned)
    .sort((a, b) => Number(a.target > b.target) - Number(a.target < b.target))
    .map((action) => ({ id: actionId(workspace, action), ...action }));
  const valid = actions.every(({ status }) => status !== 'blocked');
  return {
    version: PLAN_VERSION,
    workspace,
    valid,
    actions,
    diagnostics: actions.flatMap((action) => sizeWarning(workspace, action)),
  };
}

/** The first action for a target wins. A later one is dropped if it would do the same, and is blocked if not. */
function oneForEachTarget(actions: PlannedAction[]): PlannedAction[] {
  const firsts = new Map<string, PlannedAction>();
  return actions.flatMap((action) => {
    if (action.after === undefined) return action;
    // Names that differ only in letter case are one on macOS and Windows.
    const key = action.target.normalize().toLowerCase();
    const first = firsts.get(key);
    if (!first) {
      firsts.set(key, action);
      return action;
    }
    if (first.after === action.after) return [];
    const { operation, target, sources } = action;
    const message = `${target} already takes other content from ${first.sources[0]?.path ?? 'a request'}.`;
    return blocked({ operation, target, sources }, new SkillbeltError('duplicate-target', message));
  });
}

function sizeWarning(workspace: string, { target, content = '' }: PlannedAction): Diagnostic[] {
  const bytes = Buffer.byteLength(content);
  if (target !== 'AGENTS.md' || bytes <= DEFAULT_INSTRUCTION_BYTES) return [];
  const message = `AGENTS.md would hold ${bytes} bytes, and agents load only the first ${DEFAULT_INSTRUCTION_BYTES} by default.`;
  const hint = 'Migrate fewer files, or move detail into skills.';
  return [{ severity: 'warning', code: 'instructions-too-large', message, path: join(workspace, target), hint }];
}
