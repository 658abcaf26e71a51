import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SkillbeltError } from '@skillbelt/policy';
import { errorCode, errorMessage } from '@skillbelt/policy/internal/errors';
import { quote } from '@skillbelt/skill-format/internal';
import { sha256 } from '../../publication/sha256.ts';
import { fillCacheFolder } from './cache-folder.ts';
import { withoutCredentials } from './credentials.ts';
import type { FetchContext } from './fetch-context.ts';
import { isGitUrl } from './parse-source.ts';
import { readGit, runGit } from './run-git.ts';

// Each fetch makes a bare repository of its own, which never changes once it is in the cache. So no process waits for
// another, and a kill leaves no lock behind. An empty file in it, named for a commit, says that it holds that commit.

export const COMMIT = /^[\da-f]{40}$/;
const REF = /^[^\s\p{Cc}~^:?*[\\+-][^\s\p{Cc}~^:?*[\\]*$/u;
/** What git says when a server sends neither a shallow history nor a commit by its id. */
const NEEDS_HISTORY = /unadvertised object|not our ref|does not support (shallow|--depth)/i;

/** The cached repository that holds `commit` of `url`. */
export function cachedRepository(url: string, commit: string, context: FetchContext): string | undefined {
  return repositoriesOf(url, context).find((repository) => existsSync(join(repository, commit)));
}

/** Fetches the commits that the cache lacks, all at once. Afterwards the cache still lacks those that are gone. */
export async function fetchCommits(url: string, commits: string[], context: FetchContext): Promise<void> {
  const missing = [...new Set(commits)].filter((commit) => !cachedRepository(url, commit, context));
  if (missing.length > 0) await fetchRefs(url, missing, context);
}

/** The commit that `ref` of `url` stands for now, and the cached repository that holds it. */
export async function fetchLatest(
  url: string,
  ref = 'HEAD',
  context: FetchContext,
): Promise<{ commit: string; repository: string }> {
  let commit = COMMIT.test(ref) ? ref : await advertisedCommit(url, ref, context);
  if (!commit || !cachedRepository(url, commit, context)) [commit] = await fetchRefs(url, [ref], context);
  const repository = commit && cachedRepository(url, commit, context);
  if (commit && repository) return { commit, repository };
  throw new SkillbeltError('fetch-failed', `${withoutCredentials(url)} has no branch, tag or commit ${quote(ref)}.`);
}

/** Asking is quicker than fetching, but worth it only if the cache holds something of this repository. */
async function advertisedCommit(url: string, ref: string, context: FetchContext): Promise<string | undefined> {
  const [repository] = repositoriesOf(url, context);
  if (!repository) return undefined;
  checkArguments(url, [ref]);
  context.onProgress?.(`Checking ${withoutCredentials(url)}`, false);
  const listing = await runGit(repository, ['ls-remote', '--', url, ref, `${ref}^{}`], context).catch(explain(url));
  const commits = new Map(
    String(listing)
      .split('\n')
      .map((line) => [line.slice(41), line.slice(0, 40)]),
  );
  // In the order in which git resolves a name. `^{}` is the commit of an annotated tag.
  const names = [ref, `refs/tags/${ref}`, `refs/heads/${ref}`].flatMap((name) => [`${name}^{}`, name]);
  return names.map((name) => commits.get(name)).find(Boolean);
}

/** Returns the commit of each ref that exists. */
async function fetchRefs(url: string, refs: string[], context: FetchContext): Promise<string[]> {
  checkArguments(url, refs);
  context.onProgress?.(`Fetching ${withoutCredentials(url)}`, false);
  return fillCacheFolder(folderOf(url, context), crypto.randomUUID(), async (repository) => {
    // These are all that a bare repository needs. `git init` would also copy the user's template, hooks included.
    for (const folder of ['objects', 'refs']) mkdirSync(join(repository, folder));
    writeFileSync(join(repository, 'HEAD'), 'ref: refs/heads/main\n');
    writeFileSync(join(repository, 'config'), '[core]\n\tbare = true\n');
    const flags = ['--progress', '--keep', '--no-tags', '--no-recurse-submodules', '--no-write-fetch-head'];
    const fetch = (...args: string[]): Promise<Buffer> => runGit(repository, ['fetch', ...flags, ...args], context);
    let names = refs.map((_, index) => `refs/fetched/${index}`);
    try {
      await fetch('--depth=1', '--', url, ...refs.map((ref, index) => `${ref}:${names[index]}`));
    } catch (error) {
      const isShortCommit = /^[\da-f]{7,39}$/.test(refs[0] ?? '') && /find remote ref/.test(errorMessage(error));
      if (!isShortCommit && !NEEDS_HISTORY.test(errorMessage(error))) return explain(url)(error);
      const everything = ['HEAD:refs/fetched/head', 'refs/heads/*:refs/heads/*', 'refs/tags/*:refs/tags/*'];
      await fetch('--', url, ...everything).catch(explain(url));
      names = refs.map((ref) => (ref === 'HEAD' ? 'refs/fetched/head' : ref));
    }
    const input = names.map((name) => `${name}^{commit}\n`).join('');
    const answers = readGit(repository, ['cat-file', '--batch-check=%(objectname)'], input).toString().split('\n');
    const commits = answers.filter((answer) => COMMIT.test(answer));
    for (const commit of commits) writeFileSync(join(repository, commit), '');
    return commits;
  });
}

/** A lock file or a marketplace may come from anyone, and must not be able to pass git an option or a refspec. */
function checkArguments(url: string, refs: string[]): void {
  if (!isGitUrl(url)) throw new SkillbeltError('source-invalid', `${quote(withoutCredentials(url))} is not a git URL.`);
  const bad = refs.find((ref) => !REF.test(ref));
  if (bad !== undefined) throw new SkillbeltError('source-invalid', `${quote(bad)} is not a branch, tag or commit.`);
}

function explain(url: string): (cause: unknown) => never {
  return (cause) => {
    if (errorCode(cause) !== 'git-failed') throw cause;
    throw new SkillbeltError('fetch-failed', `git cannot fetch ${withoutCredentials(url)}: ${errorMessage(cause)}`);
  };
}

function folderOf(url: string, { cache }: FetchContext): string {
  return join(cache, 'git-v1', sha256(withoutCredentials(url)).slice(-32));
}

function repositoriesOf(url: string, context: FetchContext): string[] {
  const folder = folderOf(url, context);
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.filter((name) => !name.startsWith('.')).map((name) => join(folder, name));
}
