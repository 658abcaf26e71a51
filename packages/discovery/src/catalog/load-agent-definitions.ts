import { type AgentDefinition, type Diagnostic, parseAgentDefinition } from '@skillbelt/skill-format';
import { unreadable } from '../scan/findings.ts';
import { FirstWins } from '../scan/first-wins.ts';
import { readTextFile } from '../scan/read-text-file.ts';
import { resolveSources } from '../scan/resolve-sources.ts';
import type { SkillSource, SourceOptions } from '../scan/source.ts';
import type { WalkEntry } from '../scan/walk.ts';
import { walkSource } from '../scan/walk-source.ts';

/** Where to search for agent definitions, and how strictly to read them. */
export interface AgentDefinitionsOptions extends Omit<SourceOptions, 'sourceMode'> {
  /** Leave out every definition whose front matter is not valid YAML. False by default. */
  strict?: boolean;
}

/** Reads the `*.md` agent definitions in the given sources. There is no default folder, and nothing is executed. */
export function loadAgentDefinitions(options: AgentDefinitionsOptions): {
  agents: AgentDefinition[];
  sources: SkillSource[];
  diagnostics: Diagnostic[];
} {
  const { sources, scope } = resolveSources({ ...options, sourceMode: 'replace' }, { folder: 'agents' });
  const { diagnostics } = scope;
  const winners = new FirstWins<AgentDefinition>('agent', diagnostics, (agent) => agent.path);
  const seen = new Set<string>();
  const file = ({ name, path, real, depth }: WalkEntry): void => {
    const isDefinition = depth === 0 || (/\.md$/i.test(name) && !/^(?:readme\.md$|\._)/i.test(name));
    if (!isDefinition || seen.has(real)) return;
    seen.add(real);
    try {
      const parsed = parseAgentDefinition(readTextFile(real), { path, strict: options.strict });
      diagnostics.push(...parsed.diagnostics);
      if (parsed.agent) winners.add(parsed.agent);
    } catch (error) {
      diagnostics.push(unreadable(path, error));
    }
  };
  for (const source of sources) walkSource(source, scope, { folder: () => true, file });
  return { agents: [...winners.byName.values()], sources, diagnostics };
}
