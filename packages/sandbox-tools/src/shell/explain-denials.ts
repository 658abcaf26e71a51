import { basename } from 'node:path';
import { AI_IGNORE_FILE } from '@skillbelt/policy/internal';
import type { Jail } from '../jail/jail.ts';
import type { CommandOutcome } from './command-runner.ts';

const MAX_PATHS_NAMED = 5;

/**
 * Notes on the sandbox's part in a command's result. The kernel says only "Permission denied", so the paths are those
 * that the command or its output names. The host hears of them too.
 */
export function explainDenials(jail: Jail, outcome: CommandOutcome, command: string, output: string): string[] {
  const { exitCode, ignored, gitLeaks, notes } = outcome;
  const text = `${command}\n${output}`;
  const wasDenied = exitCode !== 0 || /denied|not permitted/i.test(output);
  const named = wasDenied
    ? ignored.filter(({ path, line }) => line !== undefined && text.includes(basename(path)))
    : [];
  for (const { path, line } of named) jail.suppressed({ path, operation: 'read', line });
  const [leak] = /\bgit\b/.test(wasDenied ? text : command) ? gitLeaks : [];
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
