import type { CatalogSkill } from '@skillbelt/discovery';
import type { AgentDefinition, Diagnostic } from '@skillbelt/skill-format';

/** The plugin formats. `antigravity` is the plain `plugin.json` layout of `.agents/plugins`. */
export type PluginDialect = 'agent-plugins' | 'codex' | 'claude-code' | 'antigravity';

/** A plugin bundle of any dialect, as data. A part that is broken is absent, and `diagnostics` says why. */
export interface AgentPlugin {
  name: string;
  version?: string;
  description?: string;
  dialect: PluginDialect;
  /** The real path of the plugin's folder. */
  directory: string;
  manifestPath: string;
  /** The whole manifest, as written. */
  manifest: Record<string, unknown>;
  /** The first of `skillsDirectories`, and in most plugins the only one. */
  skillsDirectory?: string;
  skillsDirectories: string[];
  /** The same folders as entries for a catalog's `directories`, which keep each skill inside the plugin. */
  skillSources: { path: string; pluginRoot: string; recursive: boolean }[];
  skills: CatalogSkill[];
  rules: PluginRule[];
  agents: AgentDefinition[];
  commands: PluginCommand[];
  /** Variables stand as written; `prepareMcpServer` expands them. */
  mcpConfig?: { mcpServers: Record<string, PluginMcpServer> };
  /** The content of `hooks.json`. Skillbelt never runs a hook. */
  hooks?: Record<string, unknown>;
  diagnostics: Diagnostic[];
}

/** A prompt that a user calls by name, from `commands/`. */
export interface PluginCommand {
  /** Its path below the folder, without the extension. */
  name: string;
  path: string;
  description?: string;
  /** The Markdown after the front matter. */
  content: string;
  frontmatter: Record<string, unknown>;
}

/** A standing instruction, from `rules/`. */
export interface PluginRule extends PluginCommand {
  /** When it applies: always, when `description` fits, to files that match `globs`, or when the user names it. */
  trigger: 'always_on' | 'model_decision' | 'glob' | 'manual';
  globs: string[];
}

/** An MCP server's entry. Fields that only one host knows, such as `disabledTools`, are kept. */
export type PluginMcpServer = (StdioServer | RemoteServer) & Record<string, unknown>;

interface StdioServer {
  type: 'stdio';
  command: string;
  args?: string[];
  env?: Record<string, string>;
  cwd?: string;
}

interface RemoteServer {
  type: 'streamable-http' | 'sse' | 'ws';
  url: string;
  headers?: Record<string, string>;
}
