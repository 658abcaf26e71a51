import { loadAgentDefinitions } from '@skillbelt/discovery';
import { createSkillRetriever, type SkillRetriever } from '@skillbelt/semantic-index';
import type { Diagnostic } from '@skillbelt/skill-format';
import type { Resolved } from '../config/resolve-options.ts';
import { agentSourceOptions } from '../config/source-options.ts';
import { type AgentType, agentTypes } from './agent-types.ts';
import { type CatalogTexts, catalogTexts } from './catalog-texts.ts';
import { allSkillFolders } from './skill-folders.ts';
import { loadSkillView, type SkillView, throwOnErrors } from './skill-view.ts';

/** Everything that a toolbox reads from disk, and what is derived from it. A refresh replaces all of it at once. */
export interface Snapshot extends SkillView {
  retriever: SkillRetriever;
  texts: CatalogTexts;
  /** What the tools may read before any skill is active. */
  folders: string[];
  agents: AgentType[];
  diagnostics: Diagnostic[];
}

/**
 * Reads the catalog. `shortlists` is false for a host that sees no user messages, and so cannot add a shortlist to
 * them.
 */
export function loadSnapshot(options: Resolved, shortlists: boolean): Snapshot {
  const { semanticDiscovery, userDirectory, plugins = [] } = options;
  const view = loadSkillView(options);
  const retriever = createSkillRetriever(view.catalog, {
    required: Boolean(semanticDiscovery),
    ...(typeof semanticDiscovery === 'object' && semanticDiscovery),
    userDirectory,
    filter: (name) => view.offered.has(name),
  });
  const defined = loadAgentDefinitions(agentSourceOptions(options));
  if (options.strict) throwOnErrors(defined.diagnostics);
  return {
    ...view,
    retriever,
    texts: catalogTexts(
      view,
      options,
      retriever.ranks ? (shortlists ? 'shortlist' : 'search') : 'list',
      retriever.listable,
    ),
    folders: allSkillFolders(view),
    agents: agentTypes(defined.agents, plugins),
    diagnostics: [...view.catalog.diagnostics, ...defined.diagnostics],
  };
}
