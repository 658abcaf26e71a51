import type { Stats } from 'node:fs';
import { dirname } from 'node:path';
import { restoreTokens } from '@skillbelt/policy/internal/aiignore';
import { lstatIfExists } from '@skillbelt/policy/internal/paths';
import { inTurn } from '../in-turn.ts';
import { PathFault } from '../jail/path-fault.ts';
import { makeFolder, type PinnedFile, withFile } from '../jail/pinned.ts';
import { binaryFault, isBinary, utf16Encoding } from './file-kind.ts';
import { withFolderLock } from './folder-lock.ts';
import { withoutTokens, withTokens } from './hidden-tokens.ts';
import { hasSeenWhole, type ReadHistory, readHead, remember, versionOf, WHOLE_FILE } from './read-history.ts';
import { changedFault, replaceFile } from './replace-file.ts';
import { decodeExactly, encodeLike, withEndingsLike } from './text-format.ts';
import { readWhole, requireSize } from './whole-file.ts';

/** Who changes a file. */
interface ChangeContext {
  history: ReadHistory;
  /** The model sees the file without its tokens, and they must survive the change. */
  hidesTokens?: boolean | undefined;
  signal?: AbortSignal | undefined;
}

/**
 * Creates a file, or replaces one that the model has seen whole as it is now, in the same encoding and line endings.
 * Returns the file that it replaced, and the new size.
 */
export function overwriteFile(
  real: string,
  text: string,
  { history, hidesTokens, signal }: ChangeContext,
): Promise<{ before: Stats | undefined; size: number }> {
  requireSize(Buffer.byteLength(text));
  async function replacement(file: PinnedFile): Promise<{ before: Stats; content: Buffer }> {
    await requireSeen(real, file, history);
    const old = await readWhole(file);
    const oldText = decodeExactly(old);
    const newText = hidesTokens ? restoreTokens(oldText, text) : text;
    return { before: file.stats, content: encodeLike(old, withEndingsLike(oldText, newText)) };
  }
  async function change(): Promise<{ before: Stats | undefined; size: number }> {
    const { before, content } = lstatIfExists(real)
      ? await withFile(real, replacement)
      : { before: undefined, content: Buffer.from(text) };
    remember(history, real, versionOf(await replaceFile(real, content, before, signal), content), WHOLE_FILE);
    return { before, size: content.length };
  }
  return inTurn(real, async () => {
    await makeFolder(dirname(real));
    return withFolderLock(dirname(real), change, signal);
  });
}

/** Rewrites a text file from its present bytes. Returns what `edit` returned, and the file that it replaced. */
export function editFile<Edited extends { content: Buffer }>(
  real: string,
  edit: (content: Buffer) => Edited | Promise<Edited>,
  { history, hidesTokens, signal }: ChangeContext,
): Promise<Edited & { before: Stats }> {
  async function change(): Promise<Edited & { before: Stats }> {
    const { before, old } = await withFile(real, async (file) => ({ before: file.stats, old: await readWhole(file) }));
    if (utf16Encoding(old))
      throw new PathFault('binary-file', 'is UTF-16 text, which cannot be edited in place. Read it, then use Write.');
    if (isBinary(old)) throw await binaryFault(old, old.length);
    const edited = await edit(hidesTokens ? withoutTokens(old) : old);
    const content = hidesTokens ? withTokens(old, edited.content) : edited.content;
    const after = await replaceFile(real, content, before, signal);
    // An edit shows the model nothing, so only a file that it already knew whole stays known.
    if (hasSeenWhole(history, real, versionOf(before, old)))
      remember(history, real, versionOf(after, content), WHOLE_FILE);
    return { ...edited, before };
  }
  return inTurn(real, () => withFolderLock(dirname(real), change, signal));
}

async function requireSeen(real: string, file: PinnedFile, history: ReadHistory): Promise<void> {
  const head = readHead(file);
  const version = versionOf(file.stats, head);
  if (hasSeenWhole(history, real, version)) return;
  if (isBinary(head)) throw await binaryFault(head, file.stats.size);
  const known = history.get(real);
  if (!known)
    throw new PathFault('file-not-read', 'exists and has not been read. Read it first, so that nothing is lost.');
  if (known.version !== version) throw changedFault();
  const advice = known.seen.length > 0 ? 'Read all of it first, or use Edit' : 'Use Edit';
  throw new PathFault('file-not-read', `has been shown only in part, and the rest would be lost. ${advice}.`);
}
