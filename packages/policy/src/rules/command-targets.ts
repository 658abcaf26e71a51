import { posix } from 'node:path';
import { toPosixPath } from '../paths/containment.ts';
import { matchesWildcards } from '../patterns/wildcards.ts';
import { idleCommands } from './idle-commands.ts';
import { readShellLine, type SimpleCommand, UNKNOWN } from './shell-syntax.ts';
import { type Target, type ToolCallContext, unjudgeable } from './target.ts';

/** Linux passes no longer argument to `bash -c`. */
const MAX_COMMAND_LENGTH = 128 * 1024;

/** Programs that run their arguments as a command. */
const WRAPPERS = /^(?:builtin|busybox|command|doas|env|exec|find|nice|nohup|setsid|stdbuf|sudo|time|timeout|xargs)$/;
/** Programs that run text as shell code, or give a command another name. */
const EVALUATORS = /^(?:alias|bash|dash|eval|hash|ksh|sh|source|trap|watch|zsh|\.)$/;
const MAX_WRAPPED_WORDS = 200;

/** One target for each command and each writing redirection of a shell line. */
export function commandTargets(source: string, context: ToolCallContext): Target[] {
  if (source.length > MAX_COMMAND_LENGTH) return [unjudgeable('a command of more than 128 KiB')];
  if (source.includes(UNKNOWN)) return [unjudgeable('a NUL character')];
  const { commands, redirections, opaque } = readShellLine(source);
  const idle = idleCommands(commands, context);
  const targets: Target[] = opaque
    ? [unjudgeable(opaque)]
    : [
        ...commands.map((command) => ({ ...commandTarget(command, context), idle: idle.has(command) })),
        ...redirections.map((text) => ({
          label: `the redirection \`${text}\``,
          fits: () => false,
          mayFit: () => false,
        })),
      ];
  // A rule that spells out the whole line covers all of it.
  const isWhole = (scope: string): boolean => scope === source.trim();
  return targets.map(({ fits, mayFit, ...target }) => ({
    ...target,
    fits: (scope) => isWhole(scope) || fits(scope),
    mayFit: (scope) => isWhole(scope) || mayFit(scope),
  }));
}

function commandTarget({ assignments, words }: SimpleCommand, { skillDirectories = [] }: ToolCallContext): Target {
  const text = joinWords([...assignments, ...words]);
  // A skill writes `Bash(python scripts/run.py:*)`, and the model calls the script by its full path.
  const spellings = [text, ...skillDirectories.flatMap((folder) => relativeSpellings(text, toPosixPath(folder)))];
  const fits = (scope: string): boolean =>
    patternsOf(scope).some((pattern) => spellings.some((spelling) => matchesWildcards(pattern, spelling)));
  return {
    label: `the command \`${text.replaceAll(UNKNOWN, '…').slice(0, 200)}\``,
    fits,
    mayFit: (scope) =>
      fits(scope) ||
      possibleCommands(words).some((each) => patternsOf(scope).some((pattern) => mayMatch(pattern, each))),
  };
}

/** A name with a space in it is one program, not a program and its argument. */
function joinWords([name = '', ...rest]: string[]): string {
  return [name.includes('/') ? name : name.replaceAll(' ', '\\ '), ...rest].join(' ');
}

function relativeSpellings(text: string, folder: string): string[] {
  return text.includes(`${folder}/`) ? ['', './'].map((start) => text.replaceAll(`${folder}/`, start)) : [];
}

/** `git:*` and `git *` both mean `git` alone or with arguments. `npm run test:*` is also the start of `test:unit`. */
function patternsOf(scope: string): string[] {
  const pattern = scope.replace(/"([^"]*)"|'([^']*)'/g, '$1$2').replace(/\s+/g, ' ');
  if (!/[: ]\*$/.test(pattern)) return [pattern];
  const start = pattern.slice(0, -2).trimEnd();
  return start.endsWith('/') ? [`${start}*`] : [start, `${start} *`, ...(start.includes(' ') ? [pattern] : [])];
}

/** What a denying rule looks at: the command without its folder, and whatever a wrapper such as `env` may run. */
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

function mayMatch(pattern: string, command: string): boolean {
  const unknownAt = command.indexOf(UNKNOWN);
  if (unknownAt < 0) return matchesWildcards(pattern, command);
  // An expansion may also be empty, and take its space with it.
  const known = command.slice(0, unknownAt);
  const [head = '', ...rest] = pattern.split('*');
  return `${head} `.startsWith(known) || (rest.length > 0 && known.startsWith(head));
}
