import { statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { SkillbeltError } from '@skillbelt/policy';
import { realPath } from '@skillbelt/policy/internal/paths';
import { readWholeFile } from '../../../scan/read-text-file.ts';
import { isSkillFileName, SKILL_FILE } from '../../../scan/skill-file.ts';
import { sha256 } from '../../publication/sha256.ts';
import { folderTree } from '../tree/folder-tree.ts';
import { memoryTree, type SourceTree } from '../tree/source-tree.ts';
import { withoutCredentials } from './credentials.ts';
import { download, MAX_DOWNLOAD_BYTES } from './download.ts';
import type { FetchContext } from './fetch-context.ts';
import { fetchLatest } from './git-cache.ts';
import { gitTree } from './git-tree.ts';
import type { Source } from './parse-source.ts';

/** A source as it is now. */
export interface OpenedTree {
  source: Source;
  tree: SourceTree;
  /** The name of a skill at its root that does not state one. */
  rootName: string;
  commit?: string;
}

/** Fetches or opens a repository, a folder, an archive or a single `SKILL.md`. */
export async function openTree(source: Source, context: FetchContext): Promise<OpenedTree> {
  const { type, location, ref, digest } = source;
  const label = withoutCredentials(location);
  const rootName = basename(label).replace(/(\.(git|skill|zip|tgz|tar|gz|md))*(\?.*)?$/i, '');
  if (type === 'download' || type === 'well-known') {
    context.onProgress?.(`Downloading ${label}`, false);
    const bytes = await download(location, context);
    if (digest !== undefined && sha256(bytes) !== digest.toLowerCase().replace(/^(sha256:)?/, 'sha256:')) {
      throw new SkillbeltError(
        'digest-mismatch',
        `${label} has the digest ${sha256(bytes)}, but is listed with ${digest}.`,
      );
    }
    return { source, rootName, ...(await fileTree(bytes, label)) };
  }
  if (type !== 'local') {
    const { commit, repository } = await fetchLatest(location, ref, context);
    return { source, rootName, commit, tree: gitTree(repository, commit) };
  }
  const stats = statSync(location, { throwIfNoEntry: false });
  if (!stats) throw new SkillbeltError('source-missing', `${location} does not exist.`);
  if (stats.isDirectory()) return { source, rootName, tree: folderTree(realPath(location)) };
  if (isSkillFileName(basename(location))) return openTree({ ...source, location: dirname(location) }, context);
  return { source, rootName, ...(await fileTree(readWholeFile(location, MAX_DOWNLOAD_BYTES), label)) };
}

/** The tree of an archive, without its one wrapper folder, or of a single `SKILL.md`. */
async function fileTree(bytes: Buffer, label: string): Promise<{ tree: SourceTree; rootName?: string }> {
  const { isArchive, readArchive } = await import('./read-archive.ts');
  if (!isArchive(bytes)) {
    if (/^\s*---/.test(bytes.toString('utf8', 0, 256))) {
      return { tree: memoryTree([{ path: SKILL_FILE, bytes, executable: false }]) };
    }
    throw new SkillbeltError('source-invalid', `${label} is neither a zip or tar archive nor a ${SKILL_FILE}.`);
  }
  const files = await readArchive(bytes, label);
  const [wrapper = ''] = files[0]?.path.split('/') ?? [];
  if (!files.every(({ path }) => path.startsWith(`${wrapper}/`))) return { tree: memoryTree(files) };
  const tree = memoryTree(files.map((file) => ({ ...file, path: file.path.slice(wrapper.length + 1) })));
  return { tree, rootName: wrapper };
}
