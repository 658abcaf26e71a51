import { SkillbeltError } from '@skillbelt/policy';
import { quote } from '@skillbelt/skill-format/internal';
import {
  CLAUDE_MANIFEST,
  definesParts,
  listedSkills,
  MARKETPLACE_FILES,
  mergeManifest,
} from '../../../scan/marketplace.ts';
import { parseJsonObject } from '../../../scan/parse-json-object.ts';
import { isSkillFileName, SKILL_FILE } from '../../../scan/skill-file.ts';
import type { LockEntry } from '../lock/lock-file.ts';
import { computedHash } from '../tree/computed-hash.ts';
import { type Listing, listFiles, loadListings, type SkippedEntry } from '../tree/list-files.ts';
import { childPath, findInTree, type LoadedFile } from '../tree/source-tree.ts';
import { type Located, type PackageProblem, problemOf } from './offer.ts';
import { readHeader } from './skill-offers.ts';

/** A skill or plugin in memory. The review, the hash and the copy all come from these same bytes. */
export interface PackageContent extends Located {
  entry: LockEntry;
  files: LoadedFile[];
  skipped: SkippedEntry[];
  /** The paths of the files that links bring in from other folders of the source. */
  borrowed: ReadonlySet<string>;
}

/** Reads each located skill or plugin. One that cannot be listed is a problem, and the others are still read. */
export async function readContents(
  located: readonly Located[],
): Promise<{ contents: PackageContent[]; problems: PackageProblem[] }> {
  const problems: PackageProblem[] = [];
  const listed = located.flatMap((place) => {
    try {
      return { place, listing: list(place) };
    } catch (error) {
      problems.push(problemOf(place.name, error));
      return [];
    }
  });
  const loaded = await loadListings(listed.map(({ listing }) => listing));
  const contents = listed.map(({ place, listing }, index): PackageContent => {
    const files = withManifest(loaded[index] ?? [], place.entry.definition);
    const borrowed = new Set(listing.files.filter((file) => file.borrowed).map(({ path }) => path));
    const entry = { ...place.entry, computedHash: computedHash(files) };
    return { ...place, entry, files, skipped: listing.skipped, borrowed };
  });
  return { contents, problems };
}

/** Throws if a copy would not be whole, or would not load. */
export function checkWhole({ kind, name, files, skipped }: PackageContent): void {
  const link = skipped.find(({ reason }) => reason === 'link-outside');
  if (link) {
    const message = `${quote(link.path)} is a link that leaves the source, so a copy would be incomplete.`;
    throw new SkillbeltError('unsafe-link', message);
  }
  if (kind === 'plugin') return;
  const file = files.find(({ path }) => isSkillFileName(path));
  if (!file) throw new SkillbeltError('bundle-invalid', `It has no ${SKILL_FILE} at its top.`);
  readHeader(file.bytes, file.path, name);
}

/** Plugins that share a marketplace's root share its `skills` folder too, and each takes only those that it names. */
function list({ kind, tree, folder, entry }: Located): Listing {
  if (kind === 'skill') return listFiles(tree, folder, kind);
  const has = (path: string): boolean => findInTree(tree, childPath(folder, path), 'file') !== undefined;
  const named = MARKETPLACE_FILES.some(has) ? listedSkills(entry.definition) : undefined;
  const isOthers = (path: string): boolean =>
    path.startsWith('skills/') && has(`${path}/${SKILL_FILE}`) && !named?.some((own) => `${path}/`.startsWith(own));
  return listFiles(
    tree,
    folder,
    kind,
    (path) => MARKETPLACE_FILES.includes(path) || (named !== undefined && isOthers(path)),
  );
}

/** Writes what a marketplace says of a plugin into its manifest, so that the copy stands alone. */
function withManifest(files: LoadedFile[], definition: LockEntry['definition']): LoadedFile[] {
  if (!definition) return files;
  const file = files.find(({ path }) => path === CLAUDE_MANIFEST);
  const own = file && parseJsonObject(new TextDecoder().decode(file.bytes));
  if (file && (!own || (own.name === definition.name && !definesParts(definition)))) return files;
  const bytes = Buffer.from(`${JSON.stringify(mergeManifest(definition, own), null, 2)}\n`);
  return [...files.filter((other) => other !== file), { path: CLAUDE_MANIFEST, bytes, executable: false }];
}
