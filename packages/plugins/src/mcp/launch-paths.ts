import { isAbsolute, resolve } from 'node:path';
import { SkillbeltError } from '@skillbelt/policy';
import { resolveInside } from '@skillbelt/policy/internal';
import { expandPluginVariables, type PluginIdentity, type PluginVariableOptions, pluginFolders } from '../variables.ts';

const LEADING_VARIABLE = /^\$\{([^{}]*)\}/;

/** A stdio server's program and working folder. Throws when either leaves the folder that it starts from. */
export function resolveLaunchPaths(
  server: { command: string; cwd?: string },
  plugin: PluginIdentity,
  options: PluginVariableOptions,
): { command: string; cwd: string } {
  const folders = pluginFolders(plugin, options);
  const expand = (text: string): string => expandPluginVariables(text, plugin, options);

  function confine(field: string, written: string, path: string, base: string): string {
    const variable = LEADING_VARIABLE.exec(written)?.[1];
    const root = variable === undefined ? plugin.directory : new Map(Object.entries(folders.variables)).get(variable);
    // A path that starts with one of the host's own variables is the host's choice.
    if (root === undefined) return path;
    const inside = resolveInside(root, resolve(base, path));
    if (inside !== undefined) return inside;
    throw new SkillbeltError('plugin-path-outside', `Its ${field} "${written}" leads outside ${root}.`);
  }

  const portable = plugin.dialect === 'agent-plugins';
  const cwd = server.cwd ? confine('cwd', server.cwd, expand(server.cwd), plugin.directory) : undefined;
  const program = portable ? server.command : expand(server.command);
  const isInstalled = isAbsolute(server.command) || !/[\\/]/.test(program);
  const base = portable ? plugin.directory : (cwd ?? plugin.directory);
  return {
    command: isInstalled ? program : confine('command', server.command, program, base),
    cwd: cwd ?? (portable ? plugin.directory : folders.workspace),
  };
}
