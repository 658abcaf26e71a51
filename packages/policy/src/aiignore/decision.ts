import { relative } from 'node:path';
import { relativeInside, toPosixPath } from '../paths/containment.ts';

/**
 * Where a rule comes from. `other-tool` is another tool's ignore file, or a `Read` denial in Claude Code's settings.
 * `built-in` is the list of secrets, and `other-user` is a folder with another user's memory notes.
 */
export type AiIgnoreSource = 'aiignore' | 'other-tool' | 'built-in' | 'other-user';

/** Whether a policy ignores one path, and which rule decided. */
export interface AiIgnoreDecision {
  /** `true` if the path is kept from the model. */
  ignored: boolean;
  /** Set if the path is not ignored, but `Grep` and `Glob` skip it, as they skip what `.gitignore` names. */
  searchOnly?: true;
  /** The kind of rule that decided. Absent if no rule matches the path. */
  source?: AiIgnoreSource;
  /** The absolute path of the deciding file. Built-in rules and rules compiled from text have none. */
  file?: string;
  /** The deciding line, counted from 1. */
  line?: number;
  /** The pattern on that line, or the name of the built-in secret. */
  pattern?: string;
  /** Why the deciding file cannot be read. Everything in its folder is then ignored. */
  unreadable?: string;
  /**
   * Set if a shell command has removed the rule from its file. The rule still applies in that command's conversation.
   */
  earlier?: true;
}

/** Tells the host that a rule kept a path from the model. It includes none of the file's content. */
export interface SuppressedEvent {
  /** The absolute path that was kept from the model. */
  path: string;
  /** What was prevented. `discover` means that the path was left out of a listing, a search or the catalog. */
  operation: 'discover' | 'read' | 'write';
  /** The absolute path of the deciding file. A built-in rule has none. */
  file?: string | undefined;
  /** The deciding line of that file. */
  line?: number | undefined;
}

/**
 * Explains in whole sentences why an absolute path is ignored, and how the user can allow it. The text calls the path
 * `shownAs` if that is given.
 */
export function describeIgnored(
  path: string,
  decision: AiIgnoreDecision,
  { workspace, realWorkspace }: { workspace: string; realWorkspace: string },
  shownAs?: string,
): string {
  const inWorkspace = toPosixPath(relativeInside(realWorkspace, path) ?? relativeInside(workspace, path) ?? '');
  const name = shownAs ?? (inWorkspace || path);
  const { source, line, pattern, unreadable, earlier } = decision;
  const file = decision.file ? toPosixPath(relative(realWorkspace, decision.file)) : '.aiignore';
  if (unreadable)
    return `${file} cannot be read (${unreadable}), so everything in its folder is excluded. The user must fix or remove that file.`;
  if (source === 'other-user') return `${name} holds memory notes that this conversation may not see.`;
  const exception = inWorkspace
    ? `add the line !/${inWorkspace.replace(/[*?[\\]/g, '\\$&')} to .aiignore`
    : 'add a line of ! and its path to an .aiignore in the allowed folder that holds it';
  if (source === 'built-in') {
    return `${name} is excluded by the built-in rule for secrets named ${pattern}. To allow it, the user can ${exception}.`;
  }
  const rule = `${name} is excluded by ${file} line ${line}`;
  if (earlier)
    return `${rule}, as it was before a command changed that file. The rule applies until this conversation ends.`;
  return `${rule}. To allow it, the user can ${source === 'aiignore' ? 'remove or narrow that line' : exception}.`;
}
