import { errorMessage } from '../errors/errors.ts';
import { matchesDomain } from '../patterns/matches-domain.ts';
import { matchesWildcards } from '../patterns/wildcards.ts';
import { touchedByClaudeCodeInput } from './claude-code-inputs.ts';
import { type Target, type ToolCallContext, uncheckable } from './target.ts';
import type { ToolCall, Touched } from './touched.ts';

/** Returns the things that a call acts on, in a form that rules can be matched against. */
export async function callTargets(call: ToolCall, context: ToolCallContext): Promise<Target[]> {
  try {
    const touched = call.touches?.() ?? touchedByClaudeCodeInput(call, context);
    return (await Promise.all(touched.map((each) => targetsOf(each, context)))).flat();
  } catch (error) {
    return [uncheckable(`this input (${errorMessage(error)})`)];
  }
}

/** The shell parser and micromatch load with the first call that needs them. */
async function targetsOf(touched: Touched, context: ToolCallContext): Promise<Target[]> {
  switch (touched.kind) {
    case 'command':
      return (await import('./command-targets.ts')).commandTargets(touched.command, context);
    case 'path':
      return [(await import('./path-targets.ts')).pathTarget(touched, context)];
    case 'url':
      return [urlTarget(new URL(touched.url))];
    case 'name':
      return [nameTarget(touched.name, touched.aliases)];
  }
}

function urlTarget(url: URL): Target {
  const domainOf = (scope: string): string | undefined => /^(?:domain:\s*)?([^\s/:]+)$/i.exec(scope)?.[1];
  return {
    label: `the host ${url.hostname}`,
    matches: (scope) => matchesDomain(domainOf(scope) ?? '', url),
    mayMatch: (scope) => matchesDomain(domainOf(scope) ?? '*', url),
  };
}

function nameTarget(name: string, aliases: readonly string[] = []): Target {
  const matches = (scope: string): boolean =>
    [name, ...aliases].some(
      (each) => matchesWildcards(scope.replace(/[: ]\*$/, ''), each) || matchesWildcards(scope, each),
    );
  return { label: `the name "${name}"`, matches, mayMatch: matches };
}
