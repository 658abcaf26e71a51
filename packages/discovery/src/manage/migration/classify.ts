import { SkillbeltError } from '@skillbelt/policy';
import { errorCode, errorMessage } from '@skillbelt/policy/internal/errors';
import type { PlannedAction } from './plan-format.ts';

/** What an action is about, before anything is known of its target. */
export type Intent = Pick<PlannedAction, 'operation' | 'target' | 'sources'>;

/** Decides an action by the target's fingerprint now and the one that it should have. */
export function classify(
  intent: Intent & Pick<PlannedAction, 'content' | 'leftOut'>,
  { before, after }: { before: string | undefined; after: string },
  replaceExisting: boolean,
): PlannedAction {
  const { target, sources } = intent;
  const from = sources.length > 0 ? ` from ${sources.map(({ path }) => path).join(', ')}` : '';
  if (before === undefined)
    return { ...intent, status: 'ready', code: 'ready', message: `Create ${target}${from}.`, after };
  if (before === after) return { ...upToDate(intent), before, after };
  if (!replaceExisting) {
    const message = `${target} exists and would change${from && ` to take content${from}`}. To replace it and keep a backup, give replaceExisting or --replace.`;
    return { ...intent, status: 'blocked', code: 'target-exists', message, before, after };
  }
  const operation = intent.operation === 'copy-skill' ? 'replace-skill' : 'replace-file';
  return {
    ...intent,
    operation,
    status: 'ready',
    code: 'ready',
    message: `Replace ${target}${from}, with a backup.`,
    before,
    after,
  };
}

function upToDate({ operation, target, sources }: Intent): PlannedAction {
  return { operation, target, sources, status: 'up-to-date', code: 'up-to-date', message: `${target} is up to date.` };
}

/** The blocked action that records a refusal or a failed read. */
export function blocked(intent: Intent, error: unknown): PlannedAction {
  return { ...intent, status: 'blocked', ...causeOf(error) };
}

/** Turns a refusal or a file system error into data. Anything else is a bug, and is thrown again. */
export function causeOf(error: unknown): { code: string; message: string } {
  if (errorCode(error) === undefined) throw error;
  return { code: error instanceof SkillbeltError ? error.code : 'file-system-error', message: errorMessage(error) };
}
