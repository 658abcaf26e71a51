import type { Stats } from 'node:fs';
import { lstatIfExists } from '@skillbelt/policy/internal/paths';
import { inTurn } from '../in-turn.ts';
import { PathFault } from '../jail/path-fault.ts';
import { withFile } from '../jail/pinned.ts';
import { binaryFault, isBinary, utf16Encoding } from './file-kind.ts';
import { type ReadHistory, readHead, remember, versionOf } from './read-history.ts';
import { changedFault, replaceFile } from './replace-file.ts';
import { readWhole, requireSize } from './whole-file.ts';

/** Who changes a file. */
interface ChangeContext {
  history: ReadHistory;
  signal?: AbortSignal | undefined;
}

/** Creates a file, or replaces one that the model has seen as it is now. Gives the file that it replaced. */
export function overwriteFile(
  real: string,
  text: string,
  { history, signal }: ChangeContext,
): Promise<Stats | undefined> {
  const content = Buffer.from(text);
  requireSize(content.length);
  return inTurn(real, async () => {
    const before =
      lstatIfExists(real) &&
      (await withFile(real, async (file) => {
        const head = readHead(file);
        const seen = history.get(real);
        if (!seen && isBinary(head)) throw await binaryFault(head, file.stats.size);
        if (!seen)
          throw new PathFault('file-not-read', 'exists and has not been read. Read it first, so that nothing is lost.');
        if (seen !== versionOf(file.stats, head)) throw changedFault();
        return file.stats;
      }));
    remember(history, real, versionOf(await replaceFile(real, content, before, signal), content));
    return before;
  });
}

/** Rewrites a text file from its present bytes. Gives what `edit` gave, and the file that it replaced. */
export function editFile<Edited extends { content: Buffer }>(
  real: string,
  edit: (content: Buffer) => Edited | Promise<Edited>,
  { history, signal }: ChangeContext,
): Promise<Edited & { before: Stats }> {
  return inTurn(real, async () => {
    const { before, old } = await withFile(real, async (file) => ({ before: file.stats, old: await readWhole(file) }));
    if (utf16Encoding(old)) throw new PathFault('binary-file', 'is UTF-16 text. Only UTF-8 can be edited in place.');
    if (isBinary(old)) throw await binaryFault(old, old.length);
    const edited = await edit(old);
    const after = await replaceFile(real, edited.content, before, signal);
    // An edit shows the model nothing, so only a file that it already knew stays known.
    if (history.get(real) === versionOf(before, old)) remember(history, real, versionOf(after, edited.content));
    return { ...edited, before };
  });
}
