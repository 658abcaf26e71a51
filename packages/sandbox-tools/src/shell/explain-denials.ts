import { basename } from 'node:path';
import { repositoryTop } from '@skillbelt/policy/internal/paths';
import { gitFoldersOf } from '../jail/git-paths.ts';
import type { Jail } from '../jail/jail.ts';
import type { CommandOutcome } from './outcome.ts';
import { outermost } from './path-sets.ts';
import type { ShellOptions } from './shell-options.ts';

const MAX_PATHS_NAMED = 5;
const DENIAL = /permission denied|not permitted|read-only file system|resource busy/i;
const NO_NETWORK =
  /EAI_AGAIN|ENOTFOUND|ENETUNREACH|could not resolve|temporary failure (?:in name resolution|resolving)|name or service not known|network is unreachable|ERR_(?:NAME_NOT_RESOLVED|INTERNET_DISCONNECTED)|dial udp|dns error/i;
const REFUSED_BY_PROXY =
  /403.*(?:proxy|tunnel)|(?:proxy|tunnel).*403|blocked.by.(?:network.)?allowlist|E403|Error 403/i;

/** A command, and what came of it. */
export interface Evidence {
  outcome: CommandOutcome;
  command: string;
  output: string;
}

/** Tells the model how the sandbox affected a command. Each ignored path that it names is also reported to the host. */
export function explainDenials(jail: Jail, options: ShellOptions, evidence: Evidence): string[] {
  if (options.sandbox === 'none') return [];
  const { outcome, output } = evidence;
  return [
    ...ignoredNotes(jail, evidence),
    ...gitNotes(jail, evidence),
    ...new Set(outcome.gitRefusals.filter((refusal) => !output.includes(refusal))).values().take(MAX_PATHS_NAMED),
    ...undoneNotes(jail, outcome),
    ...outcome.notes,
    ...networkNotes(options, output),
    ...(/read-only file system|resource busy/i.test(output)
      ? ['That path is read-only in the sandbox. Write somewhere else, or ask the user to make this change.']
      : []),
  ];
}

/** The kernel does not say which path it denied. So this looks for ignored names in the error lines and in a failed command. */
function ignoredNotes(jail: Jail, { outcome: { exitCode, ignored }, command, output }: Evidence): string[] {
  const denials = output.split('\n').filter((line) => DENIAL.test(line));
  const mentions = [exitCode === 0 ? '' : command, ...denials].join('\n');
  const named = ignored.flatMap(({ path, decision, link = path }) =>
    decision && mentions.includes(basename(link)) ? { path: link, decision } : [],
  );
  for (const { path, decision } of named)
    jail.suppressed({ path, operation: 'read', file: decision.file, line: decision.line });
  return named.slice(0, MAX_PATHS_NAMED).map(({ path, decision }) => jail.denial(path, decision).message);
}

function gitNotes(jail: Jail, { outcome, command, output }: Evidence): string[] {
  const [leak] = outcome.gitLeaks;
  const foundNoRepository = output.includes('not a git repository');
  if (leak && (foundNoRepository || /\bgit\b/.test(command))) {
    return [
      `Git's objects are hidden, so git does not work here: ${leak.cause}. The host can lift this with shell: { exposeGitObjects: true }.`,
    ];
  }
  const top = foundNoRepository && repositoryTop(jail.workspace);
  const [outside] = top ? outermost(gitFoldersOf(top)).filter((folder) => jail.rootOf(folder) === undefined) : [];
  if (!top || !outside) return [];
  return [
    `Git does not work here, because ${outside} lies outside the allowed folders. The host can add ${top === jail.workspace ? 'it' : top} to extraAllowedDirectories.`,
  ];
}

function undoneNotes(jail: Jail, { undone }: CommandOutcome): string[] {
  const notes = undone.slice(0, MAX_PATHS_NAMED).map(({ path, copy, failure }) => {
    if (failure)
      return `${jail.display(path)} is protected, but its change could not be undone (${failure}). Tell the user.`;
    const kept = copy
      ? ` What had been put there is kept in ${copy}. Tell the user, in case the change was theirs.`
      : '';
    return `${jail.display(path)} is protected, so its change during this command was undone.${kept}`;
  });
  const more = undone.length - notes.length;
  return more > 0 ? [...notes, `The changes to ${more} more protected paths were undone in the same way.`] : notes;
}

function networkNotes({ network }: ShellOptions, output: string): string[] {
  const howToOpen = 'with --network on the command line, or shell: { network } in code';
  if (network === true) return [];
  if (!network || network.length === 0)
    return NO_NETWORK.test(output)
      ? [`The network is off in this sandbox. Only the user can open it, ${howToOpen}.`]
      : [];
  if (!NO_NETWORK.test(output) && !REFUSED_BY_PROXY.test(output)) return [];
  return [
    `The network reaches only ${network.join(', ')}, through the proxy in HTTPS_PROXY. Only the user can add a domain, ${howToOpen}.`,
  ];
}
