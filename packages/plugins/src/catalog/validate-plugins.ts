import { validateSkillCatalog } from '@skillbelt/discovery';
import type { PluginCatalogOptions, PluginOptions } from '../options.ts';
import { type PluginValidation, scanPlugin, scanPlugins } from './scan-plugins.ts';

/** Loads the plugins of all sources and reports every finding, the resources of their skills included. */
export function validatePluginCatalog(options: PluginCatalogOptions = {}): PluginValidation {
  return scanPlugins(options, validateSkillCatalog);
}

/** Validates the one plugin in `directory`. It is an error to find none there. */
export function validatePluginDirectory(directory: string, options: PluginOptions = {}): PluginValidation {
  return scanPlugin(directory, options, validateSkillCatalog);
}
