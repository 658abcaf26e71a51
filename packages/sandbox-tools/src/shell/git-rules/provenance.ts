// Git cannot tell the user's commits from those that commands made or fetched, so a file in the git folder lists the
// latter. Commands cannot write it, and it holds for every conversation and process.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SkillbeltError } from '@skillbelt/policy';
import { lstatIfExists } from '@skillbelt/policy/internal/paths';

/** The file's name. */
export const PROVENANCE = 'skillbelt-provenance';
const HEADER = 'version 1';

/** Where a repository's commits and protected files came from. */
export interface Provenance {
  /** The commits that commands made or fetched. `*` stands for all. */
  commandCommits: string[];
  /** Versions of protected files that the user had in the work tree when git replaced them, as `versionKey` names them. */
  ownContent: string[];
}

/** The record in a git folder. It is empty until a command changes that repository. */
export function readProvenance(gitFolder: string): Provenance {
  const path = join(gitFolder, PROVENANCE);
  const [header, ...lines] = lstatIfExists(path)?.isFile() ? readFileSync(path, 'utf8').split('\n') : [HEADER];
  if (header !== HEADER)
    throw new SkillbeltError('format-unsupported', `${path} is of an unknown version. Upgrade Skillbelt.`);
  const values = (kind: string): string[] =>
    lines.filter((line) => line.startsWith(kind)).map((line) => line.slice(kind.length));
  return { commandCommits: values('commit '), ownContent: values('own ') };
}

export function provenanceText({ commandCommits, ownContent }: Provenance): string {
  const lines = new Set([...commandCommits.map((id) => `commit ${id}`), ...ownContent.map((key) => `own ${key}`)]);
  return [HEADER, ...lines, ''].join('\n');
}
