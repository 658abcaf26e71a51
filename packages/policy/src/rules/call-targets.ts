import { errorMessage } from '../errors/errors.ts';
import { matchesDomain } from '../patterns/matches-domain.ts';
import { matchesWildcards } from '../patterns/wildcards.ts';
import { type Target, type ToolCallContext, unjudgeable } from './target.ts';

/** A call as a model makes it. */
export interface ToolCall {
  tool: string;
  input: unknown;
}

/** What a call acts on. The shell parser and micromatch load with the first call that needs them. */
export async function callTargets({ tool, input }: ToolCall, context: ToolCallContext): Promise<Target[]> {
  const field = (name: string, fallback?: string): string => {
    const value = (input as Record<string, unknown> | null | undefined)?.[name] ?? fallback;
    if (typeof value !== 'string') throw new Error(`no text in ${name}`);
    return value;
  };
  const paths = (): Promise<typeof import('./path-targets.ts')> => import('./path-targets.ts');
  try {
    switch (tool) {
      case 'Bash':
        return (await import('./command-targets.ts')).commandTargets(field('command'), context);
      case 'Read':
      case 'Write':
      case 'Edit':
        return [(await paths()).pathTarget(field('file_path'), context)];
      case 'Grep':
      case 'ListDirectory':
        return [(await paths()).pathTarget(field('path', '.'), context, { searches: true })];
      case 'Glob':
        return [(await paths()).globTarget(field('pattern'), field('path', '.'), context)];
      case 'WebFetch':
        return [urlTarget(new URL(field('url')))];
      case 'Skill':
        return [nameTarget(field('skill'))];
      case 'Task':
        return [nameTarget(field('subagent_type', ''))];
      default:
        return [unjudgeable(`the input of ${tool}`)];
    }
  } catch (error) {
    return [unjudgeable(`this input (${errorMessage(error)})`)];
  }
}

function urlTarget(url: URL): Target {
  const domainOf = (scope: string): string | undefined => /^(?:domain:\s*)?([^\s/:]+)$/i.exec(scope)?.[1];
  return {
    label: `the host ${url.hostname}`,
    fits: (scope) => matchesDomain(domainOf(scope) ?? '', url),
    mayFit: (scope) => matchesDomain(domainOf(scope) ?? '*', url),
  };
}

function nameTarget(name: string): Target {
  const fits = (scope: string): boolean =>
    matchesWildcards(scope.replace(/[: ]\*$/, ''), name) || matchesWildcards(scope, name);
  return { label: `the name "${name}"`, fits, mayFit: fits };
}
