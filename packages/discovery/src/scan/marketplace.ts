import { posix } from 'node:path';
import { SkillbeltError } from '@skillbelt/policy';
import { isRecord, quote } from '@skillbelt/skill-format/internal';

type JsonObject = Record<string, unknown>;

/** Where Claude Code and Codex keep the list of a repository's plugins. */
export const MARKETPLACE_FILES: readonly string[] = [
  '.claude-plugin/marketplace.json',
  '.agents/plugins/marketplace.json',
];
/** The manifest that a marketplace entry adds to, or stands in for. */
export const CLAUDE_MANIFEST = '.claude-plugin/plugin.json';

const PARTS = ['skills', 'agents', 'commands', 'mcpServers', 'hooks'];
const MAX_ENTRIES = 10_000;

/** One plugin of a marketplace. */
export interface MarketplaceEntry {
  name: string;
  /** A folder below the marketplace's root, which is `''`, or an object that names another place. */
  source: string | JsonObject;
  /** What the entry says of the plugin itself, in the fields of a manifest. */
  definition: JsonObject;
}

/** The entries of a parsed `marketplace.json`, and a sentence for each one that is left out. */
export function marketplaceEntries(data: unknown): { entries: MarketplaceEntry[]; problems: string[] } {
  if (!isRecord(data) || !Array.isArray(data.plugins) || data.plugins.length > MAX_ENTRIES) {
    return { entries: [], problems: ['"plugins" must be a list of at most 10,000 entries.'] };
  }
  const base = isRecord(data.metadata) && typeof data.metadata.pluginRoot === 'string' ? data.metadata.pluginRoot : '';
  const entries: MarketplaceEntry[] = [];
  const problems: string[] = [];
  for (const [index, entry] of data.plugins.entries()) {
    try {
      entries.push(readEntry(entry, base));
    } catch (error) {
      if (!(error instanceof SkillbeltError)) throw error;
      problems.push(`Entry ${index + 1} of "plugins" is left out: ${error.message}`);
    }
  }
  return { entries, problems };
}

function readEntry(entry: unknown, base: string): MarketplaceEntry {
  const { source: written, category: _, tags: _tags, policy: _policy, ...definition } = isRecord(entry) ? entry : {};
  const { name } = definition;
  const source = isRecord(written) && written.source === 'local' ? written.path : written;
  if (typeof name !== 'string' || name === '' || !(typeof source === 'string' || isRecord(source))) {
    throw new SkillbeltError('marketplace-invalid', 'it needs a "name" and a "source".');
  }
  if (typeof source !== 'string') return { name, source, definition };
  const path = posix.join(source.startsWith('.') ? '' : base, source.replaceAll('\\', '/'), '.');
  if (/^(\.\.(\/|$)|\/|[a-z]:)/i.test(path)) {
    throw new SkillbeltError('marketplace-invalid', `its source ${quote(source)} leaves the marketplace.`);
  }
  return { name, source: path === '.' ? '' : path, definition };
}

/** Whether an entry names skills, commands or other parts of its plugin. */
export function definesParts(definition: JsonObject): boolean {
  return PARTS.some((part) => definition[part] != null);
}

/**
 * The skill folders that an entry lists, each ending in `/`. Plugins at a marketplace's root share its `skills` folder,
 * so there the list is all that the plugin has. Undefined if the entry lists none, or lists the root itself.
 */
export function listedSkills({ skills }: JsonObject = {}): string[] | undefined {
  const paths = [skills ?? []].flat().map((path) => posix.join(String(path), './'));
  return paths.length > 0 && !paths.includes('./') ? paths : undefined;
}

/** The manifest of a marketplace's plugin: its `own`, if it has one, with the entry's name and parts added. */
export function mergeManifest({ strict: _, ...entry }: JsonObject, own: JsonObject = {}): JsonObject {
  const manifest: JsonObject = { ...entry, ...own, name: entry.name };
  for (const part of PARTS) {
    if (entry[part] != null && own[part] != null) manifest[part] = [own[part], entry[part]].flat();
  }
  return manifest;
}
