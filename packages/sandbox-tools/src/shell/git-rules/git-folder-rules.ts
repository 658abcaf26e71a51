import { basename, dirname } from 'node:path';
import { forbiddenChange } from './config-rules.ts';
import { PROVENANCE } from './provenance.ts';

type Content = { kind: string; bytes: Buffer } | undefined;

/** A change to one file in a git folder. Objects are large and many, so content is read only when it is asked for. */
export interface GitFileChange {
  path: string;
  /** The path from the outermost git folder. */
  name: string;
  isNewRepository: boolean;
  /** The writable roots. */
  roots: readonly string[];
  before(): Content;
  after(): Content;
}

/** `skip` leaves the file as it was, which changes nothing that git shows. A refusal completes "It would …". */
export type GitFileVerdict = 'write' | 'skip' | { refusal: string };

/** Loose objects, packs and the objects of Git LFS, which are only ever added. */
export const OBJECT =
  /(?:^|\/)objects\/(?:(?:[\da-f]{2}\/){1,2}[\da-f]{38,64}|pack\/pack-[\da-f]+\.(?:pack|idx|rev|promisor|mtimes))$/;
const REF = /^(?:[\da-f]{40,64}|ref: \S+)\n?$/;
const REFLOG = /^(?:[\da-f]{40,64} [^\n]*\n)*$/;
const BUILT_IN_STRATEGY = /^(?:ort|recursive|resolve|octopus|ours|subtree)\n?$/;

/** Decides whether a change can make the user's own git run a program, or lose history. */
export async function judgeGitFile(change: GitFileChange): Promise<GitFileVerdict> {
  const { path, name, isNewRepository, roots } = change;
  if (OBJECT.test(name)) return 'write';
  const [before, after] = [change.before(), change.after()];
  const file = basename(name);
  const [old = '', text = ''] = [before?.bytes.toString(), after?.bytes.toString()];
  if (after && after.kind !== 'file' && after.kind !== 'executable')
    return { refusal: `make ${path} a link or a special file` };
  if (name.endsWith('.lock')) return 'skip';
  // A branch may have any name, also `config` or `hooks/x`, so it is known by its content.
  const isRef =
    /(?:^|\/)refs\//.test(name) &&
    [before, after].every(
      (each) => !each || (each.kind === 'file' && [REF, REFLOG].some((shape) => shape.test(String(each.bytes)))),
    );
  if (isRef) return 'write';

  if (/(?:^|\/)hooks\//.test(name))
    return name.endsWith('.sample') && !before ? 'write' : { refusal: `change the hook ${path}` };
  if (file === 'config' || file === 'config.worktree') {
    const key = after || file !== 'config' ? await forbiddenChange(path, old, text, roots) : 'every setting';
    return key
      ? {
          refusal: `change ${key} in ${path}. Only the user may, since settings can start programs. For one command, use git -c`,
        }
      : 'write';
  }
  if (/(?:^|\/)objects\//.test(name))
    return file === 'alternates' ? { refusal: 'borrow objects from another repository' } : 'skip';
  // The log of HEAD is the way back to what a reset or a deleted branch has left behind.
  if (name === 'logs/HEAD' && !text.startsWith(old)) return 'skip';
  const refusal = [
    file === PROVENANCE && `change ${path}`,
    file === 'commondir' &&
      after &&
      !(text === '../..\n' && basename(dirname(dirname(path))) === 'worktrees') &&
      'make git use another folder',
    name === 'HEAD' && !REF.test(text) && `destroy the repository in ${dirname(path)}`,
    /^(?:shallow|info\/grafts)$/.test(name) && after && !before && !isNewRepository && 'cut the history short',
    file === 'git-rebase-todo' &&
      /^\s*(?:x|exec)\s/m.test(text) &&
      "leave a rebase with commands that the user's git would run",
    file === 'strategy' &&
      after &&
      !BUILT_IN_STRATEGY.test(text) &&
      'leave a rebase with a merge strategy that is a program',
  ].find((reason) => typeof reason === 'string');
  return refusal ? { refusal } : 'write';
}
