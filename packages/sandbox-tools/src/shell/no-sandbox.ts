import { SkillbeltError } from '@skillbelt/policy';

/** The refusal where no sandbox can start. `cause` ends with the way to get one. */
export function noSandbox(cause: string): SkillbeltError {
  return new SkillbeltError(
    'sandbox-unavailable',
    `The command was not run, because no OS sandbox can start: ${cause}. The host can also run commands unconfined, with shell: { sandbox: 'none' }.`,
  );
}
