import { join } from 'node:path';
import { SkillbeltError } from '@skillbelt/policy';
import { lstatIfExists } from '@skillbelt/policy/internal/paths';
import { readHead } from '../files/read-history.ts';
import { replaceFile } from '../files/replace-file.ts';
import { inTurn } from '../in-turn.ts';
import { withFile } from '../jail/pinned.ts';

/** Holds the version of the folder's layout. Version 1 is plain files under the names that the model gave them. */
export const FORMAT_FILE = '.format';
const FORMAT = '1';

/**
 * Refuses a memory folder of an unknown version. With `stamp`, it writes the current version into a folder that has
 * none.
 */
export function checkFormat(root: string, { stamp }: { stamp: boolean }): Promise<void> {
  const path = join(root, FORMAT_FILE);
  return inTurn(path, async () => {
    if (!lstatIfExists(path)) {
      if (stamp) await replaceFile(path, Buffer.from(`${FORMAT}\n`));
      return;
    }
    const format = await withFile(path, (file) => readHead(file).toString().trim().slice(0, 20));
    if (format === FORMAT) return;
    const message = `The memory folder has format ${JSON.stringify(format)}, and this version reads only ${FORMAT}. Tell the user.`;
    throw new SkillbeltError('memory-format-unknown', message);
  });
}
