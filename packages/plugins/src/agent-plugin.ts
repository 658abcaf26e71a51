import type { CatalogSkill, PluginSkills } from '@skillbelt/discovery';
import type { AgentDefinition, Diagnostic } from '@skillbelt/skill-format';

/** The plugin formats. `antigravity` is the plain `plugin.json` layout of `.agents/plugins`. */
export type PluginDialect = 'agent-plugins' | 'codex' | 'claude-code' | 'antigravity';

/** A plugin of any dialect, as data. A broken part is left out, and `diagnostics` says why. */
export interface AgentPlugin extends PluginSkills {
  /** The version that its manifest states, if any. */
  version?: string;
  /** The description that its manifest states, if any. */
  description?: string;
  /** The format in which it was read. */
  dialect: PluginDialect;
  /** The real path of its manifest or, if a marketplace's entry alone defines it, of the `marketplace.json`. */
  manifestPath: string;
  /** The whole manifest as written, with the fields of its marketplace entry added. */
  manifest: Record<string, unknown>;
  /** The first of `skillsDirectories`, and in most plugins the only one. */
  skillsDirectory?: string;
  /** The real paths of the folders that hold its skills. */
  skillsDirectories: string[];
  /** The metadata of its skills, under their names without the plugin's prefix. */
  skills: CatalogSkill[];
  /** The standing instructions in `rules/`. */
  rules: PluginRule[];
  /** The agent definitions in `agents/`. */
  agents: AgentDefinition[];
  /** The prompts in `commands/`. */
  commands: PluginCommand[];
  /** Its MCP servers by name, with their variables as written. `prepareMcpServer` expands them. */
  mcpConfig?: { mcpServers: Record<string, PluginMcpServer> };
  /** The content of `hooks.json`. Skillbelt never runs a hook. */
  hooks?: Record<string, unknown>;
  /** What is wrong with this plugin. */
  diagnostics: Diagnostic[];
}

/** A prompt in `commands/`, which a user runs as `/name args`. */
export interface PluginCommand {
  /** Its path below its folder, without the extension. */
  name: string;
  /** The real path of its file. */
  path: string;
  /** The `description` in its front matter, if any. */
  description?: string;
  /** The Markdown after the front matter, with the plugin's folder variables filled in. */
  content: string;
  /** Every key of its front matter, as written. */
  frontmatter: Record<string, unknown>;
}

/** A standing instruction in `rules/`. */
export interface PluginRule extends PluginCommand {
  /** When it applies: always, when `description` fits, to files that match `globs`, or when the user names it. */
  trigger: 'always_on' | 'model_decision' | 'glob' | 'manual';
  /** The patterns of the files that it applies to. Empty if it names none. */
  globs: string[];
}

/** An MCP server's entry. Fields that only one host knows, such as `disabledTools`, are kept. */
export type PluginMcpServer = (StdioServer | RemoteServer) & Record<string, unknown>;

/** A server that the host starts as a process. */
interface StdioServer {
  /** The transport. */
  type: 'stdio';
  /** The program's name or path. */
  command: string;
  /** The program's arguments. None by default. */
  args?: string[];
  /** Variables to add to its environment. None by default. */
  env?: Record<string, string>;
  /** Where it runs. The default is the plugin's folder in Agent Plugins, and the workspace in the other dialects. */
  cwd?: string;
}

/** A server at a URL. */
interface RemoteServer {
  /** The transport. */
  type: 'streamable-http' | 'sse' | 'ws';
  /** The server's address. */
  url: string;
  /** Headers to send with each request. None by default. */
  headers?: Record<string, string>;
}
