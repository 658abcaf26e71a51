import { resolve } from 'node:path';
import { realPath } from '../paths/containment.ts';
import { expandHome } from '../paths/expand-home.ts';
import { splitGlob } from '../patterns/split-glob.ts';
import type { ToolCallContext } from './target.ts';
import type { ToolCall, Touched } from './touched.ts';

/**
 * Works out what a call touches from Claude Code's input names, such as `file_path`, for a tool that does not report it
 * itself. It throws if the input does not show that.
 */
export function touchedByClaudeCodeInput({ tool, input }: ToolCall, context: ToolCallContext): Touched[] {
  const field = (name: string, fallback?: string): string => {
    const value = (input as Record<string, unknown> | null | undefined)?.[name] ?? fallback;
    if (typeof value !== 'string') throw new Error(`${name} must be a string`);
    return value;
  };
  switch (tool) {
    case 'Bash':
      return [{ kind: 'command', command: field('command') }];
    case 'Read':
    case 'Write':
    case 'Edit':
      return [{ kind: 'path', path: field('file_path') }];
    case 'ListDirectory':
      return searched(field('path', '.'), '', context);
    case 'Grep':
      return [
        ...searched(field('path', '.'), '', context),
        ...searched(field('path', '.'), field('glob', ''), context),
      ];
    case 'Glob':
      return searched(field('path', '.'), field('pattern'), context);
    case 'WebFetch':
      return [{ kind: 'url', url: field('url') }];
    case 'Skill':
      return [{ kind: 'name', name: field('skill').trim().replace(/^\//, '') }];
    case 'Task':
      return [{ kind: 'name', name: field('subagent_type', '') || 'general-purpose' }];
    default:
      throw new Error(`${tool} does not report which paths, commands or hosts it acts on`);
  }
}

/** A tool may resolve a glob's `..` from the folder as written or from its real path, so both count. */
function searched(path: string, glob: string, { workspace, userDirectory }: ToolCallContext): Touched[] {
  const { start, rest } = splitGlob(expandHome(glob, userDirectory));
  if (/\.\.|[{,]\//.test(rest))
    throw new Error(`the pattern ${glob} could match paths outside the folder that is searched`);
  const folder = resolve(workspace, expandHome(path, userDirectory));
  return [folder, realPath(folder)].map((base) => ({ kind: 'path', path: resolve(base, start), search: true }));
}
