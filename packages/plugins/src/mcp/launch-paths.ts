import { isAbsolute, resolve } from 'node:path';
import { SkillbeltError } from '@skillbelt/policy';
import { isInside, resolveInside } from '@skillbelt/policy/internal/paths';
import { expandPluginVariables, type PluginIdentity, type PluginVariableOptions, pluginFolders } from '../variables.ts';

const LEADING_VARIABLE = /^\$\{([\w.]+)/;

/** A stdio server's program and working folder. Throws when either leaves the folder that it starts from. */
export function resolveLaunchPaths(
  server: { command: string; cwd?: string },
  plugin: PluginIdentity,
  options: PluginVariableOptions,
): { command: string; cwd: string } {
  const { variables, workspace } = pluginFolders(plugin, options);
  const expand = (text: string): string => expandPluginVariables(text, plugin, options);

  function confine(written: string, path: string, contains: (root: string, path: string) => unknown): string {
    const root = anchorOf(written, variables) ?? anchorOf(written, options.env ?? {}) ?? plugin.directory;
    if (contains(resolve(plugin.directory, root), path)) return path;
    throw new SkillbeltError('plugin-path-outside', `The path "${written}" leads outside ${root}.`);
  }

  const cwd = server.cwd && confine(server.cwd, resolve(plugin.directory, expand(server.cwd)), resolveInside);
  if (plugin.dialect === 'agent-plugins') {
    const { command } = server;
    const bundled = command.startsWith('./') && confine(command, resolve(plugin.directory, command), resolveInside);
    return { command: bundled || command, cwd: cwd || plugin.directory };
  }

  // The other dialects may run any installed program, so a link to one, such as a virtualenv's python, is no escape.
  const program = expand(server.command);
  const isInstalled = !/[\\/]/.test(program) || (isAbsolute(program) && !anchorOf(server.command, variables));
  const command = isInstalled ? program : confine(server.command, resolve(cwd || plugin.directory, program), isInside);
  return { command, cwd: cwd || workspace };
}

/** The folder that `written` starts from, when it starts with a variable that has one. */
function anchorOf(written: string, values: Record<string, string | undefined>): string | undefined {
  const name = LEADING_VARIABLE.exec(written)?.[1];
  return (name && Object.hasOwn(values, name) && values[name]) || undefined;
}
