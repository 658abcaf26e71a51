import { relative } from 'node:path';
import { relativeInside, toPosixPath } from '../paths/containment.ts';

/** Where a rule comes from. `other-tool` is another tool's ignore file, or a `Read` denial in Claude Code's settings. */
export type AiIgnoreSource = 'aiignore' | 'other-tool' | 'built-in' | 'other-user';

/** What a policy says of one path. */
export interface AiIgnoreDecision {
  ignored: boolean;
  /** Set for a path that is not ignored, but that searches skip as they skip what `.gitignore` names. */
  searchOnly?: true;
  source?: AiIgnoreSource;
  /** The absolute path of the deciding file. Built-in rules and rules compiled from text have none. */
  file?: string;
  /** The deciding line, counted from 1. */
  line?: number;
  /** The pattern on that line, or the name of the built-in secret. */
  pattern?: string;
  /** Why the deciding file cannot be read. It then ignores everything in its folder. */
  unreadable?: string;
  /** Set when the rule has left the file, and still binds the conversation that removed it. */
  earlier?: true;
}

/** Tells the host that a rule kept a path from the model. It holds none of the file's content. */
export interface SuppressedEvent {
  /** Absolute. */
  path: string;
  operation: 'discover' | 'read' | 'write';
  /** The absolute path of the deciding file. A built-in rule has none. */
  file?: string | undefined;
  /** The deciding line of that file. */
  line?: number | undefined;
}

/** Why an absolute path is ignored, and how the user can lift that, in whole sentences. `shownAs` replaces its name. */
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
  if (unreadable) return `${file} cannot be read (${unreadable}), so its folder is closed. The user must fix the file.`;
  if (source === 'other-user') return `${name} holds notes that this conversation may not see.`;
  const exception = inWorkspace
    ? `add the line !/${inWorkspace.replace(/[*?[\\]/g, '\\$&')} to .aiignore`
    : 'name it in a ! line of an .aiignore in its root folder';
  if (source === 'built-in') {
    return `${name} is excluded by the built-in rule for secrets named ${pattern}. To allow it, the user can ${exception}.`;
  }
  const rule = `${name} is excluded by ${file} line ${line}`;
  if (earlier) return `${rule}, as it was before a command changed that file. The rule ends with this conversation.`;
  return `${rule}. To allow it, the user can ${source === 'aiignore' ? 'remove or narrow that line' : exception}.`;
}
