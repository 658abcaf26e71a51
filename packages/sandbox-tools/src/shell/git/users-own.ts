// Git may give a protected file the content that it has in one of the user's own commits. This file finds that out.
import { hash } from 'node:crypto';
import { dirname, relative } from 'node:path';
import { isFolder, repositoryTop } from '@skillbelt/policy/internal/paths';
import { gitFoldersOf } from '../../jail/git-paths.ts';
import { readProvenance } from '../git-rules/provenance.ts';
import type { Content, Contents } from '../guard/content.ts';
import { GIT, itemsOf, type Query } from '../reach/confined-git.ts';

const MAX_COMMITS = 20_000;
const MAX_PATHSPECS = 200;
const MODES = { file: '100644', executable: '100755', link: '120000', other: '' };
const ABSENT = 'absent';

/**
 * Returns the paths whose content, or absence, is the user's own. Only the repositories at `trustedWorkTrees` are
 * believed, and `query` must see them as they are on disk.
 */
export async function usersOwn(
  contents: Contents,
  trustedWorkTrees: readonly string[],
  query: Query,
): Promise<Set<string>> {
  const own = new Set<string>();
  for (const [workTree, paths] of byWorkTree(contents.keys())) {
    if (!workTree || !trustedWorkTrees.includes(workTree)) continue;
    const names = paths.map((path) => relative(workTree, path));
    const versions = await usersVersions(workTree, names, query);
    for (const path of paths) {
      if (versionKeys(workTree, path, contents.get(path)).some((key) => versions.has(key))) own.add(path);
    }
  }
  return own;
}

/** Returns the paths that the index of their repository holds. Where git cannot tell, all of them count as held. */
export async function inIndex(paths: readonly string[], query: Query): Promise<Set<string>> {
  const found = await Array.fromAsync(byWorkTree(paths), async ([workTree, group]) => {
    return (workTree && (await trackedFiles(workTree, group, query))) || group;
  });
  return new Set(found.flat());
}

/** Lists the files in the index at or below these paths, and perhaps others. It returns `undefined` if git fails. */
export async function trackedFiles(workTree: string, paths: string[], query: Query): Promise<string[] | undefined> {
  const names = paths.map((path) => relative(workTree, path));
  const listed = await query([...GIT, 'ls-files', '-z', '--', ...pathspecs(names)], { cwd: workTree });
  return listed === undefined ? undefined : itemsOf(listed).map((name) => `${workTree}/${name}`);
}

/** Groups files by the top of the repository that each lies in. */
export function byWorkTree(paths: Iterable<string>): Map<string | undefined, string[]> {
  return Map.groupBy(paths, (path) => repositoryTop(dirname(path)));
}

/** The ids under which git may hold these bytes: with SHA-1 or SHA-256, and with CRLF kept or turned into LF. */
export function blobIds(bytes: Buffer): string[] {
  const forms = bytes.includes('\r\n')
    ? [bytes, Buffer.from(bytes.toString('latin1').replaceAll('\r\n', '\n'), 'latin1')]
    : [bytes];
  const blobs = forms.map((form) => Buffer.concat([Buffer.from(`blob ${form.length}\0`), form]));
  return ['sha1', 'sha256'].flatMap((algorithm) => blobs.map((blob) => hash(algorithm, blob)));
}

/** The keys that identify this version of a file, one for each possible id. The provenance file records the first. */
export function versionKeys(workTree: string, path: string, content: Content | undefined): string[] {
  const versions = content ? blobIds(content.bytes).map((id) => `${MODES[content.kind]} ${id}`) : [ABSENT];
  return versions.map((version) => versionKey(relative(workTree, path), version));
}

/** The git folder that holds a repository's objects, refs and provenance file. Linked worktrees share it. */
export function commonFolderOf(workTree: string): string | undefined {
  return gitFoldersOf(workTree).find((folder) => isFolder(`${folder}/objects`));
}

function versionKey(name: string, version: string): string {
  return `${version} ${JSON.stringify(name)}`;
}

/** Every version that these files have in the user's commits, or had in the work tree before git replaced them. */
async function usersVersions(workTree: string, names: string[], query: Query): Promise<Set<string>> {
  const git = (args: string[], input?: string): Promise<string | undefined> =>
    query([...GIT, ...args], { cwd: workTree, input });
  const { commandCommits, ownContent } = readProvenance(commonFolderOf(workTree) ?? workTree);
  const madeByCommands = new Set(commandCommits);
  const [latest, tips] = await Promise.all([
    git(['rev-list', '--all', '--reflog', `--max-count=${MAX_COMMITS}`]),
    git(['rev-list', '--all', '--reflog', '--no-walk']),
  ]);
  const commits = [...new Set([...itemsOf(latest, '\n'), ...itemsOf(tips, '\n')]).difference(madeByCommands)];
  const versions = new Set(ownContent);
  const [first] = commits;
  if (!first || madeByCommands.has('*')) return versions;

  // The first commit is listed in full, and each other one is compared with the one before it in the list. So every
  // version shows up, whatever the ancestry.
  const pairs = commits.slice(1).map((id, index) => `${id} ${commits[index]}\n`);
  const paths = ['--', ...pathspecs(names)];
  const [tree, differences = ''] = await Promise.all([
    git(['ls-tree', '-r', '-z', first, ...paths]),
    git(['diff-tree', '--stdin', '-r', '-z', '--raw', '--no-renames', '--no-commit-id', ...paths], pairs.join('')),
  ]);
  const missing = new Set(tree === undefined ? [] : names);
  for (const [, mode, id, name = ''] of tree?.matchAll(/(\d+) \w+ (\w+)\t([^\0]*)\0/g) ?? []) {
    versions.add(versionKey(name, `${mode} ${id}`));
    missing.delete(name);
  }
  for (const name of missing) versions.add(versionKey(name, ABSENT));
  for (const [, mode, id, status, name = ''] of differences.matchAll(/:\d+ (\d+) \w+ (\w+) (\w)\0([^\0]*)\0/g)) {
    versions.add(versionKey(name, status === 'D' ? ABSENT : `${mode} ${id}`));
  }
  return versions;
}

/** Too many paths would not fit on a command line, so they are then replaced by their top-level folders. */
function pathspecs(names: readonly string[]): string[] {
  return names.length <= MAX_PATHSPECS ? [...names] : [...new Set(names.map((name) => name.replace(/\/.*/s, '')))];
}
