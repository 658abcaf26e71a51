import { join } from 'node:path';
import { createTree, type Tree } from '#testing';
import { type PluginOptions, validatePluginDirectory } from './index.ts';

export const json = (value: unknown) => JSON.stringify(value, null, 2);

export const PLUGIN_SCHEMA = 'https://agent-plugins.org/schemas/1.0.0/plugin.schema.json';
export const MCP_SCHEMA = 'https://agent-plugins.org/schemas/1.0.0/mcp.schema.json';

// The manifest of each dialect, with any further fields.
export const portable = (fields = {}) => ({ 'plugin.json': json({ $schema: PLUGIN_SCHEMA, name: 'kit', ...fields }) });
export const codex = (fields = {}) => ({ '.codex-plugin/plugin.json': json({ name: 'kit', ...fields }) });
export const claude = (fields = {}) => ({ '.claude-plugin/plugin.json': json({ name: 'kit', ...fields }) });
export const antigravity = (fields = {}) => ({ 'plugin.json': json({ name: 'kit', ...fields }) });

export const agentFile = (name: string, prompt = 'Review.') =>
  `---\nname: ${name}\ndescription: Reviews.\ntools: Read, Grep\n---\n${prompt}\n`;

export const below = (folder: string, tree: Tree): Tree =>
  Object.fromEntries(Object.entries(tree).map(([path, content]) => [`${folder}/${path}`, content]));

export const names = (items: { name: string }[]) => items.map(({ name }) => name);

export const codes = (diagnostics: { severity: string; code: string }[]) =>
  diagnostics.map(({ severity, code }) => `${severity} ${code}`);

/** Validates `tree` as the folder `bundle` of a new workspace. A path that starts with `../` lies beside it. */
export function validate(tree: Tree, options: PluginOptions = {}) {
  const workspace = createTree(below('bundle', tree));
  const result = validatePluginDirectory('bundle', { workspace, userDirectory: join(workspace, 'home'), ...options });
  const [plugin] = result.plugins;
  return { ...result, plugin, codes: codes(result.diagnostics), workspace, root: join(workspace, 'bundle') };
}
