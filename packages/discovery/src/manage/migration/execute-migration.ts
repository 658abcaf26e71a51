import { dirname, isAbsolute, join } from 'node:path';
import { loadAiIgnorePolicy, SkillbeltError } from '@skillbelt/policy';
import { existingWorkspace } from '../install/skills-root.ts';
import { withLockSync } from '../publication/lock.ts';
import { recover, unfinishedIn } from '../publication/publish-folder.ts';
import { applyAction } from './apply-action.ts';
import { type Boundary, checkTargetPath, statWithoutLinks } from './boundary.ts';
import { causeOf } from './classify.ts';
import { type MigrationAction, type MigrationPlan, parsePlan } from './plan-format.ts';
import { isStillToDo } from './recheck-action.ts';

/** How to execute a plan. */
export interface ExecuteMigrationOptions {
  /** Nothing is written unless this is `false`. True by default. */
  dryRun?: boolean | undefined;
  /** Refuse a plan that names another workspace than this. By default, any is accepted. */
  workspace?: string | undefined;
}

/** What became of one action. */
export interface MigrationActionResult extends Pick<MigrationAction, 'id' | 'operation' | 'target'> {
  /** Whether the action was carried out, passed over or refused. */
  status: 'applied' | 'skipped' | 'failed';
  /** `applied`, `up-to-date`, `dry-run`, or the cause of a failure. */
  code: string;
  /** What happened, in words for a person. */
  message: string;
  /** Where the replaced content is kept. */
  backup?: string;
}

/** The outcome of a plan. Each action is in exactly one of the three lists. */
export interface MigrationResult {
  /** Whether this was only a trial, which changed nothing. */
  dryRun: boolean;
  /** Whether no action failed. */
  success: boolean;
  /** Whether anything on disk was changed. */
  changed: boolean;
  /** The actions that were carried out. */
  applied: MigrationActionResult[];
  /** The actions that were passed over. The `code` of each says why. */
  skipped: MigrationActionResult[];
  /** The actions that were refused, or that met an error. */
  failed: MigrationActionResult[];
}

type Outcome = Omit<MigrationActionResult, 'id' | 'operation' | 'target'>;

/** Checks each action of a plan against the disk again and, with `dryRun: false`, applies those that still hold. */
export function executeAgentConfigurationMigration(
  plan: MigrationPlan,
  options: ExecuteMigrationOptions = {},
): MigrationResult {
  const { workspace, actions } = parsePlan(plan);
  if (!isAbsolute(workspace) || workspace.includes('\0')) {
    throw new SkillbeltError('plan-invalid', 'The migration plan is damaged: workspace is not an absolute path.');
  }
  const actual = existingWorkspace({ workspace: options.workspace ?? workspace });
  if (actual !== workspace) {
    throw new SkillbeltError('plan-workspace-mismatch', `The migration plan is for ${workspace}, not for ${actual}.`);
  }
  const boundary = { workspace, policy: loadAiIgnorePolicy({ workspace }) };
  const dryRun = options.dryRun !== false;
  const results = [...byFolder(actions)].flatMap(([folder, group]) =>
    dryRun ? group.map((action) => preview(boundary, action)) : applyIn(boundary, folder, group),
  );
  const having = (wanted: Outcome['status']): MigrationActionResult[] =>
    results.filter(({ status }) => status === wanted);
  const [applied, skipped, failed] = [having('applied'), having('skipped'), having('failed')];
  return { dryRun, success: failed.length === 0, changed: applied.length > 0, applied, skipped, failed };
}

/** The actions by the folder that they write in, so that ten thousand skills take one lock. */
function byFolder(actions: MigrationAction[]): Map<string, MigrationAction[]> {
  return Map.groupBy(actions, ({ target }) => dirname(target));
}

function applyIn(boundary: Boundary, folder: string, actions: MigrationAction[]): MigrationActionResult[] {
  const path = join(boundary.workspace, folder);
  try {
    // If there is nothing to do, no lock is taken, since even that would write to the folder.
    const settled = previewIfSettled(boundary, actions);
    if (settled && !needsRecovery(boundary, folder)) return settled;
    return withLockSync(path, () => {
      recover(path, () => false);
      return actions.map((action) =>
        perform(boundary, action, () => ({
          status: 'applied',
          code: 'applied',
          message: action.message,
          ...applyAction(boundary, action),
        })),
      );
    });
  } catch (error) {
    return actions.map((action) => resultOf(action, { status: 'failed', ...causeOf(error) }));
  }
}

/** The actions' results, provided that none of them is still to do. */
function previewIfSettled(boundary: Boundary, actions: MigrationAction[]): MigrationActionResult[] | undefined {
  const results: MigrationActionResult[] = [];
  for (const action of actions) {
    const result = preview(boundary, action);
    if (result.code === 'dry-run') return undefined;
    results.push(result);
  }
  return results;
}

function needsRecovery({ workspace }: Boundary, folder: string): boolean {
  try {
    if (folder !== '.') checkTargetPath(folder, 'directory');
    statWithoutLinks(workspace, folder);
    return unfinishedIn(join(workspace, folder)).length > 0;
  } catch {
    // The folder is out of bounds or unreadable, and each action in it says so.
    return false;
  }
}

function preview(boundary: Boundary, action: MigrationAction): MigrationActionResult {
  return perform(boundary, action, () => ({ status: 'skipped', code: 'dry-run', message: action.message }));
}

function perform(boundary: Boundary, action: MigrationAction, act: () => Outcome): MigrationActionResult {
  try {
    if (isStillToDo(boundary, action)) return resultOf(action, act());
    return resultOf(action, { status: 'skipped', code: 'up-to-date', message: `${action.target} is up to date.` });
  } catch (error) {
    return resultOf(action, { status: 'failed', ...causeOf(error) });
  }
}

function resultOf({ id, operation, target }: MigrationAction, outcome: Outcome): MigrationActionResult {
  return { id, operation, target, ...outcome };
}
