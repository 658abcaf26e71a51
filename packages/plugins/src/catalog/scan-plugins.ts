import { FirstWins, hasNoErrors, walkSource } from '@skillbelt/discovery/internal';
import { isInside } from '@skillbelt/policy/internal/paths';
import type { Diagnostic } from '@skillbelt/skill-format';
import type { AgentPlugin } from '../agent-plugin.ts';
import { Bundle } from '../bundle/bundle.ts';
import { hasManifest, missingManifest } from '../manifest/detect-manifest.ts';
import type { PluginCatalogOptions, PluginOptions } from '../options.ts';
import type { SkillReader } from '../parts/read-skills.ts';
import { readPlugin } from '../read-plugin.ts';
import { findMarketplace, MARKETPLACE_NAME, readMarketplace } from './read-marketplace.ts';
import { type PluginSource, type Search, startSearch } from './resolve-plugin-sources.ts';

/** What was loaded, and what is wrong. */
export interface PluginValidation {
  /** Whether there is no error among the diagnostics. */
  valid: boolean;
  /** The plugins that load, in the order of their sources, then of their folders' names. */
  plugins: AgentPlugin[];
  /** Every source that was considered, in order of precedence. */
  sources: PluginSource[];
  /** Every finding: those of each plugin, of the plugins that do not load, and of the sources. */
  diagnostics: Diagnostic[];
}

/**
 * Folders that are expected beside plugins, and so are not reported for lacking a manifest. With a manifest, they are
 * plugins.
 */
const NEIGHBOURS = new Set(['data', 'node_modules', '__MACOSX']);

/** Reads every plugin of the sources. */
export function scanPlugins(options: PluginCatalogOptions, skillReader: SkillReader): PluginValidation {
  const search = startSearch(options);
  const { diagnostics } = search.scope;
  const winners = new FirstWins<AgentPlugin>('plugin', diagnostics, (plugin) => plugin.directory);
  const seen = new Set<string>();
  for (const bundle of search.sources.flatMap((source) => findBundles(source, search))) {
    // A marketplace can define several plugins in one folder.
    const key = bundle.listing ? `${bundle.root}\0${bundle.listing.definition.name}` : bundle.root;
    if (seen.has(key)) continue;
    seen.add(key).add(bundle.root);
    const plugin = readPlugin(bundle, skillReader);
    for (const diagnostic of bundle.diagnostics) diagnostics.push(diagnostic);
    if (plugin?.dialect === 'antigravity' && plugin.manifest.disabled === true) {
      const message = 'The plugin is switched off by "disabled" in its manifest.';
      diagnostics.push({ severity: 'info', code: 'plugin-disabled', path: plugin.manifestPath, message });
    } else if (plugin) winners.add(plugin);
  }
  return {
    valid: hasNoErrors(diagnostics),
    plugins: [...winners.byName.values()],
    sources: search.sources,
    diagnostics,
  };
}

/** Reads the one plugin in `directory`. */
export function scanPlugin(directory: string, options: PluginOptions, skillReader: SkillReader): PluginValidation {
  const search = startSearch({ ...options, directories: [directory], packages: [], sourceMode: 'replace' });
  const [{ status, path, realPath: real } = {}] = search.sources;
  const bundle = status === 'found' && path && real ? new Bundle({ path, real }, search.options) : undefined;
  const plugin = bundle && readPlugin(bundle, skillReader);
  const diagnostics = [...search.scope.diagnostics, ...(bundle?.diagnostics ?? [])];
  return {
    valid: !!plugin && hasNoErrors(diagnostics),
    plugins: plugin ? [plugin] : [],
    sources: search.sources,
    diagnostics,
  };
}

/** The source itself if it is a plugin or a marketplace, else the plugins and marketplaces directly in it. */
function findBundles(source: PluginSource, search: Search): Bundle[] {
  const { scope, options } = search;
  const bundles: Bundle[] = [];
  const others: string[] = [];
  let isFolder = false;
  walkSource(source, scope, {
    folder(folder) {
      isFolder = true;
      if (folder.depth > 0 && folder.name.startsWith('.')) return false;
      const bundle = new Bundle(folder, options);
      const marketplace = findMarketplace(bundle);
      if (marketplace) bundles.push(...readMarketplace(marketplace, search));
      if (hasManifest(bundle)) bundles.push(bundle);
      // The other folders of a marketplace's repository are not plugins, but those beside its file may be.
      else if (marketplace && (folder.depth > 0 || !bundle.has(MARKETPLACE_NAME))) return false;
      else if (folder.depth === 0) return true;
      else if (!NEIGHBOURS.has(folder.name) && !holdsAny(folder.real, bundles)) others.push(folder.path);
      return false;
    },
  });
  // A named folder with other folders in it, and no plugin, is most likely one plugin that lacks its manifest.
  const isOnePlugin = source.origin === 'directory' && bundles.length === 0 && others.length > 0;
  const lacking = source.status === 'found' && source.path && (isOnePlugin || !isFolder) ? [source.path] : others;
  for (const path of lacking) scope.diagnostics.push(missingManifest(path));
  return bundles;
}

function holdsAny(folder: string, bundles: readonly Bundle[]): boolean {
  return bundles.some(({ root, listing }) => listing && isInside(folder, root));
}
