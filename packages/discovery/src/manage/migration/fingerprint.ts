import { join } from 'node:path';
import { readWholeFile } from '../../scan/read-text-file.ts';
import { readSkillContent } from '../install/skill-content.ts';
import { sha256 } from '../publication/sha256.ts';
import {
  type Boundary,
  checkKind,
  checkSource,
  checkTargetPath,
  statWithoutLinks,
  type TargetKind,
} from './boundary.ts';

const MAX_FILE_BYTES = 16 * 1024 * 1024;

/** The fingerprint of any folder that need only exist. */
export const DIRECTORY = 'directory';

/** The fingerprint of what is at a target, if anything is. Planning and execution both refuse a target here. */
export function fingerprintTarget({ workspace }: Boundary, target: string, kind: TargetKind): string | undefined {
  checkTargetPath(target, kind);
  const stats = statWithoutLinks(workspace, target);
  if (!stats) return undefined;
  checkKind(target, stats, kind);
  if (kind === 'directory') return DIRECTORY;
  return kind === 'file' ? sha256(readBytes(workspace, target)) : readSkillContent(join(workspace, target)).digest;
}

/** The fingerprint of a source as it is now. */
export function fingerprintSource(boundary: Boundary, source: string, kind: TargetKind): string {
  const { workspace, policy } = boundary;
  checkSource(boundary, source, kind);
  return kind === 'skill'
    ? readSkillContent(join(workspace, source), { policy, whole: true }).digest
    : sha256(readBytes(workspace, source));
}

/** The bytes of an instruction file. */
export function readBytes(workspace: string, path: string): Buffer {
  return readWholeFile(join(workspace, path), MAX_FILE_BYTES);
}
