import { toPosixPath } from '../paths/containment.ts';
import type { ToolCallContext } from './target.ts';

/** A rule such as `Bash(git:*)`, taken apart. */
export interface Rule {
  text: string;
  name: string;
  /** The text in parentheses, once for each folder that its variables stand for. Without it the rule covers every call. */
  scopes?: string[];
  /** Its parentheses are not closed, or empty. It allows nothing, and denies every call of its tool. */
  malformed: boolean;
}

const SKILL_VARIABLE = /\{baseDir\}|\$\{(?:CLAUDE_)?SKILL_DIR\}|\$CLAUDE_SKILL_DIR\b/g;
const PLUGIN_VARIABLE = /\$\{(?:CLAUDE_PLUGIN_ROOT|PLUGIN_ROOT|pluginDir)\}|\$CLAUDE_PLUGIN_ROOT\b/g;

/** Reads `Name` or `Name(scope)`. */
export function parseRule(text: string, { skillDirectories, pluginRoots }: ToolCallContext): Rule {
  const open = text.indexOf('(');
  if (open < 0) return { text, name: text.trim(), malformed: false };
  const name = text.slice(0, open).trim();
  const rest = text.slice(open + 1).trimEnd();
  const scope = rest.slice(0, -1).trim();
  if (!rest.endsWith(')') || !scope) return { text, name, malformed: true };
  if (scope === '*' || scope === '*:*') return { text, name, malformed: false };
  const scopes = expand(scope, SKILL_VARIABLE, skillDirectories).flatMap((each) =>
    expand(each, PLUGIN_VARIABLE, pluginRoots),
  );
  return { text, name, scopes, malformed: false };
}

function expand(scope: string, variable: RegExp, folders: readonly string[] = []): string[] {
  if (folders.length === 0 || scope.search(variable) < 0) return [scope];
  return folders.map((folder) => scope.replace(variable, () => toPosixPath(folder)));
}
