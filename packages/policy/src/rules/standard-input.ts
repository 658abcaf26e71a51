import { resolve } from 'node:path';
import { realPath } from '../paths/containment.ts';
import { expandHome } from '../paths/expand-home.ts';
import { splitGlob } from '../patterns/split-glob.ts';
import type { ToolCallContext } from './target.ts';
import type { ToolCall, Touched } from './touched.ts';

/**
 * What a call touches if its tool takes Claude Code's inputs, for a tool that does not say so itself. It throws where
 * that cannot be told.
 */
export function touchedByStandardInput({ tool, input }: ToolCall, context: ToolCallContext): Touched[] {
  const field = (name: string, fallback?: string): string => {
    const value = (input as Record<string, unknown> | null | undefined)?.[name] ?? fallback;
    if (typeof value !== 'string') throw new Error(`no text in ${name}`);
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
      throw new Error(`${tool} does not say what it touches`);
  }
}

/** A tool may take a glob's `..` from the folder as it is written or from where it really is, so both count. */
function searched(path: string, glob: string, { workspace, userDirectory }: ToolCallContext): Touched[] {
  const { start, rest } = splitGlob(expandHome(glob, userDirectory));
  if (/\.\.|[{,]\//.test(rest)) throw new Error(`the pattern ${glob} may lead anywhere`);
  const folder = resolve(workspace, expandHome(path, userDirectory));
  return [folder, realPath(folder)].map((base) => ({ kind: 'path', path: resolve(base, start), search: true }));
}
