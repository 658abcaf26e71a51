import { basename } from 'node:path';
import { gitFoldersOf, repositoryOf } from '../jail/git-paths.ts';
import { excludedMessage, type Jail } from '../jail/jail.ts';
import type { CommandOutcome } from './command-runner.ts';
import { outermost } from './path-sets.ts';

const MAX_PATHS_NAMED = 5;
const DENIAL = /permission denied|not permitted|read-only file system|resource busy/i;

/** Notes on the sandbox's part in a command's result. The host hears of the ignored paths among them too. */
export function explainDenials(jail: Jail, outcome: CommandOutcome, command: string, output: string): string[] {
  return [
    ...ignoredNotes(jail, outcome, command, output),
    ...gitNotes(jail, outcome, command, output),
    ...outcome.notes,
  ];
}

/** The kernel gives no reason, so the ignored paths are those that an error line, or a failed command, names. */
function ignoredNotes(jail: Jail, { exitCode, ignored }: CommandOutcome, command: string, output: string): string[] {
  const denials = output.split('\n').filter((line) => DENIAL.test(line));
  const evidence = [exitCode === 0 ? '' : command, ...denials].join('\n');
  const named = ignored.filter(({ path, line }) => line !== undefined && evidence.includes(basename(path)));
  for (const { path, line } of named) jail.suppressed({ path, operation: 'read', line });
  return named.slice(0, MAX_PATHS_NAMED).map(({ path, line }) => excludedMessage(jail.display(path), line));
}

function gitNotes(jail: Jail, { gitLeaks: [leak] }: CommandOutcome, command: string, output: string): string[] {
  const foundNoRepository = output.includes('not a git repository');
  if (leak && (foundNoRepository || /\bgit\b/.test(command))) {
    return [
      `Git's objects are hidden, so git does not work here: ${leak.cause}. The host can lift this with shell: { exposeGitObjects: true }.`,
    ];
  }
  const top = foundNoRepository && repositoryOf(jail.workspace);
  const [outside] = top ? outermost(gitFoldersOf(top)).filter((folder) => jail.rootOf(folder) === undefined) : [];
  if (!top || !outside) return [];
  return [
    `Git does not work here, because ${outside} lies outside the allowed folders. The host can add ${top === jail.workspace ? 'it' : top} to extraAllowedDirectories.`,
  ];
}
