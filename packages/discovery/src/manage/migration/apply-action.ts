import { mkdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { SkillbeltError } from '@skillbelt/policy';
import { writeRecord } from '../install/record.ts';
import { readSkillContent } from '../install/skill-content.ts';
import { publishFolder, withStaging } from '../publication/publish-folder.ts';
import { unusedPath } from '../publication/unused-path.ts';
import { writeFileAtomic } from '../publication/write-file.ts';
import { type Boundary, kindOf } from './boundary.ts';
import { readBytes } from './fingerprint.ts';
import type { MigrationAction } from './plan-format.ts';
import { sourceChanged } from './recheck-action.ts';

/** Carries out an action that has just been rechecked under the lock of its folder. */
export function applyAction(boundary: Boundary, action: MigrationAction): { backup?: string } {
  const backup = APPLY[kindOf(action.operation)](boundary, action);
  return backup ? { backup } : {};
}

const APPLY = { directory: createDirectory, file: writeFile, skill: copySkill };

function createDirectory({ workspace }: Boundary, { target }: MigrationAction): undefined {
  mkdirSync(join(workspace, target));
}

function writeFile({ workspace }: Boundary, { operation, target, content }: MigrationAction): string | undefined {
  if (content === undefined) throw new SkillbeltError('plan-edited', `The action for ${target} has no content.`);
  const path = join(workspace, target);
  const backup = operation === 'replace-file' ? unusedPath(`${path}.skillbelt-backup`) : undefined;
  if (backup) writeFileAtomic(backup, readBytes(workspace, target), path);
  writeFileAtomic(path, content);
  return backup;
}

function copySkill(
  { workspace, policy }: Boundary,
  { target, sources: [source] }: MigrationAction,
): string | undefined {
  if (!source) throw new SkillbeltError('plan-edited', `The action for ${target} has no source.`);
  const path = join(workspace, target);
  return withStaging(path, (staging) => {
    const content = readSkillContent(join(workspace, source.path), { policy, whole: true, copyTo: staging });
    if (content.digest !== source.digest) throw sourceChanged(source.path);
    writeRecord(staging, { name: basename(path), source: source.path, ...content });
    return publishFolder(staging, path, () => false);
  });
}
