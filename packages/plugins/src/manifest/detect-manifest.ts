import type { Diagnostic } from '@skillbelt/skill-format';
import type { AgentPlugin } from '../agent-plugin.ts';
import type { Bundle } from '../bundle/bundle.ts';
import { type JsonObject, readJsonObject } from '../bundle/json.ts';
import { DIALECTS, LAYOUTS, MANIFESTS } from './dialects.ts';

/**
 * The manifest of the first dialect that the folder has, the host's choice first. One that cannot be read ends the
 * search, since another would load other parts than the author meant.
 */
export function detectManifest(bundle: Bundle): Pick<AgentPlugin, 'dialect' | 'manifestPath' | 'manifest'> | undefined {
  const preferred = bundle.options.dialect;
  const read = new Map<string, JsonObject>();
  for (const dialect of preferred ? [preferred, ...DIALECTS] : DIALECTS) {
    const way = LAYOUTS[dialect].manifest;
    if (!bundle.has(way)) continue;
    const manifestPath = bundle.locate(way, 'file');
    if (!manifestPath) return undefined;
    const manifest = read.get(way) ?? readJsonObject(bundle, manifestPath, 'plugin-manifest-invalid');
    if (!manifest) return undefined;
    // Two dialects share `plugin.json`, and only `$schema` tells them apart.
    if (way !== 'plugin.json' || declaresAgentPlugins(manifest) === (dialect === 'agent-plugins')) {
      return { dialect, manifestPath, manifest };
    }
    read.set(way, manifest);
  }
  return bundle.error(missingManifest(bundle.path));
}

export function hasManifest(bundle: Bundle): boolean {
  return MANIFESTS.some((way) => bundle.has(way));
}

export function missingManifest(path: string): Diagnostic {
  const hint = `Add one of ${MANIFESTS.join(', ')}. If plugins lie deeper, name the folder that holds them.`;
  return { severity: 'error', code: 'plugin-manifest-missing', path, message: 'It has no plugin manifest.', hint };
}

function declaresAgentPlugins({ $schema }: JsonObject): boolean {
  return typeof $schema === 'string' && $schema.includes('//agent-plugins.org/');
}
