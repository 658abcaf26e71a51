import { basename } from 'node:path';
import { CLAUDE_MANIFEST, definesParts, mergeManifest } from '@skillbelt/discovery/internal';
import type { Diagnostic } from '@skillbelt/skill-format';
import type { AgentPlugin, PluginDialect } from '../agent-plugin.ts';
import type { Bundle, Listing } from '../bundle/bundle.ts';
import { type JsonObject, readJsonObject } from '../bundle/json.ts';
import { DIALECTS, LAYOUTS, MANIFESTS } from './dialects.ts';

/** Such as `.claude-plugin`. Its `plugin.json` belongs to the folder above. */
const MANIFEST_FOLDER = /^\.\w+-plugin$/;

type DetectedManifest = Pick<AgentPlugin, 'dialect' | 'manifestPath' | 'manifest'>;

/** A plugin's manifest and its dialect, or undefined after an error. */
export function detectManifest(bundle: Bundle): DetectedManifest | undefined {
  return bundle.listing ? listedManifest(bundle, bundle.listing) : ownManifest(bundle, bundle.options.dialect);
}

/** A marketplace's entry is written in Claude Code's dialect. It adds to a manifest of that dialect, or stands alone. */
function listedManifest(bundle: Bundle, { path, definition }: Listing): DetectedManifest | undefined {
  const addsParts = definesParts(definition);
  if (addsParts ? !bundle.has(CLAUDE_MANIFEST) : !hasManifest(bundle)) {
    return { dialect: 'claude-code', manifestPath: path, manifest: mergeManifest(definition) };
  }
  const own = ownManifest(bundle, addsParts ? 'claude-code' : bundle.options.dialect);
  return own?.dialect === 'claude-code' ? { ...own, manifest: mergeManifest(definition, own.manifest) } : own;
}

/**
 * The manifest of the first dialect that the folder has, `preferred` first. A manifest that cannot be read ends the
 * search, since the next one might load other parts than the author meant.
 */
function ownManifest(bundle: Bundle, preferred: PluginDialect | undefined): DetectedManifest | undefined {
  if (MANIFEST_FOLDER.test(basename(bundle.path))) return bundle.error(missingManifest(bundle.path));
  const read = new Map<string, JsonObject>();
  for (const dialect of preferred ? [preferred, ...DIALECTS] : DIALECTS) {
    const relativePath = LAYOUTS[dialect].manifest;
    if (!bundle.has(relativePath)) continue;
    const manifestPath = bundle.locate(relativePath, 'file');
    if (!manifestPath) return undefined;
    const manifest = read.get(relativePath) ?? readJsonObject(bundle, manifestPath, 'plugin-manifest-invalid');
    if (!manifest) return undefined;
    // Two dialects share `plugin.json`, and only `$schema` tells them apart.
    if (relativePath !== 'plugin.json' || declaresAgentPlugins(manifest) === (dialect === 'agent-plugins')) {
      return { dialect, manifestPath, manifest };
    }
    read.set(relativePath, manifest);
  }
  return bundle.error(missingManifest(bundle.path));
}

export function hasManifest(bundle: Bundle): boolean {
  return MANIFESTS.some((relativePath) => bundle.has(relativePath));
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
