import { SkillbeltError } from '@skillbelt/policy';
import { errorCode } from '@skillbelt/policy/internal/errors';
import { quote } from '@skillbelt/skill-format/internal';
import { isSkillFileName } from '../../../scan/skill-file.ts';
import type { LockEntry } from '../lock/lock-file.ts';
import { lockedSource, sourceOf } from '../lock/locked-source.ts';
import type { OpenedTree } from '../source/open-tree.ts';
import type { Source } from '../source/parse-source.ts';
import type { Sources } from '../source/sources.ts';
import { downloadEntry, type WellKnownIndex } from '../source/well-known.ts';
import type { PackageKind } from '../tree/list-files.ts';
import { findInTree, parentOf } from '../tree/source-tree.ts';
import { type Located, type Offer, type Offers, refusalOf } from './offer.ts';
import { pluginOffers } from './plugin-offers.ts';
import { skillOffers } from './skill-offers.ts';

/** The skills and plugins that a source holds now. */
export async function findOffers(source: Source, sources: Sources): Promise<Offers> {
  return source.type === 'well-known'
    ? webOffers(source, sources)
    : treeOffers(await sources.open(source), source, sources);
}

function treeOffers(opened: OpenedTree, source: Source, sources: Sources): Offers {
  const { subpath = '' } = source;
  const origin = lockedSource(source, sources.context.workspace);
  const isSkillFile = isSkillFileName(subpath.split('/').at(-1) ?? '');
  const base = findInTree(opened.tree, isSkillFile ? parentOf(subpath) : subpath, 'folder');
  if (base === undefined) {
    const advice = source.ref ? ' A branch with a slash in its name goes after #, as in owner/repo/path#a/b.' : '';
    throw new SkillbeltError('source-missing', `${origin.source} has no folder ${quote(subpath)}.${advice}`);
  }
  const parts = [skillOffers(opened, base, origin), pluginOffers(opened, base, origin, sources)];
  return { offers: parts.flatMap(({ offers }) => offers), problems: parts.flatMap(({ problems }) => problems) };
}

/** A web address may have an index, be a download, lie on a site that has an index, or be a git repository. */
async function webOffers(source: Source, sources: Sources): Promise<Offers> {
  const own = await sources.index(source.location);
  if (own) return indexOffers(own, source, sources);
  try {
    return await findOffers({ ...source, type: 'download' }, sources);
  } catch (error) {
    if (errorCode(error) !== 'source-invalid' && errorCode(error) !== 'download-missing') throw error;
  }
  const site = new URL('/', source.location).href;
  const sites = await sources.index(site);
  if (sites) return indexOffers(sites, { ...source, location: site }, sources);
  return findOffers({ ...source, type: 'git' }, sources).catch((error: Error) => {
    if (errorCode(error) !== 'fetch-failed') throw error;
    const message = `There is no /.well-known/agent-skills/index.json or archive at that address, and ${error.message}`;
    throw new SkillbeltError('fetch-failed', message);
  });
}

function indexOffers({ url, entries, invalid }: WellKnownIndex, source: Source, { context }: Sources): Offers {
  const origin = lockedSource(source, context.workspace);
  const offers = entries.map((listed): Offer => {
    const { name, description = '' } = listed;
    const entry = { ...origin, ...('digest' in listed && { wellKnownDigest: listed.digest }) };
    const locate = async (): Promise<Located> => {
      return { kind: 'skill', name, tree: await downloadEntry(listed, url, context), folder: '', entry };
    };
    return { kind: 'skill', name, description, locate };
  });
  const message = `${invalid} of its entries lack a name, a known type, a URL or a digest.`;
  return { offers, problems: invalid > 0 ? [{ name: 'index.json', code: 'index-invalid', message }] : [] };
}

/** Finds what a lock entry stands for in its source as that is now: at its path, or else by its name. */
export async function locateLatest(
  kind: PackageKind,
  name: string,
  entry: LockEntry,
  sources: Sources,
): Promise<Located> {
  const { marketplace, skillPath, pluginPath } = entry;
  const source = sourceOf(marketplace ?? entry, sources.context.workspace);
  if (kind === 'skill' && skillPath !== undefined && source.type !== 'well-known') {
    const { tree, commit } = await sources.open(source);
    const folder = findInTree(tree, skillPath, 'file') && findInTree(tree, parentOf(skillPath), 'folder');
    if (folder !== undefined) return { kind, name, tree, folder, entry: { ...entry, ...(commit && { commit }) } };
  }
  const { offers, problems } = await findOffers({ ...source, subpath: marketplace?.path ?? pluginPath }, sources);
  const offer = offers.find((each) => each.kind === kind && each.name === name);
  if (offer) return offer.locate();
  const problem = problems.find((each) => each.name === name);
  throw problem ? refusalOf(problem) : new SkillbeltError('skill-not-found', `${entry.source} no longer has it.`);
}
