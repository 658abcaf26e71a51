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

/** `skip` leaves the file as it was, which makes no visible difference to git. A refusal completes the sentence "It would …". */
export type GitFileVerdict = 'write' | 'skip' | { refusal: string };

/** Loose objects, packs and the objects of Git LFS, which are only ever added. */
export const OBJECT =
  /(?:^|\/)objects\/(?:(?:[\da-f]{2}\/){1,2}[\da-f]{38,64}|pack\/pack-[\da-f]+\.(?:pack|idx|rev|promisor|mtimes))$/;
const REF = /^(?:[\da-f]{40,64}|ref: \S+)\n?$/;
const REFLOG = /^(?:[\da-f]{40,64} [^\n]*\n)*$/;
const BUILT_IN_STRATEGY = /^(?:ort|recursive|resolve|octopus|ours|subtree)\n?$/;

/** Decides whether a change can make the user's own git run a program, or lose history. */
export async function judgeGitFile(change: GitFileChange): Promise<GitFileVerdict> {
  const { path, name, roots } = change;
  if (OBJECT.test(name)) return 'write';
  const [before, after] = [change.before(), change.after()];
  const [oldText, newText] = [textOf(before), textOf(after)];
  const file = basename(name);

  if (after && after.kind !== 'file' && after.kind !== 'executable') {
    return { refusal: `make ${path} a link or a special file` };
  }
  if (name.endsWith('.lock')) return 'skip';
  // A branch may have any name, even `config` or `hooks/x`, so a ref is recognised by its content.
  if (/(?:^|\/)refs\//.test(name) && isRefOrMissing(before) && isRefOrMissing(after)) return 'write';
  if (/(?:^|\/)hooks\//.test(name)) {
    return name.endsWith('.sample') && !before ? 'write' : { refusal: `change the hook ${path}` };
  }
  if (file === 'config' || file === 'config.worktree') {
    const key = !after && file === 'config' ? 'every setting' : await forbiddenChange(path, oldText, newText, roots);
    const advice = 'Only the user may, since settings can start programs. For one command, use git -c';
    return key ? { refusal: `change ${key} in ${path}. ${advice}` } : 'write';
  }
  if (/(?:^|\/)objects\//.test(name)) {
    return file === 'alternates' ? { refusal: 'borrow objects from another repository' } : 'skip';
  }
  // The log of HEAD may only grow, since it is how the user gets commits back after a reset or a deleted branch.
  if (name === 'logs/HEAD' && !newText.startsWith(oldText)) return 'skip';

  const refusal = controlFileRefusal(change, before, after);
  return refusal ? { refusal } : 'write';
}

/** Judges the few other files in a git folder that can redirect git, cut its history or make it run a program. */
function controlFileRefusal(
  { path, name, isNewRepository }: GitFileChange,
  before: Content,
  after: Content,
): string | undefined {
  const [file, text] = [basename(name), textOf(after)];
  if (file === PROVENANCE) return `change ${path}`;
  if (name === 'HEAD' && !REF.test(text)) return `destroy the repository in ${dirname(path)}`;
  if (!after) return undefined;

  const isWorktreesOwn = text === '../..\n' && basename(dirname(dirname(path))) === 'worktrees';
  if (file === 'commondir' && !isWorktreesOwn) return 'make git use another folder';
  if (['shallow', 'info/grafts'].includes(name) && !before && !isNewRepository) return 'cut the history short';
  if (file === 'git-rebase-todo' && /^\s*(?:x|exec)\s/m.test(text)) {
    return "leave a rebase with commands that the user's git would run";
  }
  if (file === 'strategy' && !BUILT_IN_STRATEGY.test(text)) {
    return 'leave a rebase with a merge strategy that is a program';
  }
  return undefined;
}

function isRefOrMissing(content: Content): boolean {
  return !content || (content.kind === 'file' && (REF.test(textOf(content)) || REFLOG.test(textOf(content))));
}

function textOf(content: Content): string {
  return content?.bytes.toString() ?? '';
}
