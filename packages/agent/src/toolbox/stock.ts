import { loadAgentDefinitions } from '@skillbelt/discovery';
import { createSkillRetriever, type SkillRetriever } from '@skillbelt/semantic-index';
import type { AgentDefinition, Diagnostic } from '@skillbelt/skill-format';
import { type CatalogTexts, catalogTexts } from './catalog-texts.ts';
import type { SkillsToolboxOptions } from './options.ts';
import { ignorePolicyOf, loadShelf, type Shelf } from './shelf.ts';
import { allSkillFolders } from './skill-folders.ts';

/** All that a toolbox reads from disk, and what follows from it. A refresh replaces it whole. */
export interface Stock extends Shelf {
  retriever: SkillRetriever;
  texts: CatalogTexts;
  /** What the tools may read before any skill is active. */
  folders: string[];
  agents: AgentDefinition[];
  diagnostics: Diagnostic[];
}

/** `shortlists` is false where no user message is seen, so that none can carry a shortlist. */
export function loadStock(options: SkillsToolboxOptions, shortlists: boolean): Stock {
  const { semanticDiscovery, userDirectory, plugins = [], agentDirectories = [] } = options;
  const shelf = loadShelf(options);
  const { workspace } = shelf.catalog;
  const retriever = createSkillRetriever(shelf.catalog, {
    required: Boolean(semanticDiscovery),
    ...(typeof semanticDiscovery === 'object' && semanticDiscovery),
    userDirectory,
    filter: (name) => shelf.offered.has(name),
  });
  const defined = loadAgentDefinitions({
    workspace,
    userDirectory,
    directories: agentDirectories,
    aiIgnorePolicy: ignorePolicyOf(options),
  });
  const agents = [...defined.agents, ...plugins.flatMap((plugin) => plugin.agents)];
  return {
    ...shelf,
    retriever,
    texts: catalogTexts(shelf, options, retriever.ranks ? (shortlists ? 'shortlist' : 'search') : 'list'),
    folders: allSkillFolders(shelf.catalog),
    agents: agents.filter((agent) => agents.find(({ name }) => name === agent.name) === agent),
    diagnostics: [...shelf.catalog.diagnostics, ...defined.diagnostics],
  };
}
