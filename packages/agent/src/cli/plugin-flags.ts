import type { PluginCatalogOptions, PluginDialect } from '@skillbelt/plugins';
import type { Command } from 'commander';
import { type CommonFlags, repeated, typedPath, withCommonFlags } from './flags.ts';

/** The flags of a command that reads plugins. */
export interface PluginFlags extends CommonFlags {
  package?: string[];
  dialect?: PluginDialect;
  strict?: boolean;
}

/** The library's options for such a command. A path or a package stands in place of the default folders. */
export function pluginOptions(path: string | undefined, flags: PluginFlags): PluginCatalogOptions {
  const { workspace, userDirectory, package: packages, dialect, strict } = flags;
  const { symlinks } = flags.configured.options;
  const sourceMode = path || packages ? 'replace' : 'merge';
  return { workspace, userDirectory, symlinks, directories: path ? [path] : [], packages, sourceMode, dialect, strict };
}

export function withPluginFlags(command: Command): Command {
  return withCommonFlags(command)
    .argument(
      '[path]',
      'a plugin, a folder of plugins or a marketplace (default: .agents/plugins in the workspace and the home folder)',
      typedPath,
    )
    .option('--package <name>', 'read the plugins of this npm package (repeatable)', repeated())
    .option('--dialect <name>', 'of several manifests, read this one: agent-plugins, codex, claude-code or antigravity')
    .option('--strict', 'enforce the specifications');
}
