import { join } from 'node:path';
import { type AiIgnorePolicy, SkillbeltError } from '@skillbelt/policy';
import { isSkillFileName, SKILL_FILE } from '../../scan/skill-file.ts';
import { EVALS_FOLDER, holdsTriggerLabels, isJsonFileName } from '../../scan/trigger-files.ts';
import type { LeftOutReason } from '../install/allow-list.ts';
import { listSkillContent, readListedFile } from '../install/skill-content.ts';
import { secretFiles } from '../review/secret-files.ts';

/** The start of a real key, also inside JSON or code. A text that only mentions the marker does not match. */
const PRIVATE_KEY = /-----BEGIN [A-Z ]*PRIVATE KEY-----(?:\\[rn]|\s){1,80}[A-Za-z\d+/]{60}/;

/** A file as it goes into the archive. */
export interface FileToPack {
  path: string;
  bytes: Buffer;
  executable: boolean;
}

/** An entry of a skill's folder that is not packed. */
export interface UnpackedEntry {
  /** Relative to the skill's folder, with `/` on every platform. */
  path: string;
  /** Why it is left out. `tests` stands for `evals/` and for trigger files. */
  reason: LeftOutReason | 'tests';
}

/** The files that an installation would copy, less the skill's tests and the secrets that only their content shows. */
export function filesToPack(folder: string, policy: AiIgnorePolicy): { files: FileToPack[]; leftOut: UnpackedEntry[] } {
  const skipped = new Map<string, UnpackedEntry['reason']>();
  const skips = (path: string): boolean => {
    if (path === EVALS_FOLDER) skipped.set(path, 'tests');
    // An earlier archive would make each new one differ.
    if (/^[^/]+\.skill$/.test(path)) skipped.set(path, 'generated');
    return skipped.has(path);
  };
  const { entries, leftOut } = listSkillContent(folder, { policy, whole: true, skips });

  const files: FileToPack[] = [];
  for (const { path, real, stats } of entries.filter((entry) => entry.stats.isFile())) {
    const file = { path, bytes: readListedFile(real, stats), executable: (stats.mode & 0o100) !== 0 };
    const reason = reasonInContent(file);
    if (reason && isSkillFileName(path)) {
      throw new SkillbeltError(
        'bundle-invalid',
        `${join(folder, path)} holds a private key. Take it out, and pack again.`,
      );
    }
    if (reason) skipped.set(path, reason);
    else files.push(file);
  }
  // Other tools find the file only under its exact name.
  const skillFile = files.find(({ path }) => path === SKILL_FILE) ?? files.find(({ path }) => isSkillFileName(path));
  if (skillFile) skillFile.path = SKILL_FILE;
  return { files, leftOut: [...Array.from(skipped, ([path, reason]) => ({ path, reason })), ...leftOut] };
}

function reasonInContent(file: FileToPack): UnpackedEntry['reason'] | undefined {
  const { path, bytes } = file;
  const holdsKey = bytes.includes('PRIVATE KEY-----') && PRIVATE_KEY.test(bytes.toString('latin1'));
  if (holdsKey || secretFiles([file]).length > 0) return 'secret';
  return !path.includes('/') && isJsonFileName(path) && holdsTriggerLabels(String(bytes)) ? 'tests' : undefined;
}
