import { resolve } from 'node:path';
import { toPosixPath } from '../paths/containment.ts';
import type { ToolCallContext } from './target.ts';

/** A parsed rule, such as `Bash(git:*)`. */
export interface Rule {
  text: string;
  name: string;
  /**
   * The text in parentheses, with variables filled in. There is one entry for each folder that a variable can stand
   * for. A rule without scopes covers every call of its tool.
   */
  scopes?: string[];
  /**
   * `true` if the parentheses are unclosed or empty. Such a rule allows nothing, and as a deny rule it denies every
   * call of its tool.
   */
  malformed: boolean;
}

const SKILL_VARIABLE = /\{baseDir\}|\$\{(?:CLAUDE_)?SKILL_DIR\}|\$CLAUDE_SKILL_DIR\b/g;
const PLUGIN_VARIABLE = /\$\{(?:CLAUDE_PLUGIN_ROOT|PLUGIN_ROOT|pluginDir)\}|\$CLAUDE_PLUGIN_ROOT\b/g;
const DATA_VARIABLE = /\$\{(?:CLAUDE_)?PLUGIN_DATA\}|\$CLAUDE_PLUGIN_DATA\b/g;
const PROJECT_VARIABLE = /\$\{CLAUDE_PROJECT_DIR\}|\$CLAUDE_PROJECT_DIR\b/g;

/** Reads `Name` or `Name(scope)`. */
export function parseRule(text: string, context: ToolCallContext): Rule {
  const open = text.indexOf('(');
  if (open < 0) return { text, name: text.trim(), malformed: false };
  const name = text.slice(0, open).trim();
  const rest = text.slice(open + 1).trimEnd();
  const scope = rest.slice(0, -1).trim();
  if (!rest.endsWith(')') || !scope) return { text, name, malformed: true };
  if (scope === '*' || scope === '*:*') return { text, name, malformed: false };
  const scopes = expand(scope, SKILL_VARIABLE, context.skillDirectories)
    .flatMap((each) => expand(each, PLUGIN_VARIABLE, context.pluginRoots))
    .flatMap((each) => expand(each, DATA_VARIABLE, context.pluginDataDirectories))
    .flatMap((each) => expand(each, PROJECT_VARIABLE, [resolve(context.workspace)]));
  return { text, name, scopes, malformed: false };
}

function expand(scope: string, variable: RegExp, folders: readonly string[] = []): string[] {
  if (folders.length === 0 || scope.search(variable) < 0) return [scope];
  return folders.map((folder) => scope.replace(variable, () => toPosixPath(folder)));
}
