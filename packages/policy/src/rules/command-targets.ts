import { posix } from 'node:path';
import { toPosixPath } from '../paths/containment.ts';
import { matchesWildcards } from '../patterns/wildcards.ts';
import { noOpCommands } from './no-op-commands.ts';
import { readShellLine, type SimpleCommand, UNKNOWN } from './shell-syntax.ts';
import { type Target, type ToolCallContext, uncheckable } from './target.ts';

/** The longest argument that Linux can pass to `bash -c`. */
const MAX_COMMAND_LENGTH = 128 * 1024;

/** Programs that run their arguments as a command. */
const WRAPPERS = /^(?:builtin|busybox|command|doas|env|exec|find|nice|nohup|setsid|stdbuf|sudo|time|timeout|xargs)$/;
/** Programs that run text as shell code, or give a command another name. */
const EVALUATORS = /^(?:alias|bash|dash|eval|hash|ksh|sh|source|trap|watch|zsh|\.)$/;
const MAX_WRAPPED_WORDS = 200;

/** Returns one target for each command of a shell line, and one for each redirection that writes. */
export function commandTargets(source: string, context: ToolCallContext): Target[] {
  if (source.length > MAX_COMMAND_LENGTH) return [uncheckable('a command of more than 128 KiB')];
  if (source.includes(UNKNOWN)) return [uncheckable('a NUL character')];
  const { commands, redirections, opaque } = readShellLine(source);
  const noOps = noOpCommands(commands, context);
  const targets: Target[] = opaque
    ? [uncheckable(opaque)]
    : [
        ...commands.map((command) => ({ ...commandTarget(command, context), isNoOp: noOps.has(command) })),
        ...redirections.map((text) => ({
          label: `the redirection \`${text}\``,
          matches: () => false,
          mayMatch: () => false,
        })),
      ];
  // A rule that quotes the exact line covers everything in it.
  const isExactLine = (scope: string): boolean => scope === source.trim();
  return targets.map(({ matches, mayMatch, ...target }) => ({
    ...target,
    matches: (scope) => isExactLine(scope) || matches(scope),
    mayMatch: (scope) => isExactLine(scope) || mayMatch(scope),
  }));
}

function commandTarget({ assignments, words }: SimpleCommand, { skillDirectories = [] }: ToolCallContext): Target {
  const text = joinWords([...assignments, ...words]);
  // A skill writes `Bash(python scripts/run.py:*)`, and the model calls the script by its full path.
  const forms = [text, ...skillDirectories.flatMap((folder) => relativeForms(text, toPosixPath(folder)))];
  const matches = (scope: string): boolean =>
    patternsOf(scope).some((pattern) => forms.some((form) => matchesWildcards(pattern, form)));
  return {
    label: `the command \`${text.replaceAll(UNKNOWN, '…').slice(0, 200)}\``,
    matches,
    mayMatch: (scope) =>
      matches(scope) ||
      possibleCommands(words).some((each) => patternsOf(scope).some((pattern) => mayMatchPattern(pattern, each))),
  };
}

/** A name with a space in it is one program, not a program and its argument. */
function joinWords([name = '', ...rest]: string[]): string {
  return [name.includes('/') ? name : name.replaceAll(' ', '\\ '), ...rest].join(' ');
}

function relativeForms(text: string, folder: string): string[] {
  return text.includes(`${folder}/`) ? ['', './'].map((start) => text.replaceAll(`${folder}/`, start)) : [];
}

/** `git:*` and `git *` both mean `git` alone or with arguments. `npm run test:*` also matches `npm run test:unit`. */
function patternsOf(scope: string): string[] {
  const pattern = scope.replace(/"([^"]*)"|'([^']*)'/g, '$1$2').replace(/\s+/g, ' ');
  if (!/[: ]\*$/.test(pattern)) return [pattern];
  const start = pattern.slice(0, -2).trimEnd();
  return start.endsWith('/') ? [`${start}*`] : [start, `${start} *`, ...(start.includes(' ') ? [pattern] : [])];
}

/**
 * The forms that a deny rule is matched against: the command with and without its folder, and any command that a
 * wrapper such as `env` might run.
 */
function possibleCommands(words: string[]): string[] {
  const name = posix.basename(words[0] ?? '');
  if (WRAPPERS.test(name) && words.length > MAX_WRAPPED_WORDS) return [UNKNOWN];
  const starts = WRAPPERS.test(name) ? [...words.keys()] : [0];
  // `xargs` and `find` add arguments of their own.
  const added = name === 'xargs' || name === 'find' ? [UNKNOWN] : [];
  return starts.flatMap((start) => {
    const [first = '', ...rest] = words.slice(start);
    const program = posix.basename(first);
    if (first.includes(UNKNOWN) || (EVALUATORS.test(program) && (start === 0 || program !== '.'))) return [UNKNOWN];
    return [first, program].map((each) => [each, ...rest, ...added].join(' '));
  });
}

function mayMatchPattern(pattern: string, command: string): boolean {
  const unknownAt = command.indexOf(UNKNOWN);
  if (unknownAt < 0) return matchesWildcards(pattern, command);
  // An expansion may also be empty, and take its space with it.
  const known = command.slice(0, unknownAt);
  const [head = '', ...rest] = pattern.split('*');
  return `${head} `.startsWith(known) || (rest.length > 0 && known.startsWith(head));
}
