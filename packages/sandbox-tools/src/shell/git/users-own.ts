// Git may give a protected file the content that it has in one of the user's own commits. This file decides that.
import { hash } from 'node:crypto';
import { dirname, relative } from 'node:path';
import { isFolder, repositoryTop } from '@skillbelt/policy/internal/paths';
import { gitFoldersOf } from '../../jail/git-paths.ts';
import { readProvenance } from '../git-rules/provenance.ts';
import type { Content } from '../guard/content.ts';
import { type Ask, GIT, itemsOf } from '../reach/confined-git.ts';

const MAX_COMMITS = 20_000;
const MAX_PATHSPECS = 200;
const MODES = { file: '100644', executable: '100755', link: '120000', other: '' };
const ABSENT = 'absent';

/** Names one version of a file, by its path from the top of the repository. */
function versionKey(name: string, version: string): string {
  return `${version} ${JSON.stringify(name)}`;
}

/** The ids under which git may hold this content: in either hash, and with the line endings that it stores. */
export function blobIds({ bytes }: Content): string[] {
  const forms = bytes.includes('\r\n')
    ? [bytes, Buffer.from(bytes.toString('latin1').replaceAll('\r\n', '\n'), 'latin1')]
    : [bytes];
  const blobs = forms.map((form) => Buffer.concat([Buffer.from(`blob ${form.length}\0`), form]));
  return ['sha1', 'sha256'].flatMap((algorithm) => blobs.map((blob) => hash(algorithm, blob)));
}

/** The names of this version of a file. The first is the one that the provenance records. */
export function versionKeys(top: string, path: string, content: Content | undefined): string[] {
  const versions = content ? blobIds(content).map((id) => `${MODES[content.kind]} ${id}`) : [ABSENT];
  return versions.map((version) => versionKey(relative(top, path), version));
}

/** The folder that holds the objects, refs and provenance of the repository at `top`. */
export function commonFolderOf(top: string): string | undefined {
  return gitFoldersOf(top).find((folder) => isFolder(`${folder}/objects`));
}

/**
 * Those of the paths whose content, or absence, is the user's own. Only the repositories at `trustedTops` are believed,
 * and `ask` must show them as they are on disk.
 */
export async function usersOwn(
  contents: ReadonlyMap<string, Content | undefined>,
  trustedTops: readonly string[],
  ask: Ask,
): Promise<Set<string>> {
  const own = new Set<string>();
  for (const [top, paths] of Map.groupBy(contents.keys(), (path) => repositoryTop(dirname(path)))) {
    if (!top || !trustedTops.includes(top)) continue;
    const versions = await usersVersions(
      top,
      paths.map((path) => relative(top, path)),
      ask,
    );
    for (const path of paths)
      if (versionKeys(top, path, contents.get(path)).some((key) => versions.has(key))) own.add(path);
  }
  return own;
}

/** Those of the paths that the index of their repository holds. If git cannot say, that is all of them. */
export async function inIndex(paths: readonly string[], ask: Ask): Promise<Set<string>> {
  const found = await Array.fromAsync(
    Map.groupBy(paths, (path) => repositoryTop(dirname(path))),
    async ([top, own]) => {
      const listed =
        top &&
        (await ask([...GIT, 'ls-files', '-z', '--', ...pathspecs(own.map((path) => relative(top, path)))], {
          cwd: top,
        }));
      return listed === undefined ? own : itemsOf(listed).map((name) => `${top}/${name}`);
    },
  );
  return new Set(found.flat());
}

/** Every version that these files have in the user's commits, or had in the work tree before git replaced them. */
async function usersVersions(top: string, names: string[], ask: Ask): Promise<Set<string>> {
  const { commandCommits, ownContent } = readProvenance(commonFolderOf(top) ?? top);
  const byCommands = new Set(commandCommits);
  const git = async (args: string[], input?: string): Promise<string> =>
    (await ask([...GIT, ...args], { cwd: top, input })) ?? '';
  const reachable = await Promise.all(
    ['--no-walk', `--max-count=${MAX_COMMITS}`].map((limit) => git(['rev-list', '--all', '--reflog', limit])),
  );
  const commits = [...new Set(itemsOf(reachable.reverse().join(''), '\n'))].filter((id) => !byCommands.has(id));
  const versions = new Set(ownContent);
  const [first] = commits;
  if (!first || byCommands.has('*')) return versions;

  // Each commit is compared with the one before it in the list, so every version shows once, whatever the ancestry.
  const pairs = commits.slice(1).map((id, index) => `${id} ${commits[index]}\n`);
  const [tree, differences] = await Promise.all([
    ask([...GIT, 'ls-tree', '-r', '-z', first, '--', ...pathspecs(names)], { cwd: top }),
    git(
      ['diff-tree', '--stdin', '-r', '-z', '--raw', '--no-renames', '--no-commit-id', '--', ...pathspecs(names)],
      pairs.join(''),
    ),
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

/** Paths for a command line: themselves or, of very many, the folders at the top that hold them. */
export function pathspecs(names: readonly string[]): string[] {
  return names.length <= MAX_PATHSPECS ? [...names] : [...new Set(names.map((name) => name.replace(/\/.*/s, '')))];
}
