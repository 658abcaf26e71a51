import { SkillbeltError } from '@skillbelt/policy';
import { type Boundary, kindOf } from './boundary.ts';
import { fingerprintSource, fingerprintTarget } from './fingerprint.ts';
import { actionId, type MigrationAction } from './plan-format.ts';

/** Whether an action has yet to be done. Throws if it is blocked, out of bounds, edited or stale. */
export function isStillToDo(boundary: Boundary, action: MigrationAction): boolean {
  const { operation, target, status, sources, before, after } = action;
  if (status === 'blocked') throw new SkillbeltError(action.code, action.message);
  const kind = kindOf(operation);
  const current = fingerprintTarget(boundary, target, kind);
  if (action.id !== actionId(boundary.workspace, action)) {
    throw new SkillbeltError('plan-edited', `The action for ${target} has been edited. Make a new plan.`);
  }
  if (current !== undefined && current === after) return false;
  if (status !== 'ready' || current !== (operation.startsWith('replace-') ? before : undefined)) {
    throw new SkillbeltError('target-changed', `${target} has changed since the plan was made. Make a new plan.`);
  }
  for (const { path, digest } of sources) {
    if (fingerprintSource(boundary, path, kind) !== digest) throw sourceChanged(path);
  }
  return true;
}

/** The refusal of a stale source. */
export function sourceChanged(path: string): SkillbeltError {
  return new SkillbeltError('source-changed', `${path} has changed since the plan was made. Make a new plan.`);
}
