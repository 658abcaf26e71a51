import { cacheContent, cachedContent } from './content-cache.ts';
import { inParallel } from './in-parallel.ts';
import type { LockEntry } from './lock/lock-file.ts';
import { sourceOf } from './lock/locked-source.ts';
import { locateLatest } from './offers/find-offers.ts';
import { type Located, type PackageProblem, problemOf } from './offers/offer.ts';
import { type PackageContent, readContents } from './offers/package-content.ts';
import { fetchCommits } from './source/git-cache.ts';
import type { Sources } from './source/sources.ts';
import { computedHash } from './tree/computed-hash.ts';
import type { PackageKind } from './tree/list-files.ts';
import { findInTree, type LoadedFile, parentOf } from './tree/source-tree.ts';

/** One name of a lock file. */
export interface Pinned {
  kind: PackageKind;
  name: string;
  entry: LockEntry;
}

/** The files of those pins that the cache can supply. Each has its pin's hash. */
export async function pinnedFromCache(pins: readonly Pinned[], sources: Sources): Promise<Map<Pinned, LoadedFile[]>> {
  const found = new Map<Pinned, LoadedFile[]>();
  const atCommit = await readCachedCommits(pins, sources);
  for (const pin of pins) {
    const content = atCommit.get(pin);
    const files = (content && matchingFiles(content, pin)) ?? cachedContent(pin.kind, pin.entry, sources.context);
    if (files) found.set(pin, files);
  }
  return found;
}

/** What the commit of each pin holds at its path, where the cache has that commit. */
export async function readCachedCommits(
  pins: readonly Pinned[],
  sources: Sources,
): Promise<Map<Pinned, PackageContent>> {
  const places = new Map<Located, Pinned>();
  for (const pin of pins) {
    const place = inCachedCommit(pin, sources);
    if (place) places.set(place, pin);
  }
  return (await readPlaces(places)).contents;
}

/** The files of each pin, from the cache or else from its source, or why there are none with its hash. */
export async function fetchPinned(
  pins: readonly Pinned[],
  sources: Sources,
): Promise<{ found: Map<Pinned, LoadedFile[]>; failed: PackageProblem[] }> {
  const found = await pinnedFromCache(pins, sources);
  const failed: PackageProblem[] = [];
  const wanted = pins.filter((pin) => !found.has(pin));
  await inParallel(bySource(wanted), async (group) => {
    try {
      await fetchGroup(group, sources, found, failed);
    } catch (error) {
      sources.context.signal?.throwIfAborted();
      for (const { name } of group.filter((pin) => !found.has(pin))) failed.push(problemOf(name, error));
    }
  });
  return { found, failed };
}

/**
 * Fetches the pins of one source. The hash decides, and the commit only says where to look first: `skills` writes no
 * commit, and keeps an old one when it updates a skill.
 */
async function fetchGroup(
  group: Pinned[],
  sources: Sources,
  found: Map<Pinned, LoadedFile[]>,
  failed: PackageProblem[],
): Promise<void> {
  const withCommit = group.filter(({ entry }) => entry.commit);
  if (withCommit[0]) {
    const commits = withCommit.flatMap(({ entry }) => entry.commit ?? []);
    await fetchCommits(sourceOf(withCommit[0].entry, sources.context.workspace).location, commits, sources.context);
    for (const [pin, files] of await pinnedFromCache(withCommit, sources)) found.set(pin, files);
  }
  const { contents, problems } = await readLatest(
    group.filter((pin) => !found.has(pin)),
    sources,
  );
  failed.push(...problems);
  for (const [pin, content] of contents) {
    const files = matchingFiles(content, pin);
    if (files) {
      found.set(pin, files);
      await cacheContent(pin.entry, files, sources.context);
    } else {
      const message = `Its content in ${pin.entry.source} does not match the hash in the lock file. To see what is there now, run: skillbelt update`;
      failed.push({ name: pin.name, code: 'hash-mismatch', message });
    }
  }
}

/** What the source of each pin holds now. */
export async function readLatest(pins: readonly Pinned[], sources: Sources): Promise<ReadPins> {
  const problems: PackageProblem[] = [];
  const places = new Map<Located, Pinned>();
  await inParallel(bySource(pins), async (group) => {
    for (const pin of group) {
      try {
        places.set(await locateLatest(pin.kind, pin.name, pin.entry, sources), pin);
      } catch (error) {
        sources.context.signal?.throwIfAborted();
        problems.push(problemOf(pin.name, error));
      }
    }
  });
  const read = await readPlaces(places);
  return { contents: read.contents, problems: [...problems, ...read.problems] };
}

function bySource(pins: readonly Pinned[]): Iterable<Pinned[]> {
  return Map.groupBy(pins, ({ entry }) => entry.sourceUrl ?? entry.source).values();
}

interface ReadPins {
  contents: Map<Pinned, PackageContent>;
  problems: PackageProblem[];
}

async function readPlaces(places: Map<Located, Pinned>): Promise<ReadPins> {
  const pins = new Map(places.values().map((pin) => [`${pin.kind} ${pin.name}`, pin]));
  const { contents, problems } = await readContents([...places.keys()]);
  return {
    contents: new Map(contents.map((each) => [pins.get(`${each.kind} ${each.name}`) as Pinned, each])),
    problems,
  };
}

function inCachedCommit({ kind, name, entry }: Pinned, sources: Sources): Located | undefined {
  if (!entry.commit || !['git', 'github', 'gitlab'].includes(entry.sourceType)) return undefined;
  const tree = sources.cachedCommit(sourceOf(entry, sources.context.workspace).location, entry.commit);
  const folder = tree && findInTree(tree, entry.pluginPath ?? parentOf(entry.skillPath ?? ''), 'folder');
  return tree && folder !== undefined ? { kind, name, tree, folder, entry } : undefined;
}

/** `skills` leaves out a link to another folder of the source, so its hash may cover fewer files. */
function matchingFiles({ entry, files, borrowed }: PackageContent, pin: Pinned): LoadedFile[] | undefined {
  if (entry.computedHash === pin.entry.computedHash) return files;
  const own = files.filter(({ path }) => !borrowed.has(path));
  return borrowed.size > 0 && computedHash(own) === pin.entry.computedHash ? own : undefined;
}
