import { SkillbeltError } from '@skillbelt/policy';
import { quote } from '@skillbelt/skill-format/internal';
import {
  CLAUDE_MANIFEST,
  MARKETPLACE_FILES,
  type MarketplaceEntry,
  marketplaceEntries,
} from '../../../scan/marketplace.ts';
import type { LockedSource } from '../lock/lock-file.ts';
import { lockedSource } from '../lock/locked-source.ts';
import type { OpenedTree } from '../source/open-tree.ts';
import { onGitHub, type Source } from '../source/parse-source.ts';
import type { Sources } from '../source/sources.ts';
import { childPath, findInTree } from '../tree/source-tree.ts';
import type { Located, Offer, Offers } from './offer.ts';
import { readTreeJson } from './read-tree-json.ts';

const MANIFESTS = ['plugin.json', '.codex-plugin/plugin.json', CLAUDE_MANIFEST];

/** The plugins that the marketplace in `base` lists or, with none there, the plugin that `base` is. */
export function pluginOffers(opened: OpenedTree, base: string, origin: LockedSource, sources: Sources): Offers {
  const { tree, rootName } = opened;
  const list = MARKETPLACE_FILES.find((file) => findInTree(tree, childPath(base, file), 'file'));
  if (list === undefined) {
    const manifest = MANIFESTS.values()
      .map((file) => readTreeJson(tree, childPath(base, file)))
      .find(Boolean);
    if (!manifest) return { offers: [], problems: [] };
    const name = textOf(manifest.name) ?? (base.split('/').at(-1) || rootName);
    const description = textOf(manifest.description) ?? '';
    const locate: Offer['locate'] = async () => locatePlugin(name, opened, base, origin);
    return { offers: [{ kind: 'plugin', name, description, locate }], problems: [] };
  }

  const data = readTreeJson(tree, childPath(base, list));
  const { entries, problems } = data
    ? marketplaceEntries(data)
    : { entries: [], problems: ['It is not a JSON object.'] };
  const offers = entries.map(({ name, source, definition }): Offer => {
    const listed = { marketplace: { ...origin, path: base }, definition };
    return {
      kind: 'plugin',
      name,
      description: textOf(definition.description) ?? '',
      async locate() {
        if (typeof source === 'string') return locatePlugin(name, opened, childPath(base, source), origin, listed);
        const other = otherSource(source, opened.source);
        const from = lockedSource(other, sources.context.workspace);
        return locatePlugin(name, await sources.open(other), other.subpath ?? '', from, listed);
      },
    };
  });
  return { offers, problems: problems.map((message) => ({ name: list, code: 'marketplace-invalid', message })) };
}

function locatePlugin(
  name: string,
  { tree, commit }: OpenedTree,
  path: string,
  origin: LockedSource,
  listed: Partial<Located['entry']> = {},
): Located {
  const folder = findInTree(tree, path, 'folder');
  if (folder === undefined)
    throw new SkillbeltError('source-missing', `${origin.source} has no folder ${quote(path)}.`);
  return {
    kind: 'plugin',
    name,
    tree,
    folder,
    entry: { ...origin, pluginPath: folder, ...(commit && { commit }), ...listed },
  };
}

/** The place outside the marketplace that an entry names. */
function otherSource(written: Exclude<MarketplaceEntry['source'], string>, marketplace: Source): Source {
  const [kind, url] = [textOf(written.source) ?? '', textOf(written.repo) ?? textOf(written.url) ?? ''];
  const isOnThisMachine = marketplace.type === 'local' || marketplace.location.startsWith('file:');
  if (/^file:/i.test(url) && !isOnThisMachine) {
    throw new SkillbeltError('source-invalid', 'A marketplace on another machine cannot name a path on this one.');
  }
  if (kind === 'archive') return { type: 'download', location: url, digest: textOf(written.sha256) };
  if (['github', 'url', 'git-subdir'].includes(kind)) {
    const place: Source = /^[\w.-]+\/[\w.-]+$/.test(url) ? onGitHub(url) : { type: 'git', location: url };
    return { ...place, ref: textOf(written.sha) ?? textOf(written.ref), subpath: textOf(written.path) };
  }
  const advice =
    kind === 'npm' ? 'Install the package with npm, and give its folder to --plugin.' : 'Get it another way.';
  throw new SkillbeltError('source-unsupported', `Skillbelt takes no plugin from a ${quote(kind)} source. ${advice}`);
}

function textOf(value: unknown): string | undefined {
  return typeof value === 'string' && value !== '' ? value : undefined;
}
