import { basename } from 'node:path';
import type { Diagnostic } from '@skillbelt/skill-format';
import type { AgentPlugin } from '../agent-plugin.ts';
import type { Bundle } from '../bundle/bundle.ts';
import { type JsonObject, readJsonObject } from '../bundle/json.ts';
import { DIALECTS, LAYOUTS, MANIFESTS } from './dialects.ts';

/** Such as `.claude-plugin`. Its `plugin.json` belongs to the folder above. */
const MANIFEST_FOLDER = /^\.\w+-plugin$/;

/**
 * The manifest of the first dialect that the folder has, the host's choice first. One that cannot be read ends the
 * search, since another would load other parts than the author meant.
 */
export function detectManifest(bundle: Bundle): Pick<AgentPlugin, 'dialect' | 'manifestPath' | 'manifest'> | undefined {
  if (MANIFEST_FOLDER.test(basename(bundle.path))) return bundle.error(missingManifest(bundle.path));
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
  return {
    severity: 'error',
    code: 'plugin-manifest-missing',
    path,
    message: "It is not a plugin's folder.",
    hint: `A plugin's folder holds one of ${MANIFESTS.join(', ')}. Add one, or name the folder that has it.`,
  };
}

function declaresAgentPlugins({ $schema }: JsonObject): boolean {
  return typeof $schema === 'string' && $schema.includes('//agent-plugins.org/');
}
