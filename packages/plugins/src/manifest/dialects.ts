import type { PluginDialect } from '../agent-plugin.ts';

/** The parts of a plugin, by the manifest field that names each. */
export type Part = 'skills' | 'agents' | 'commands' | 'rules' | 'mcpServers' | 'hooks';

interface Layout {
  title: string;
  manifest: string;
  /** Where each part lies when the manifest does not say. */
  defaults: Partial<Record<Part, string>>;
  /** For these parts, a path in the manifest adds to the default location. For the others, it replaces the default. */
  additive: Part[];
  /** Whether skills may lie deeper than `skills/<name>`. */
  recursiveSkills: boolean;
}

const FOLDERS = { skills: 'skills', agents: 'agents', commands: 'commands' };

/** Each dialect's layout, in the order of detection. */
export const LAYOUTS: Record<PluginDialect, Layout> = {
  'agent-plugins': {
    title: 'Agent Plugins',
    manifest: 'plugin.json',
    defaults: { ...FOLDERS, mcpServers: 'mcp.json' },
    additive: [],
    recursiveSkills: false,
  },
  codex: {
    title: 'Codex',
    manifest: '.codex-plugin/plugin.json',
    defaults: { ...FOLDERS, mcpServers: '.mcp.json', hooks: 'hooks/hooks.json' },
    additive: ['skills'],
    recursiveSkills: true,
  },
  'claude-code': {
    title: 'Claude Code',
    manifest: '.claude-plugin/plugin.json',
    defaults: { ...FOLDERS, mcpServers: '.mcp.json', hooks: 'hooks/hooks.json' },
    additive: ['skills', 'mcpServers', 'hooks'],
    recursiveSkills: true,
  },
  antigravity: {
    title: 'Antigravity',
    manifest: 'plugin.json',
    defaults: { ...FOLDERS, rules: 'rules', mcpServers: 'mcp_config.json', hooks: 'hooks.json' },
    additive: ['skills'],
    recursiveSkills: true,
  },
};

export const DIALECTS = Object.keys(LAYOUTS) as PluginDialect[];

/** The files that make a folder a plugin. */
export const MANIFESTS = [...new Set(DIALECTS.map((dialect) => LAYOUTS[dialect].manifest))];

/** The `$schema` of an Agent Plugins file of the supported version. */
export function agentPluginsSchema(file: 'plugin' | 'mcp'): string {
  return `https://agent-plugins.org/schemas/1.0.0/${file}.schema.json`;
}
