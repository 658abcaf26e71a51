import { basename } from 'node:path';
import { isRecord, quote } from '@skillbelt/skill-format/internal';
import type { AgentPlugin, PluginDialect } from '../agent-plugin.ts';
import type { Bundle } from '../bundle/bundle.ts';
import { describeIssues, type JsonObject } from '../bundle/json.ts';
import { detectManifest } from './detect-manifest.ts';
import { agentPluginsSchema } from './dialects.ts';
import { portableManifest, vendorName } from './manifest-schemas.ts';

const INVALID = 'plugin-manifest-invalid';

/** What a manifest says of its plugin. */
export type PluginHead = Pick<
  AgentPlugin,
  'name' | 'version' | 'description' | 'dialect' | 'directory' | 'manifestPath' | 'manifest'
>;
type Identity = Pick<AgentPlugin, 'name' | 'version' | 'description'>;

/** Finds and checks a plugin's manifest. Undefined after an error, which rejects the whole plugin. */
export function readManifest(bundle: Bundle): PluginHead | undefined {
  const found = detectManifest(bundle);
  if (!found) return undefined;
  const { dialect, manifest, manifestPath } = found;
  const identity =
    dialect === 'agent-plugins'
      ? readPortable(bundle, manifest, manifestPath)
      : readVendor(bundle, manifest, manifestPath, dialect);
  return identity && { ...identity, directory: bundle.root, ...found };
}

function readPortable(bundle: Bundle, manifest: JsonObject, path: string): Identity | undefined {
  if (manifest.$schema !== agentPluginsSchema('plugin')) {
    const message = `The manifest asks for an unsupported version of Agent Plugins: ${manifest.$schema}`;
    const hint = `The supported "$schema" is ${agentPluginsSchema('plugin')}`;
    return bundle.error({ code: 'plugin-version-unsupported', path, message, hint });
  }
  const { data, error } = portableManifest.safeParse(manifest);
  if (error)
    return bundle.error({ code: INVALID, path, message: `The manifest is invalid: ${describeIssues(error)}.` });

  for (const field of Object.keys(manifest).filter((key) => !Object.hasOwn(portableManifest.shape, key))) {
    const message = `Agent Plugins has no field ${quote(field)}, so it is ignored.`;
    bundle.warn({ code: 'plugin-field-ignored', path, message, hint: 'Put one host\'s data under "extensions".' });
  }
  if (data.extensions !== undefined && !isRecord(data.extensions)) {
    bundle.warn({ code: 'plugin-field-ignored', path, message: '"extensions" is not an object, so it is ignored.' });
  }
  return { name: data.name, version: data.version, description: data.description };
}

function readVendor(bundle: Bundle, manifest: JsonObject, path: string, dialect: PluginDialect): Identity | undefined {
  const isUnnamed = manifest.name == null || manifest.name === '';
  const name = isUnnamed && dialect !== 'claude-code' ? basename(bundle.path) : manifest.name;
  const { data, error } = vendorName.safeParse({ name });
  if (error) {
    const message = `The manifest is invalid: ${describeIssues(error)}.`;
    return bundle.error({ code: INVALID, path, message, hint: 'Give it a name such as "name": "my-plugin".' });
  }

  function optionalText(field: string): string | undefined {
    const value = manifest[field] ?? undefined;
    if (value === undefined || typeof value === 'string') return value;
    const message = `"${field}" is not a string, so it is ignored.`;
    bundle.tolerates({ code: 'plugin-field-ignored', path, message, hint: 'Put the value in quotes.' });
    return undefined;
  }
  return { name: data.name, version: optionalText('version'), description: optionalText('description') };
}
