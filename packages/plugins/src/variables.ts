import { resolve } from 'node:path';
import { SkillbeltError } from '@skillbelt/policy';
import { expandHome } from '@skillbelt/policy/internal/paths';
import type { AgentPlugin } from './agent-plugin.ts';

/** What a plugin's variables stand for. */
export interface PluginVariableOptions {
  /** Where the plugin keeps its state. The default is `~/.agents/plugins/data/<name>`. */
  dataDirectory?: string;
  /** The folder that stands for `~` in the default `dataDirectory`. By default, the home folder. */
  userDirectory?: string;
  /** The value of `${CLAUDE_PROJECT_DIR}`. The default is the current folder. */
  workspace?: string;
  /** Values for `${NAME}`, `${NAME:-default}` and `${user_config.KEY}`. The process's own are never read. */
  env?: Record<string, string | undefined>;
}

export type PluginIdentity = Pick<AgentPlugin, 'name' | 'dialect' | 'directory'>;

const PLACEHOLDER = /\$\{([A-Za-z_][\w.]*)(?::-([^{}]*))?\}/g;

/** The folders that a plugin can name, and the variables that name them. */
export function pluginFolders(
  { name, dialect, directory }: PluginIdentity,
  options: PluginVariableOptions,
): { data: string; workspace: string; variables: Record<string, string> } {
  const absolute = (path: string): string => resolve(expandHome(path, options.userDirectory));
  const data = absolute(options.dataDirectory ?? `~/.agents/plugins/data/${name}`);
  const workspace = absolute(options.workspace ?? '.');
  // Agent Plugins forbids other variable names. The other dialects get every alias, since one bundle's manifests often
  // share files.
  const aliases = dialect !== 'agent-plugins' && {
    pluginDir: directory,
    CLAUDE_PLUGIN_ROOT: directory,
    CLAUDE_PLUGIN_DATA: data,
    CLAUDE_PROJECT_DIR: workspace,
  };
  return { data, workspace, variables: { PLUGIN_ROOT: directory, PLUGIN_DATA: data, ...aliases } };
}

/**
 * Replaces a plugin's variables in `text`, in one pass. Without `env`, any other placeholder stays as written; with
 * it, one that has no value and no default throws. The result is not quoted for a shell.
 */
export function expandPluginVariables(
  text: string,
  plugin: PluginIdentity,
  options: PluginVariableOptions = {},
): string {
  if (!text.includes('${')) return text;
  const folders = new Map(Object.entries(pluginFolders(plugin, options).variables));
  const { env } = options;
  return text.replace(PLACEHOLDER, (placeholder, name: string, fallback: string | undefined) => {
    if (plugin.dialect === 'agent-plugins') return (fallback === undefined && folders.get(name)) || placeholder;
    const folder = folders.get(name);
    if (folder !== undefined || !env) return folder ?? placeholder;
    const given = Object.hasOwn(env, name) ? env[name] : undefined;
    const value = given || (fallback ?? given);
    if (value !== undefined) return value;
    throw new SkillbeltError(
      'plugin-variable-unset',
      `The plugin "${plugin.name}" needs ${placeholder}. Pass its value as env: { ${JSON.stringify(name)}: ... }, or set that variable and give --mcp-env ${name}.`,
    );
  });
}
