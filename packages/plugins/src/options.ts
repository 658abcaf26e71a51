import type { SourceOptions } from '@skillbelt/discovery';
import type { PluginDialect } from './agent-plugin.ts';

/** How plugins are read. Relative paths start from the workspace, and a leading `~` is the user's folder. */
export interface PluginOptions
  extends Pick<SourceOptions, 'workspace' | 'userDirectory' | 'symlinks' | 'aiIgnorePolicy' | 'onSuppressed'> {
  /** Leave out whatever breaks its specification, even where the meaning is clear. False by default. */
  strict?: boolean;
  /** The manifest to read when a plugin ships several. By default, the first that is found. */
  dialect?: PluginDialect;
}

/** Where plugins come from. The first of a name wins: `directories`, `packages`, then the two default roots. */
export interface PluginCatalogOptions extends PluginOptions, Pick<SourceOptions, 'packages' | 'sourceMode'> {
  /** Each is one plugin, or a folder of plugins. None by default. */
  directories?: readonly string[];
}
