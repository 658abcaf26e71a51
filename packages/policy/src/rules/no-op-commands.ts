import { resolve } from 'node:path';
import { isInside, realPathIfPossible } from '../paths/containment.ts';
import { expandHome } from '../paths/expand-home.ts';
import { type SimpleCommand, UNKNOWN } from './shell-syntax.ts';
import type { ToolCallContext } from './target.ts';

/** Each `cd` may or may not take effect, which doubles the folders that the shell may be in. */
const MAX_POSSIBLE_FOLDERS = 64;

/** Matches commands that only set an exit status, or make the shell stop at an error. */
const STATUS_ONLY = /^(?:true|false|:|exit(?: \d+)?|set(?: -[eu]+| -[eu]*o pipefail)+)$/;

/** The commands of a line that do nothing by themselves: they run no other program, and read and change no file. */
export function noOpCommands(commands: SimpleCommand[], context: ToolCallContext): Set<SimpleCommand> {
  const staysInRoots = folderTracker(context);
  return new Set(
    commands.filter(({ assignments, words, input }) => {
      const [name, ...args] = words;
      if (assignments.length > 0 || input === 'file') return false;
      if (name === 'cd') return staysInRoots(args[0] === '--' ? args.slice(1) : args);
      // With a here-document and no file, `cat` only prints text that is part of the command line.
      if (name === 'cat') return args.length === 0 && input === 'text';
      return !name?.includes(' ') && STATUS_ONLY.test(words.join(' '));
    }),
  );
}

/**
 * Returns a function to call with the arguments of each `cd` in turn. It says whether that `cd` ends inside an allowed
 * folder, whichever of the earlier ones took effect.
 */
function folderTracker(context: ToolCallContext): (args: string[]) => boolean {
  const { workspace, userDirectory, skillDirectories = [], pluginRoots = [], otherRoots = [] } = context;
  const possible = new Set([resolve(workspace)]);
  return ([target, ...others]) => {
    // Without a target, and for `-` and `~`, the destination depends on shell variables that are unknown here.
    if (!target || others.length > 0 || /^[-~]/.test(target) || target.includes(UNKNOWN)) return false;
    const roots = [workspace, ...skillDirectories, ...pluginRoots, ...otherRoots].map((root) =>
      realPathIfPossible(resolve(workspace, expandHome(root, userDirectory))),
    );
    // After a link, `..` may mean the parent of the link or the parent of its target.
    if (
      target
        .replace(/^(?:\.\.?(?:\/|$))+/, '')
        .split('/')
        .includes('..')
    )
      return false;
    const reached = [...possible].map((folder) => resolve(folder, target));
    for (const folder of reached) if (possible.size <= MAX_POSSIBLE_FOLDERS) possible.add(folder);
    return (
      possible.size <= MAX_POSSIBLE_FOLDERS &&
      reached.map(realPathIfPossible).every((folder) => roots.some((root) => isInside(root, folder)))
    );
  };
}
