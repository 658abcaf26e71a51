import { loadCatalog } from '@skillbelt/discovery';
import { SkillbeltError } from '@skillbelt/policy';
import type { Diagnostic } from '@skillbelt/skill-format';
import type { AgentPlugin } from '../agent-plugin.ts';
import type { PluginOptions } from '../options.ts';
import { scanPlugin, scanPlugins } from './scan-plugins.ts';

/** Loads the one plugin in `directory`. Throws, with the finding's code, when the folder or its manifest is refused. */
export function loadPluginDirectory(directory: string, options: PluginOptions = {}): AgentPlugin {
  const { plugins, diagnostics } = scanPlugin(directory, options, loadCatalog);
  if (plugins[0]) return plugins[0];
  throw refusal(directory, diagnostics);
}

/**
 * Loads the plugins of a folder, which may be one plugin, a folder of plugins or a marketplace. A plugin whose manifest
 * is refused is left out, and `onDiagnostic` is called with every finding. Throws if the folder cannot be searched.
 */
export function loadPluginsDirectory(
  directory: string,
  { onDiagnostic, ...options }: PluginOptions & { onDiagnostic?: (diagnostic: Diagnostic) => void } = {},
): AgentPlugin[] {
  const only = { ...options, directories: [directory], packages: [], sourceMode: 'replace' } as const;
  const { plugins, sources, diagnostics } = scanPlugins(only, loadCatalog);
  if (sources[0]?.status !== 'found') throw refusal(directory, diagnostics);
  for (const diagnostic of diagnostics) onDiagnostic?.(diagnostic);
  return plugins;
}

/** Reading stops at the finding that refuses a folder, so that one is the last. */
function refusal(directory: string, diagnostics: Diagnostic[]): SkillbeltError {
  const { code = 'path-unreadable', path = directory, line, column, message, hint } = diagnostics.at(-1) ?? {};
  const place = [path, line, column].filter(Boolean).join(':');
  return new SkillbeltError(code, [`Cannot load ${place}.`, message, hint].filter(Boolean).join(' '));
}
