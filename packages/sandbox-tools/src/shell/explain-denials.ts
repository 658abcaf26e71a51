import { basename } from 'node:path';
import { AI_IGNORE_FILE } from '@skillbelt/policy/internal';
import type { Jail } from '../jail/jail.ts';
import type { CommandOutcome } from './command-runner.ts';

const MAX_PATHS_NAMED = 5;
const DENIAL = /permission denied|not permitted|read-only file system|resource busy/i;

/**
 * Notes on the sandbox's part in a command's result. The kernel gives no reason, so the ignored paths are those that an
 * error line, or a failed command, names. The host hears of them too.
 */
export function explainDenials(jail: Jail, outcome: CommandOutcome, command: string, output: string): string[] {
  const { exitCode, ignored, gitLeaks, notes } = outcome;
  const evidence = [exitCode === 0 ? '' : command, ...output.split('\n').filter((line) => DENIAL.test(line))].join(
    '\n',
  );
  const named = ignored.filter(({ path, line }) => line !== undefined && evidence.includes(basename(path)));
  for (const { path, line } of named) jail.suppressed({ path, operation: 'read', line });
  const [leak] = /\bgit\b/.test(command) || output.includes('not a git repository') ? gitLeaks : [];
  return [
    ...named
      .slice(0, MAX_PATHS_NAMED)
      .map(
        ({ path, line }) =>
          `${jail.display(path)} is excluded by ${AI_IGNORE_FILE} line ${line}. Go on without it, or ask the user.`,
      ),
    ...(leak
      ? [
          `Git's objects are hidden, so git does not work here: ${leak.cause}. The host can lift this with shell: { exposeGitObjects: true }.`,
        ]
      : []),
    ...notes,
  ];
}
