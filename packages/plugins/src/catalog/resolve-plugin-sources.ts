import type { SkillSource } from '@skillbelt/discovery';
import { resolveSources, type Scope } from '@skillbelt/discovery/internal';
import { SkillbeltError } from '@skillbelt/policy';
import type { Diagnostic } from '@skillbelt/skill-format';
import { Bundle } from '../bundle/bundle.ts';
import { hasManifest } from '../manifest/detect-manifest.ts';
import { DIALECTS } from '../manifest/dialects.ts';
import type { PluginCatalogOptions, PluginOptions } from '../options.ts';

/** One place that is searched for plugins. */
export type PluginSource = SkillSource;

/** The places that are searched for plugins, in order of precedence, each with its status. No plugin is read. */
export function resolvePluginSources(options: PluginCatalogOptions = {}): {
  sources: PluginSource[];
  diagnostics: Diagnostic[];
} {
  const { sources, scope } = startSearch(options);
  return { sources, diagnostics: scope.diagnostics };
}

export interface Search {
  sources: PluginSource[];
  scope: Scope;
  /** The options for each plugin that is found. */
  options: PluginOptions;
}

export function startSearch(options: PluginCatalogOptions): Search {
  const { strict, dialect, symlinks, onSuppressed } = options;
  if (dialect !== undefined && !DIALECTS.includes(dialect)) {
    throw new SkillbeltError('invalid-option', `dialect is "${dialect}", but must be one of ${DIALECTS.join(', ')}.`);
  }
  const isPackageSource = (root: string): boolean => hasManifest(new Bundle({ path: root, real: root }, {}));
  const { sources, scope } = resolveSources(options, { folder: 'plugins', isPackageSource });
  const { workspace, userDirectory, policy: aiIgnorePolicy } = scope;
  return {
    sources,
    scope,
    options: { workspace, userDirectory, aiIgnorePolicy, strict, dialect, symlinks, onSuppressed },
  };
}
