import { SkillbeltError } from '@skillbelt/policy';

/** The error for a machine on which no sandbox can start. `cause` should end by saying how to get one. */
export function noSandbox(cause: string): SkillbeltError {
  return new SkillbeltError(
    'sandbox-unavailable',
    `The command was not run, because no OS sandbox can start: ${cause}. The host can also run commands unconfined, with shell: { sandbox: 'none' }.`,
  );
}
