import { basename } from 'node:path';
import { type AgentPlugin, loadPluginsDirectory, type PluginOptions, resolvePluginSources } from '@skillbelt/plugins';
import { SkillbeltError } from '@skillbelt/policy';
import { nearNames } from '@skillbelt/policy/internal/errors';
import { isFolder } from '@skillbelt/policy/internal/paths';
import type { Diagnostic } from '@skillbelt/skill-format';
import { typedPath } from './flags.ts';
import { place } from './print-diagnostics.ts';

const LOOKS_LIKE_PATH = /^[.~]|[\\/]/;

/** The plugins that `--plugin` names. A name is looked up among the installed plugins, and then taken for a folder. */
export function loadNamedPlugins(typed: readonly string[], options: PluginOptions): AgentPlugin[] {
  const hasNames = typed.some((each) => !LOOKS_LIKE_PATH.test(each));
  const installed = loadFolders(hasNames ? defaultFolders(options) : [], options);
  const plugins = typed.flatMap((each) => {
    const plugin =
      installed.plugins.find(({ name }) => name === each) ??
      installed.plugins.find(({ directory }) => basename(directory) === each);
    if (plugin) return plugin;
    if (LOOKS_LIKE_PATH.test(each) || isFolder(each)) return loadFolder(typedPath(each), options);
    throw notInstalled(each, installed);
  });
  return distinct(plugins);
}

interface Loaded {
  plugins: AgentPlugin[];
  errors: Diagnostic[];
}

function defaultFolders(options: PluginOptions): string[] {
  return resolvePluginSources(options).sources.flatMap(({ status, path }) => (status === 'found' && path) || []);
}

function loadFolders(folders: string[], options: PluginOptions): Loaded {
  const errors: Diagnostic[] = [];
  const onDiagnostic = (found: Diagnostic): unknown => found.severity === 'error' && errors.push(found);
  return { plugins: folders.flatMap((folder) => loadPluginsDirectory(folder, { ...options, onDiagnostic })), errors };
}

function loadFolder(folder: string, options: PluginOptions): AgentPlugin[] {
  const { plugins, errors } = loadFolders([folder], options);
  if (plugins.length > 0) return plugins;
  if (errors[0]) throw refusal(errors[0]);
  throw new SkillbeltError('plugin-not-found', `${folder} holds no plugin. See why with: skillbelt plugins validate`);
}

function notInstalled(name: string, { plugins, errors }: Loaded): SkillbeltError {
  const fault = errors.find(({ path = '' }) => path.split(/[\\/]/).includes(name));
  if (fault) return refusal(fault);
  const names = plugins.map((plugin) => plugin.name);
  const near = nearNames(name, names);
  const advice =
    near.length > 0
      ? `Did you mean ${near.join(' or ')}?`
      : `Give its folder, or run: skillbelt add SOURCE --plugin ${name}`;
  return new SkillbeltError('plugin-not-found', `No plugin called "${name}" is in .agents/plugins. ${advice}`);
}

function refusal(fault: Diagnostic): SkillbeltError {
  return new SkillbeltError(fault.code, `Cannot load ${place(fault)}. ${fault.message} ${fault.hint ?? ''}`.trim());
}

/** A plugin that is named twice loads once. */
function distinct(plugins: AgentPlugin[]): AgentPlugin[] {
  return [...new Map(plugins.map((plugin) => [`${plugin.name}\0${plugin.directory}`, plugin])).values()];
}
